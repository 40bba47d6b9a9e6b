package org.cub3d.swing.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.cub3d.format.Report;

/** Finds the maps in a folder, at any depth. */
final class MapFinder extends SimpleFileVisitor<Path> {
    private final List<String> found = new ArrayList<>();
    private final Set<Path> visited = new HashSet<>();

    private MapFinder() {}

    /**
     * Replaces each folder with its maps, in order of name. A folder with none stays, and is then reported as
     * unreadable: checking nothing must not pass for success.
     */
    static List<String> expand(List<String> paths, PrintWriter err) {
        List<String> files = new ArrayList<>();
        for (String name : paths) {
            Path path = MapFiles.pathOf(name);
            boolean isFolder = !name.isEmpty() && Files.isDirectory(path);
            List<String> maps = isFolder ? mapsIn(path) : List.of();
            if (isFolder && maps.isEmpty()) {
                err.println("There are no .cub files in " + Report.escape(name));
            }
            files.addAll(maps.isEmpty() ? List.of(name) : maps);
        }
        return files;
    }

    private static List<String> mapsIn(Path folder) {
        MapFinder finder = new MapFinder();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
        } catch (IOException e) {
            throw new Failure("Cannot search " + Report.escape(folder + ": " + e.getMessage()), e);
        }
        Collections.sort(finder.found);
        return finder.found;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
        return visited.add(folder.toRealPath()) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        // In any case, so that MAP.CUB is told about its name rather than passed over.
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".cub")) {
            found.add(file.toString());
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        if (!(failure instanceof FileSystemLoopException)) {
            found.add(file.toString());
        }
        return FileVisitResult.CONTINUE;
    }
}
