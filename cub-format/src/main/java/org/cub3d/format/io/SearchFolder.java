package org.cub3d.format.io;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One folder in which a {@link FolderResolver} looks up a map's paths.
 *
 * @param folder the absolute path of the folder
 * @param fence a path that leads out of it is treated as missing; null if a path may lead anywhere
 * @param lookups null outside a read, where nothing is remembered
 */
record SearchFolder(
        Path folder, @Nullable Fence fence, @Nullable Lookups lookups) {
    /** Linux cannot open a longer path. */
    static final int MAX_PATH_LENGTH = 4096;

    /** Returns the regular file that a path names, or null if there is none. */
    @Nullable
    Path findFile(String path) {
        Path file = findAnything(path);
        return file != null && Files.isRegularFile(file) ? file : null;
    }

    /** Returns the file, folder, pipe or device that a path names, or null if there is none. */
    @Nullable
    Path findAnything(String path) {
        if (path.length() > MAX_PATH_LENGTH) {
            return null;
        }
        try {
            Path file = folder.resolve(path);
            if (lookups != null) {
                lookups.add(file);
            }
            boolean isAdmitted =
                    fence == null || fence.admits(folder, folder.getFileSystem().getPath(path));
            return isAdmitted && Files.exists(file) ? file : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /**
     * Corrects a path one name at a time, by replacing each name that does not exist with the closest one that does.
     * Returns null if some name has no close match.
     */
    @Nullable
    String correctSpelling(String path) {
        StringJoiner corrected = new StringJoiner("/");
        Path parent = folder;
        for (String name : path.split("/", -1)) {
            boolean isStartOfRelativePath = corrected.length() == 0 && !path.startsWith("/");
            String prefix = isStartOfRelativePath ? "" : corrected + "/";
            String realName = findAnything(prefix + name) != null ? name : findSimilar(parent, name);
            Path found = realName == null ? null : findAnything(prefix + realName);
            if (found == null) {
                return null;
            }
            corrected.add(realName);
            parent = found;
        }
        return corrected.toString();
    }

    private @Nullable String findSimilar(Path parent, String name) {
        if (fence != null && !fence.contains(parent)) {
            return null;
        }
        return (lookups == null ? new Lookups() : lookups).findSimilar(parent, name);
    }
}
