package org.cub3d.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cub3d.format.io.Resolvers;
import org.jspecify.annotations.Nullable;

/**
 * Reloads a level when its file or one of its textures is saved. It polls each file's modification time, size and
 * identity (its inode, on Unix), so it works on any file system, and with editors that save by renaming a new file
 * over the old one.
 *
 * <p>A watcher is not thread-safe.
 *
 * @since 0.2.0
 */
public final class LevelWatcher {
    /** The attributes that change when a file is saved. */
    private record FileState(
            FileTime modified, long size, @Nullable Object identity) {
        /** Returns empty if there is no such file, or if its attributes cannot be read. */
        static Optional<FileState> of(@Nullable Path file) {
            if (file == null) {
                return Optional.empty();
            }
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                return Optional.of(
                        new FileState(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
            } catch (IOException e) {
                return Optional.empty();
            }
        }
    }

    /** The state of the level's own file, and of each file that it names. */
    private record Snapshot(Optional<FileState> levelFile, List<Optional<FileState>> namedFiles) {}

    /** Caches where each path was found, because searching for a file costs far more than reading its attributes. */
    private final Map<String, Path> locations = new HashMap<>();

    private Result level;
    private Snapshot atLastRead;
    private Snapshot atLastPoll;

    private LevelWatcher(Result level) {
        this.level = level;
        this.atLastRead = takeSnapshot();
        this.atLastPoll = atLastRead;
    }

    /**
     * Starts watching a level. Only changes that are made after this call are noticed.
     *
     * @param level the level, which need not be valid. If it was not read from a file, it is never reloaded
     * @return the watcher
     */
    public static LevelWatcher of(Result level) {
        return new LevelWatcher(level);
    }

    /**
     * Checks the files, and reads the level again if they have changed. Call this a few times a second. So that a
     * half-written file is not read, the level is reloaded only when two calls in a row find the files in the same
     * state.
     *
     * @return the reloaded level, which may be invalid, or empty if it was not reloaded
     */
    public Optional<Result> poll() {
        Snapshot now = takeSnapshot();
        boolean hasChanged = !now.equals(atLastRead);
        boolean isStable = now.equals(atLastPoll);
        atLastPoll = now;
        if (level.source().file() == null || !hasChanged || !isStable) {
            return Optional.empty();
        }
        reload(now);
        return Optional.of(level);
    }

    private void reload(Snapshot beforeReading) {
        List<String> oldPaths = level.pathsToWatch();
        level = level.read(level.source());
        locations.clear();
        // Keep the states from before the read, so that a save during the read still counts as a change.
        // If the level names other files than it did, there are no such states for them.
        atLastRead = level.pathsToWatch().equals(oldPaths)
                ? beforeReading
                : new Snapshot(beforeReading.levelFile(), statesOfNamedFiles());
    }

    private Snapshot takeSnapshot() {
        return new Snapshot(FileState.of(level.source().file()), statesOfNamedFiles());
    }

    private List<Optional<FileState>> statesOfNamedFiles() {
        TextureResolver resolver = level.source().resolver();
        if (resolver == null) {
            return List.of();
        }
        return level.pathsToWatch().stream()
                .map(path -> FileState.of(locate(resolver, path)))
                .toList();
    }

    private @Nullable Path locate(TextureResolver resolver, String path) {
        return locations.computeIfAbsent(path, key -> Resolvers.find(resolver, key));
    }
}
