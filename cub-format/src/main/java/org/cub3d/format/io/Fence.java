package org.cub3d.format.io;

import static java.util.Objects.requireNonNull;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of the file system that a map may open. What a fence refuses looks the same whether or not it exists.
 *
 * @param root the real path of the folder that holds everything that may be opened, or null if nothing may be
 * @param hidesRoot true if the folder's own place is a secret too, so that a path may not even pass outside it
 */
record Fence(@Nullable Path root, boolean hidesRoot) {
    /**
     * Returns the fence round a map's project: the nearest folder, from the map's own upward, that holds {@code .git}
     * or is the working directory. If there is none, it is the folder above the map's.
     */
    static Fence aroundProjectOf(Path mapFolder) {
        Path start = FolderResolver.realPath(mapFolder);
        Path workingDirectory = FolderResolver.realPath(Path.of(""));
        List<Path> upward = Stream.iterate(start, Objects::nonNull, Path::getParent)
                .filter(Fence::canBeProject)
                .toList();
        Path project = upward.stream()
                .filter(folder -> folder.equals(workingDirectory) || Files.exists(folder.resolve(".git")))
                .findFirst()
                .orElse(upward.isEmpty() ? null : upward.get(Math.min(1, upward.size() - 1)));
        return new Fence(project, /* hidesRoot= */ false);
    }

    /** The machine's root would fence in everything. The root of a zip file holds only that archive. */
    private static boolean canBeProject(Path folder) {
        return folder.getParent() != null || !folder.getFileSystem().equals(FileSystems.getDefault());
    }

    boolean contains(Path file) {
        return root != null && FolderResolver.realPath(file).startsWith(root);
    }

    /**
     * Returns whether a path leads inside, or to a folder on the way there. {@code ../private/../maps/a.xpm} is refused
     * even if it ends inside, because opening it would reveal that {@code private} exists.
     */
    boolean admits(Path from, Path path) {
        if (root == null || (hidesRoot && path.isAbsolute())) {
            return false;
        }
        Path reached = path.isAbsolute() ? requireNonNull(path.getRoot()) : from;
        for (Path name : path) {
            if (name.toString().equals("..")) {
                reached = FolderResolver.realPath(reached);
                boolean mayClimb = hidesRoot
                        ? contains(reached) && !reached.equals(root)
                        : contains(reached) || root.startsWith(reached) || from.startsWith(reached);
                if (!mayClimb) {
                    return false;
                }
            }
            reached = reached.resolve(name);
        }
        return contains(reached) || (!hidesRoot && root.startsWith(FolderResolver.realPath(reached)));
    }
}
