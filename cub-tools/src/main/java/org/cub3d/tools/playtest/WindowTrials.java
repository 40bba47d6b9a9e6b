package org.cub3d.tools.playtest;

import java.awt.Rectangle;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.cub3d.format.Direction;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.playtest.judge.Pictures;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.playtest.judge.Silhouette;
import org.cub3d.tools.playtest.judge.SpawnView;
import org.cub3d.tools.process.RunResult;

/** The checks that a window opens with something in it, and that its picture comes back after it was hidden. */
final class WindowTrials {
    private static final long HIDDEN_MILLIS = 200;
    private static final double MAX_DIFFERENCE = 0.15;

    private WindowTrials() {}

    static List<Finding> open(Session session, String shellCommand) throws IOException, InterruptedException {
        // This first run only shows where the window opens, so that the pointer can be put there for the others.
        Room room = Room.hall(Direction.NORTH);
        String expected = "a window opens, and shows the room";
        try {
            Frame picture = session.watch(room).steadySilhouette().picture();
            return Pictures.isBlank(picture)
                    ? List.of(Finding.failed(
                                    GameCheck.WINDOW,
                                    room,
                                    expected,
                                    "nothing was drawn in the window, even after a key",
                                    "the image is never put in the window, or the loop never starts")
                            .showing(picture, null))
                    : List.of();
        } catch (GameOverException e) {
            RunResult run = session.end();
            String hints = run.status().timedOut()
                    ? "If the program is slow to start, cub3D playtest --timeout SECONDS gives it longer."
                    : run.memory() != null ? "" : session.settings.found().hints(shellCommand, run.output());
            return List.of(Finding.failed(
                            GameCheck.WINDOW, room, expected, e.getMessage() + " (" + run.describeEnding() + ")", hints)
                    .quoting(run));
        }
    }

    static List<Finding> hideAndCover(Session session) throws IOException, GameOverException, InterruptedException {
        Game game = session.play(Room.hall(Direction.SOUTH));
        SpawnView before = session.spawnView(Direction.SOUTH);
        if (!before.fit().silhouette().isReadable()) {
            return List.of(Finding.undecided(GameCheck.WINDOW_MANAGEMENT, game.room, PlaytestReport.NO_ROOM)
                    .showing(before.picture(), null));
        }
        game.window.setShown(false);
        Thread.sleep(HIDDEN_MILLIS);
        game.window.setShown(true);
        Game.await(session.settings.timeout(), () -> game.window.bounds().isPresent());
        if (!comesBack(session, game, before)) {
            return List.of(failure(game, before, "hidden and shown"));
        }
        Runnable uncover = game.window.cover(game.window.bounds().orElseGet(() -> new Rectangle(1, 1)));
        try {
            Thread.sleep(HIDDEN_MILLIS);
        } finally {
            uncover.run();
        }
        return comesBack(session, game, before) ? List.of() : List.of(failure(game, before, "covered and uncovered"));
    }

    /** With mouse look, the view may have turned meanwhile. So any picture of the room will do. */
    private static boolean comesBack(Session session, Game game, SpawnView before)
            throws GameOverException, InterruptedException {
        return Game.await(Duration.ofSeconds(session.isPatient ? 3 : 1), () -> {
            Frame picture = game.picture();
            return Pictures.difference(picture, before.picture()) <= MAX_DIFFERENCE
                    || new Silhouette(picture).isReadable();
        });
    }

    private static Finding failure(Game game, SpawnView before, String action) throws GameOverException {
        return Finding.failed(
                        GameCheck.WINDOW_MANAGEMENT,
                        game.room,
                        "the picture comes back after the window is " + action,
                        "the picture did not come back by itself",
                        "the image is put in the window only after a key. Put it there in the loop hook, or on an Expose event")
                .showing(game.picture(), before.correctViewpoint());
    }
}
