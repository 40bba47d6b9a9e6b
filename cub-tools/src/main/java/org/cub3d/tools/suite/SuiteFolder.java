package org.cub3d.tools.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.cub3d.tools.TestSuite.ImageType;
import org.jspecify.annotations.Nullable;

/**
 * The folder that holds a suite's files. It knows how to write a path so that the tested program can find the file from
 * its own working directory.
 */
public final class SuiteFolder {
    private static final String TEXTURES = "textures";
    private static final int MANY_ARGUMENTS = 12;

    private final Path root;
    private final Path workingDirectory;
    private final ImageType imageType;

    private SuiteFolder(Path root, Path workingDirectory, ImageType imageType) {
        this.root = root;
        this.workingDirectory = workingDirectory;
        this.imageType = imageType;
    }

    /**
     * Creates the folder if necessary, and writes the textures into it.
     *
     * @param workingDirectory where the tested program will run, or null if it will run in the suite's folder
     */
    public static SuiteFolder create(Path folder, @Nullable Path workingDirectory, ImageType imageType)
            throws IOException {
        Path root = Files.createDirectories(folder).toRealPath();
        Path realWorkingDirectory = workingDirectory == null ? root : workingDirectory.toRealPath();
        SuiteTextures.write(root.resolve(TEXTURES), imageType);
        return new SuiteFolder(root, realWorkingDirectory, imageType);
    }

    public Path root() {
        return root;
    }

    /** Returns the folder in which the tested program runs. */
    public Path workingDirectory() {
        return workingDirectory;
    }

    /** Returns the arguments for a case, whose file is at a path relative to this folder. */
    List<String> argumentsFor(CaseDefinition definition, String file) {
        String path = workingDirectory.equals(root) ? file : root.resolve(file).toString();
        return switch (definition.input()) {
            case FILE, UNREADABLE_FILE, FOLDER, MISSING_FILE -> List.of(path);
            case FILE_TWICE -> List.of(path, path);
            case FILE_MANY_TIMES -> Collections.nCopies(MANY_ARGUMENTS, path);
            case NO_ARGUMENT -> List.of();
            case EMPTY_ARGUMENT -> List.of("");
        };
    }

    /** Creates the file or folder that a case needs, if it needs one. */
    public void write(SuiteCase suiteCase) throws IOException {
        Files.createDirectories(root.resolve(suiteCase.expectation().code()));
        Path file = root.resolve(suiteCase.file());
        byte[] content = toFileContent(suiteCase.definition().text());
        switch (suiteCase.definition().input()) {
            case FILE, FILE_TWICE, FILE_MANY_TIMES -> Files.write(file, content);
            case UNREADABLE_FILE -> UnreadableFile.write(file, content);
            case FOLDER -> Files.createDirectories(file);
            case MISSING_FILE, NO_ARGUMENT, EMPTY_ARGUMENT -> {}
        }
    }

    /** Returns false if permissions do not stop this user from reading a file, as is the case for root. */
    boolean canMakeFilesUnreadable() {
        return !Files.isReadable(
                root.resolve(TEXTURES).resolve(SuiteTextures.UNREADABLE_NAME + "." + imageType.code()));
    }

    /** Converts a case's text to bytes, with the real folder and extension in each texture's path. */
    byte[] toFileContent(String text) {
        String textureFolder =
                workingDirectory.relativize(root.resolve(TEXTURES)).toString().replace(File.separatorChar, '/');
        // A case's text has one character for each byte, so the folder's name must be put in the same form.
        String textureFolderAsBytes = new String(textureFolder.getBytes(UTF_8), ISO_8859_1);
        return text.replace(".xpm", "." + imageType.code())
                .replace(TEXTURES + "/", textureFolderAsBytes + "/")
                .getBytes(ISO_8859_1);
    }
}
