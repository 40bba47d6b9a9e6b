package org.cub3d.tools.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.tools.source.GraphicsLibrary;

/** Finds a student's project, and the student's own files in it. */
public final class ProjectFolder {
    private static final List<String> MAKEFILES = List.of("GNUmakefile", "makefile", "Makefile");

    private static final int MAX_LIBRARY_DEPTH = 3;

    private ProjectFolder() {}

    /**
     * Returns the folder itself, or its only subfolder that builds a cub3D. Throws, with the reason, if there is none.
     */
    public static Path find(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException(folder + " is not a folder");
        }
        Path real = folder.toRealPath();
        if (makefileIn(real).isPresent()) {
            return real;
        }
        List<Path> inside = subfolders(real)
                .flatMap(each -> makefileIn(each).isPresent() ? Stream.of(each) : subfolders(each))
                .filter(each -> makefileText(each).toLowerCase(Locale.ROOT).contains("cub3d"))
                .toList();
        if (inside.size() == 1) {
            return inside.get(0);
        }
        throw new IOException(real + " has no Makefile. Run this in your project's folder, or name that folder"
                + (inside.isEmpty() ? "" : ", such as " + inside.get(0)));
    }

    private static Stream<Path> subfolders(Path folder) {
        File[] found = folder.toFile().listFiles(file -> file.isDirectory() && !file.isHidden());
        return found == null ? Stream.empty() : Stream.of(found).sorted().map(File::toPath);
    }

    private static Optional<Path> makefileIn(Path folder) {
        return MAKEFILES.stream()
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Returns an empty string if there is no Makefile. */
    public static String makefileText(Path folder) {
        return makefileIn(folder).map(ProjectFolder::textOf).orElse("");
    }

    /** Returns an empty string for a file that cannot be read. */
    public static String textOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(4 << 20), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }

    /** Returns the files of a copy whose names match a pattern, other than those of Git and of a graphics library. */
    public static List<Path> ownFiles(Path copy, String namePattern) throws IOException {
        Pattern name = Pattern.compile(namePattern);
        try (Stream<Path> files = Files.find(
                copy,
                Integer.MAX_VALUE,
                (file, attributes) -> attributes.isRegularFile()
                        && name.matcher(String.valueOf(file.getFileName())).matches())) {
            return files.filter(file -> !copy.relativize(file).toString().matches("(?s)(.*/)?\\.git/.*")
                            && !GraphicsLibrary.owns(file))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns the folders of a copy that hold MiniLibX or MLX42. */
    public static List<Path> libraryFolders(Path copy) throws IOException {
        try (Stream<Path> found = Files.find(
                copy,
                MAX_LIBRARY_DEPTH,
                (path, attributes) -> attributes.isDirectory() && GraphicsLibrary.isCopyOfOne(path))) {
            return found.sorted().toList();
        }
    }
}
