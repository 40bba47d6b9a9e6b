package org.cub3d.swing.window;

import java.util.Optional;
import org.cub3d.format.LevelWatcher;
import org.cub3d.format.Result;

/** A level whose files are watched for changes, together with its last valid version. */
final class WatchedLevel {
    private final LevelWatcher watcher;
    private Result lastValid;

    WatchedLevel(Result level) {
        this.watcher = LevelWatcher.of(level);
        this.lastValid = level;
    }

    /** Reads the level again if one of its files has been saved. The result may be invalid. */
    Optional<Result> pollForSave() {
        return watcher.poll();
    }

    Result lastValid() {
        return lastValid;
    }

    void setLastValid(Result level) {
        lastValid = level;
    }
}
