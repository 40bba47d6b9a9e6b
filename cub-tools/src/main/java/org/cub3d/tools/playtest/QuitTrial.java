package org.cub3d.tools.playtest;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.Direction;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.RunResult;
import org.jspecify.annotations.Nullable;

/** Quits the program with Esc, and then with the close button. */
final class QuitTrial {
    private static final long STEP_MILLIS = 60;

    private final Session session;

    /** The program under Valgrind, or null if leaks are not checked. */
    private final @Nullable ExternalProgram checked;

    QuitTrial(Session session, @Nullable ExternalProgram checked) {
        this.session = session;
        this.checked = checked;
    }

    List<Finding> run() throws IOException, GameOverException, InterruptedException {
        List<Finding> findings = new ArrayList<>();
        Duration limit = checked != null
                ? session.valgrindTimeout()
                : session.isPatient ? session.settings.timeout().dividedBy(2) : Duration.ofSeconds(1);

        boolean isMiniLibX = session.settings.usesMiniLibX();

        Game first = start(Direction.NORTH);
        // What a step or a turn leaks is then found too.
        first.hold("Right", STEP_MILLIS);
        first.hold("w", STEP_MILLIS);
        boolean quitsOnEscape = first.quitsOn("Escape", limit);
        if (!quitsOnEscape && first.quitsOn("q", limit)) {
            findings.add(Finding.noted(
                    GameCheck.QUITTING,
                    first.room,
                    "it quits on Q, and not on Esc",
                    "the evaluation sheet accepts another key, but the subject asks for Esc"));
            judge(first, true, "Q", "").ifPresent(findings::add);
        } else {
            String cause = isMiniLibX
                    ? "the key has no handler, or its code is wrong. On Linux it is 65307"
                    : "MLX_KEY_ESCAPE has no handler";
            judge(first, quitsOnEscape, "Esc", cause).ifPresent(findings::add);
        }

        Game second = start(Direction.WEST);
        String cause = isMiniLibX
                ? "there is no hook for event 17, DestroyNotify"
                : "the program does not end when mlx_loop returns";
        judge(second, second.quitsOnClose(limit), "the close button", cause).ifPresent(findings::add);
        return findings;
    }

    /** The first is the run that the window check started, whose picture is not used. */
    private Game start(Direction facing) throws IOException, GameOverException, InterruptedException {
        Room room = Room.hall(facing);
        if (checked != null) {
            return session.playChecked(checked, room);
        }
        return facing == Direction.NORTH ? session.watch(room) : session.play(room);
    }

    private Optional<Finding> judge(Game game, boolean hasExited, String way, String causeOfIgnoring)
            throws IOException, InterruptedException {
        RunResult run = session.end();
        String expected = way + " ends the program cleanly";
        if (!hasExited) {
            return Optional.of(Finding.failed(
                    GameCheck.QUITTING, game.room, expected, "it kept running after " + way, causeOfIgnoring));
        }
        if (run.isCrashOrMemoryError()) {
            String release = session.settings.usesMiniLibX()
                    ? "destroy each image, the window and the display, and free what mlx_init returned"
                    : "delete each texture, and call mlx_terminate";
            String cause = run.isLeak()
                    ? "before exiting, free the map, " + release
                    : "something is freed twice, or is used after it has been destroyed";
            return Optional.of(Finding.failed(
                            GameCheck.QUITTING, game.room, expected, "it ended with " + run.describeEnding(), cause)
                    .quoting(run));
        }
        return run.status().isZero()
                ? Optional.empty()
                : Optional.of(Finding.noted(
                                GameCheck.QUITTING,
                                game.room,
                                way + " ends it with " + run.describeEnding(),
                                "a normal quit should exit with 0")
                        .quoting(run));
    }
}
