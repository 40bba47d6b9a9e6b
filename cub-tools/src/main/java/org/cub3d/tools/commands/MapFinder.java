package org.cub3d.tools.commands;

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
import org.cub3d.tools.common.CommandException;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.output.SafeText;

/** Finds the map files in a folder and in all of its subfolders. */
final class MapFinder extends SimpleFileVisitor<Path> {
    private final List<MapFile> found = new ArrayList<>();
    private final Set<Path> visitedFolders = new HashSet<>();

    private MapFinder() {}

    /** Returns the maps in the named folder, sorted by name. If the name is not a folder, returns just that file. */
    static List<MapFile> expand(String name) {
        MapFile named = MapFile.named(name);
        return !name.isEmpty() && Files.isDirectory(named.path()) ? mapsIn(named.path()) : List.of(named);
    }

    private static List<MapFile> mapsIn(Path folder) {
        MapFinder finder = new MapFinder();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
        } catch (IOException e) {
            throw new CommandException("Cannot search " + SafeText.escape(folder + ": " + e.getMessage()), e);
        }
        finder.found.sort(Comparator.comparing(MapFile::name));
        return finder.found;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
        return visitedFolders.add(folder.toRealPath()) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        String name = String.valueOf(file.getFileName());
        // Case is ignored, so that MAP.CUB is reported for its name instead of being skipped.
        boolean hasMapExtension = name.toLowerCase(Locale.ROOT).endsWith(".cub");
        boolean isMacMetadata = name.startsWith("._"); // macOS stores the attributes of a.cub in ._a.cub.
        if (hasMapExtension && !isMacMetadata) {
            found.add(new MapFile(file.toString(), file));
        }
        return FileVisitResult.CONTINUE;
    }

    /** Keeps a path that cannot be visited, so that reading it reports why. A loop of links is simply skipped. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        if (!(failure instanceof FileSystemLoopException)) {
            found.add(new MapFile(file.toString(), file));
        }
        return FileVisitResult.CONTINUE;
    }
}
