package org.cub3d.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reloads a level when any path that its last read looked at has changed, whether or not that path was found. These are
 * the level's own file, its textures, the levels that it leads to, and every place where one of them was searched for.
 * It polls their times and sizes, so it works on any file system, and with editors that save by renaming a new file over the old one.
 *
 * <p>A watcher is not thread-safe.
 *
 * @since 0.2.0
 */
public final class LevelWatcher {
    /** What tells one version of a file from the next. */
    private record Stamp(FileTime time, long size, @Nullable Object identity) {}

    private Result level;
    private Map<Path, Optional<Stamp>> atLastRead;
    private Map<Path, Optional<Stamp>> atLastPoll;

    private LevelWatcher(Result level) {
        this.level = level;
        this.atLastRead = currentStates();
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
        Map<Path, Optional<Stamp>> now = currentStates();
        boolean isStable = now.equals(atLastPoll);
        atLastPoll = now;
        if (level.source().file() == null || now.equals(atLastRead) || !isStable) {
            return Optional.empty();
        }
        level = level.read(level.source());
        // Keep the states from before the read where there are any, so that a save during the read counts as a change.
        atLastRead = currentStates();
        atLastRead.replaceAll(now::getOrDefault);
        atLastPoll = atLastRead;
        return Optional.of(level);
    }

    private Map<Path, Optional<Stamp>> currentStates() {
        Map<Path, Optional<Stamp>> states = new HashMap<>();
        level.lookups().forEach(path -> states.put(path, stampOf(path)));
        return states;
    }

    /** A folder has no stamp, since its time changes with any file in it. */
    private static Optional<Stamp> stampOf(Path path) {
        try {
            return Optional.of(Files.readAttributes(path, BasicFileAttributes.class))
                    .filter(BasicFileAttributes::isRegularFile)
                    .map(file -> new Stamp(file.lastModifiedTime(), file.size(), file.fileKey()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
