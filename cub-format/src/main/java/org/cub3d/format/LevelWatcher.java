package org.cub3d.format;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.cub3d.format.io.Lookup;

/**
 * Reloads a level when any path that its last read looked at has changed, whether or not that path was found. These are
 * the level's own file, its textures, the levels that it leads to, and every place where one of them was searched for.
 * It polls their times and sizes, so it works on any file system, and with editors that save by renaming a new file
 * over the old one.
 *
 * <p>A watcher is not thread-safe.
 *
 * @since 0.2.0
 */
public final class LevelWatcher {
    private Result level;
    private Map<Lookup, Object> atLastRead;
    private Map<Lookup, Object> atLastPoll;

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
        Map<Lookup, Object> now = currentStates();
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

    private Map<Lookup, Object> currentStates() {
        Map<Lookup, Object> states = new HashMap<>();
        level.lookups().forEach(lookup -> states.put(lookup, lookup.answer()));
        return states;
    }
}
