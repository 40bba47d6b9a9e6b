package org.cub3d.tools.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.tools.source.GraphicsLibrary;

/**
 * Copies a project without what its last build left. Nothing in the copy leads back to the original: a link becomes
 * the file that it points to, and CMake's absolute paths are changed.
 */
public final class ProjectCopy extends SimpleFileVisitor<Path> {
    private static final long MAX_MEGABYTES = 1000;
    private static final int MAX_FILES = 50_000;
    private static final String CMAKE_CACHE = "CMakeCache.txt";

    private final Path from;
    private final Path to;
    private final FileTime latest = FileTime.from(Instant.now().minusSeconds(5));
    private long bytes;
    private int files;

    private ProjectCopy(Path from, Path to) {
        this.from = from;
        this.to = to;
    }

    public static void copy(Path from, Path to) throws IOException {
        Files.walkFileTree(from, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new ProjectCopy(from, to));
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
        // Only a Makefile that fetches submodules needs the history. The temporary folder may be inside the project.
        boolean isHistory = folder.endsWith(".git") && !Files.exists(folder.resolveSibling(".gitmodules"));
        if (isHistory || folder.toRealPath().equals(to.getParent())) {
            return FileVisitResult.SKIP_SUBTREE;
        }
        count(0);
        Files.createDirectories(counterpart(folder));
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        // A project may keep a map that nobody can read, to test its parser.
        if (!attributes.isRegularFile() || !Files.isReadable(file) || isLeftOut(file)) {
            return FileVisitResult.CONTINUE;
        }
        count(attributes.size());
        Path copy = counterpart(file);
        Optional<Path> cmakeFolder = cmakeFolderOf(file);
        if (cmakeFolder.isEmpty()) {
            Files.copy(file, copy);
        } else if (!copyWithNewPaths(file, cmakeFolder.get())) {
            return FileVisitResult.CONTINUE;
        }
        // With a date in the future, make would build a file again each time.
        Files.setLastModifiedTime(copy, Collections.min(List.of(attributes.lastModifiedTime(), latest)));
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
        return FileVisitResult.CONTINUE; // It is a loop of links, or a folder that cannot be read.
    }

    private void count(long size) throws IOException {
        bytes += size;
        if (++files > MAX_FILES || bytes > MAX_MEGABYTES << 20) {
            throw new IOException(from + " has more than " + MAX_FILES + " files or " + MAX_MEGABYTES
                    + " MB, which is too large to copy");
        }
    }

    private boolean isLeftOut(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        if (name.equals(".git")) {
            return !ProjectFolder.textOf(file).startsWith("gitdir: ."); // It would name the original's history.
        }
        boolean isBuilt = name.matches(".*\\.[od]")
                || (name.matches("(?i)cub3d[^.]*")
                        && Files.isExecutable(file)
                        && !ProjectFolder.textOf(file).startsWith("#!"))
                || (name.endsWith(".a") && !name.toLowerCase(Locale.ROOT).matches(".*(mlx|glfw).*"));
        return isBuilt && !GraphicsLibrary.owns(file);
    }

    /** For a text file that CMake wrote, returns the folder that it builds in. */
    private Optional<Path> cmakeFolderOf(Path file) {
        boolean isText =
                String.valueOf(file.getFileName()).matches("Makefile2?|.*\\.(txt|make|cmake|d|ninja|internal)");
        return Stream.iterate(file, path -> isText && path != null && !path.equals(from), Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(CMAKE_CACHE)))
                .findFirst();
    }

    /**
     * CMake may know the project by another name, such as a link's. If that cannot be worked out, this copies nothing.
     */
    private boolean copyWithNewPaths(Path file, Path cmakeFolder) throws IOException {
        Matcher knownAs = Pattern.compile("(?m)^CMAKE_CACHEFILE_DIR:INTERNAL=(.+)/"
                        + Pattern.quote(asBytes(from.relativize(cmakeFolder))) + "$")
                .matcher(Files.readString(cmakeFolder.resolve(CMAKE_CACHE), ISO_8859_1));
        if (!knownAs.find()) {
            return false;
        }
        String oldNames = "(" + Pattern.quote(knownAs.group(1)) + "|" + Pattern.quote(asBytes(from)) + ")(?![\\w.-])";
        Files.writeString(
                counterpart(file),
                Files.readString(file, ISO_8859_1).replaceAll(oldNames, Matcher.quoteReplacement(asBytes(to))),
                ISO_8859_1);
        return true;
    }

    private static String asBytes(Path path) {
        return new String(path.toString().getBytes(UTF_8), ISO_8859_1);
    }

    private Path counterpart(Path path) {
        return to.resolve(from.relativize(path));
    }
}
