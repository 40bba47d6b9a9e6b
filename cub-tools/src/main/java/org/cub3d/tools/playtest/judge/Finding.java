package org.cub3d.tools.playtest.judge;

import java.util.List;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.process.RunResult;
import org.jspecify.annotations.Nullable;

/**
 * Something that a check found. A check that finds nothing has passed.
 *
 * @param expected what should have happened, or an empty string
 * @param seen what happened
 * @param cause the likely mistake, or an empty string
 * @param room the map that the program was given
 * @param picture what its window showed, if that matters
 * @param viewpoint the place from which to draw the correct picture, if there is one
 * @param run how the program ended and what it printed, if that matters
 */
public record Finding(
        GameCheck check,
        Status status,
        String expected,
        String seen,
        String cause,
        Room room,
        @Nullable Frame picture,
        @Nullable Viewpoint viewpoint,
        @Nullable RunResult run) {
    /** From the best to the worst. */
    public enum Status {
        PASSED,
        NOTED,
        UNDECIDED,
        FAILED
    }

    public static Finding failed(GameCheck check, Room room, String expected, String seen, String cause) {
        return new Finding(check, Status.FAILED, expected, seen, cause, room, null, null, null);
    }

    public static Finding noted(GameCheck check, Room room, String seen, String cause) {
        return new Finding(check, Status.NOTED, "", seen, cause, room, null, null, null);
    }

    public static Finding undecided(GameCheck check, Room room, String seen) {
        return new Finding(check, Status.UNDECIDED, "", seen, "", room, null, null, null);
    }

    public Finding showing(@Nullable Frame newPicture, @Nullable Viewpoint correctView) {
        return new Finding(check, status, expected, seen, cause, room, newPicture, correctView, run);
    }

    /** Adds a picture that was taken at the spawn. */
    public Finding showing(SpawnView view) {
        return showing(view.picture(), view.correctViewpoint());
    }

    public Finding quoting(@Nullable RunResult ended) {
        return new Finding(check, status, expected, seen, cause, room, picture, viewpoint, ended);
    }

    public List<String> output() {
        return run == null ? List.of() : run.output();
    }

    /** Returns true for a crash or a memory error, which no slow machine can explain. */
    public boolean isCrash() {
        return isFailure() && run != null && run.isCrashOrMemoryError();
    }

    public boolean isFailure() {
        return status == Status.FAILED;
    }
}
