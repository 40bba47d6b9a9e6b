package org.cub3d.swing.cli;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.cub3d.format.Report;

/** Finds the maps in a folder, at any depth. */
final class MapFinder extends SimpleFileVisitor<Path> {
    private final List<MapFile> found = new ArrayList<>();
    private final Set<Path> visited = new HashSet<>();

    private MapFinder() {}

    /** The maps in a folder, in order of name; or the file itself, if it is not a folder. */
    static List<MapFile> expand(String name) {
        MapFile named = MapFile.named(name);
        return !name.isEmpty() && Files.isDirectory(named.path()) ? mapsIn(named.path()) : List.of(named);
    }

    private static List<MapFile> mapsIn(Path folder) {
        MapFinder finder = new MapFinder();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
        } catch (IOException e) {
            throw new Failure("Cannot search " + Report.escape(folder + ": " + e.getMessage()), e);
        }
        finder.found.sort(Comparator.comparing(MapFile::name));
        return finder.found;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
        return visited.add(folder.toRealPath()) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        // In any case, so that MAP.CUB is told about its name rather than passed over.
        String name = String.valueOf(file.getFileName());
        // macOS leaves a file's attributes beside it, under its name with ._ in front.
        if (name.toLowerCase(Locale.ROOT).endsWith(".cub") && !name.startsWith("._")) {
            found.add(new MapFile(file.toString(), file));
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        if (!(failure instanceof FileSystemLoopException)) {
            found.add(new MapFile(file.toString(), file));
        }
        return FileVisitResult.CONTINUE;
    }
}
