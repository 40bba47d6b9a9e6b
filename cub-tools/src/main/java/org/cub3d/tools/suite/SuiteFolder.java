package org.cub3d.tools.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;

/**
 * The folder that holds a suite's files. It knows how to write a path so that the tested program can find the file from
 * its own working directory.
 */
public final class SuiteFolder {
    private static final String TEXTURES = "textures";
    private static final int MANY_ARGUMENTS = 12;

    private final Path root;
    private final Path workingDirectory;
    private final Setup setup;

    private SuiteFolder(Path folder, Setup setup) throws IOException {
        this.root = Files.createDirectories(folder).toRealPath();
        this.workingDirectory = setup.runIn(root);
        this.setup = setup;
        SuiteTextures.writeWalls(root.resolve(TEXTURES), setup);
    }

    /** Creates the folder if necessary, and writes the textures into it. */
    public static SuiteFolder create(Path folder, Setup setup) throws IOException {
        SuiteFolder created = new SuiteFolder(folder, setup);
        SuiteTextures.writeOddities(created.root.resolve(TEXTURES), setup);
        return created;
    }

    /** Creates a folder that has only the textures of the plain file. */
    public static SuiteFolder createPlain(Path folder, Setup setup) throws IOException {
        return new SuiteFolder(folder, setup);
    }

    Setup setup() {
        return setup;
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
        String path = Setup.argument(root.resolve(file), workingDirectory);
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
        byte[] content = withExtraLines(toFileContent(suiteCase.definition().text()));
        switch (suiteCase.definition().input()) {
            case FILE, FILE_TWICE, FILE_MANY_TIMES -> Files.write(file, content);
            case UNREADABLE_FILE -> UnreadableFile.write(file, content);
            case FOLDER -> Files.createDirectories(file);
            case MISSING_FILE, NO_ARGUMENT, EMPTY_ARGUMENT -> {}
        }
    }

    /** An empty file stays empty, and a byte-order mark stays first. */
    private byte[] withExtraLines(byte[] content) {
        String extra = new String(setup.extraHeader().getBytes(UTF_8), ISO_8859_1);
        String text = new String(content, ISO_8859_1)
                .replaceFirst("(?s)^(\u00EF\u00BB\u00BF)?(?=.*\\S)", "$1" + Matcher.quoteReplacement(extra));
        return setup.lineEnds().applyTo(text).getBytes(ISO_8859_1);
    }

    /** Returns false if permissions do not stop this user from reading a file, as is the case for root. */
    boolean canMakeFilesUnreadable() {
        return !Files.isReadable(root.resolve(TEXTURES)
                .resolve(SuiteTextures.UNREADABLE_NAME + "." + setup.textures().code()));
    }

    /** Converts a case's text to bytes, with the real folder and extension in each texture's path. */
    byte[] toFileContent(String text) {
        String textureFolder =
                workingDirectory.relativize(root.resolve(TEXTURES)).toString().replace(File.separatorChar, '/');
        // A case's text has one character for each byte, so the folder's name must be put in the same form.
        String textureFolderAsBytes = new String(textureFolder.getBytes(UTF_8), ISO_8859_1);
        return text.replace(".xpm", "." + setup.textures().code())
                .replace(TEXTURES + "/", textureFolderAsBytes + "/")
                .getBytes(ISO_8859_1);
    }
}
