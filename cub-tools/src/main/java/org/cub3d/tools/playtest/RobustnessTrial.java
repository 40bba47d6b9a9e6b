package org.cub3d.tools.playtest;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.playtest.judge.Movement;
import org.cub3d.tools.playtest.judge.Pictures;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.playtest.judge.SpawnView;
import org.cub3d.tools.process.RunResult;

/** Walks into each wall of the closet and into its corners, and then mashes the keyboard. */
final class RobustnessTrial {
    /** One walk, with the keys that are held for it. */
    private record Walk(String description, List<Movement> movements) {}

    private static final List<Walk> WALKS = List.of(
            new Walk("walking into the north wall", List.of(Movement.FORWARD)),
            new Walk("backing into the south wall", List.of(Movement.BACK)),
            new Walk("stepping into the west wall", List.of(Movement.STRAFE_LEFT)),
            new Walk("stepping into the east wall", List.of(Movement.STRAFE_RIGHT)),
            new Walk("walking into the north-west corner", List.of(Movement.FORWARD, Movement.STRAFE_LEFT)));

    /** A walk ends when the picture has stopped changing, but lasts at least this long. */
    private static final Duration SHORTEST_WALK = Duration.ofMillis(700);

    private static final double CELLS_PAST_FARTHEST_WALL = 4;
    private static final long SHORTEST_TIME_TO_WALL_MILLIS = 1250;
    private static final long LONGEST_TIME_TO_WALL_MILLIS = 15_000;
    private static final Duration STILL_TIME = Duration.ofMillis(300);

    /** Keys are pressed again this often, for a program that moves only once for each press. */
    private static final long REPEAT_MILLIS = 35;

    private static final double VISIBLE_CHANGE = 0.004;
    private static final double CLOSE_STRIPE = 0.4;

    /** Q is left out, because some programs quit on it. */
    private static final List<String> MASHED_KEYS =
            List.of("w a s d z e r f c m k 1 9 space Up Down Left Right Shift_L Return".split(" ", -1));

    private static final String STARTING = "starting and turning beside a wall";
    private static final int MASHED_EVENTS = 80;

    private final Session session;
    private final KeyLayout layout;

    /** How long the program needs to walk past the farthest wall, if nothing stops it. */
    private final Duration timeToWall;

    private final List<Finding> findings = new ArrayList<>();

    /** What is being done to the program now. */
    private String action = STARTING;

    /** True if the wall ahead has jumped away during a walk, as it does when the player steps through it. */
    private boolean hasWallReceded;

    private boolean wasAskedToQuit;

    RobustnessTrial(Session session, Walking walking) {
        this.session = session;
        this.layout = walking.layout();
        long millis = (long) (1000 * CELLS_PAST_FARTHEST_WALL / walking.cellsPerSecond());
        this.timeToWall = Duration.ofMillis(
                Math.max(SHORTEST_TIME_TO_WALL_MILLIS, Math.min(LONGEST_TIME_TO_WALL_MILLIS, millis)));
    }

    List<Finding> run() throws IOException, InterruptedException {
        try {
            if (!walkAndMash()) {
                findings.add(Finding.failed(
                        GameCheck.ROBUSTNESS,
                        Room.CLOSET,
                        "the program keeps responding",
                        "it froze after " + action,
                        "a ray that starts in a wall or outside the map never ends its loop"));
            }
        } catch (GameOverException e) {
            findings.add(describeEnding(session.end(), e));
        }
        return findings;
    }

    /** Returns false if the program freezes. */
    private boolean walkAndMash() throws IOException, GameOverException, InterruptedException {
        SpawnView hall = session.bestSpawnView();
        if (!hall.fit().silhouette().isReadable()) {
            findings.add(Finding.undecided(
                            GameCheck.ROBUSTNESS,
                            hall.room(),
                            "the room never appeared, so no wall could be walked into")
                    .showing(hall.picture(), null));
            return true;
        }
        GrowthTrial.run(session, layout).ifPresent(findings::add);
        Game game = session.play(Room.CLOSET);
        Frame start = game.picture();
        boolean hasMoved = false;
        boolean passesThroughWalls = false;
        for (int i = 0; i < WALKS.size(); i++) {
            Walk walk = WALKS.get(i);
            if (passesThroughWalls) {
                game = session.play(Room.CLOSET); // Otherwise this walk would start outside, and meet no wall.
            }
            action = walk.description();
            wasAskedToQuit = false;
            boolean hasChanged = walk(game, walk, passesThroughWalls ? timeToWall : SHORTEST_WALK);
            hasMoved |= hasChanged;
            if (i == 0 && (hasWallReceded || Pictures.hasLeftWall(start, game.picture()))) {
                passesThroughWalls = true;
                findings.add(Finding.noted(
                                GameCheck.ROBUSTNESS,
                                Room.CLOSET,
                                "the player walks through walls",
                                "collisions are part of the bonus")
                        .showing(game.picture(), null));
            }
            // After the first walk, a picture that has not changed at all needs explaining.
            boolean isSuspect = passesThroughWalls || (!hasChanged && i > 0);
            if (isSuspect && !responds(game)) {
                if (!passesThroughWalls) {
                    action = WALKS.get(i - 1).description(); // It had frozen before this walk began.
                }
                return false;
            }
            if (!passesThroughWalls && wasAskedToQuit) {
                game = session.play(Room.CLOSET); // A slow program may act on that at any time.
            }
        }
        if (passesThroughWalls) {
            game = session.play(Room.CLOSET);
        }
        if (!hasMoved) {
            findings.add(Finding.undecided(
                            GameCheck.ROBUSTNESS,
                            Room.CLOSET,
                            "the player was never seen to move, so no wall was walked into")
                    .showing(game.picture(), null));
        }
        action = "many keys were pressed at once";
        mash(game);
        return responds(game);
    }

    /** Returns true if the picture changed during the walk. */
    private boolean walk(Game game, Walk walk, Duration shortest) throws GameOverException, InterruptedException {
        long start = System.nanoTime();
        long lastChange = start;
        double widestStripe = 0;
        Frame previous = game.picture();
        while (since(start).compareTo(shortest) < 0
                || (since(lastChange).compareTo(STILL_TIME) < 0
                        && since(start).compareTo(timeToWall.multipliedBy(2)) < 0)) {
            for (Movement movement : walk.movements()) {
                game.release(layout.key(movement));
                game.press(layout.key(movement));
            }
            Thread.sleep(session.isPatient ? 2 * REPEAT_MILLIS : REPEAT_MILLIS);
            Frame picture = game.picture();
            double stripe = Pictures.stripeShare(picture);
            widestStripe = Math.max(widestStripe, stripe);
            hasWallReceded |= widestStripe > CLOSE_STRIPE && stripe < widestStripe / 2 && Pictures.showsWall(picture);
            if (Pictures.difference(picture, previous) > VISIBLE_CHANGE) {
                lastChange = System.nanoTime();
                previous = picture;
            }
        }
        walk.movements().forEach(movement -> game.release(layout.key(movement)));
        return lastChange != start;
    }

    private static Duration since(long nanos) {
        return Duration.ofNanos(System.nanoTime() - nanos);
    }

    private static void mash(Game game) throws GameOverException, InterruptedException {
        Random random = new Random(1);
        for (int event = 0; event < MASHED_EVENTS; event++) {
            String key = MASHED_KEYS.get(random.nextInt(MASHED_KEYS.size()));
            game.release(key);
            if (random.nextInt(3) > 0) {
                game.press(key);
            }
            Thread.sleep(10);
        }
        MASHED_KEYS.forEach(game::release);
    }

    /**
     * Outside the map, or when paused, a healthy program's picture may not change. So a program has frozen only if it
     * also ignores Esc and the close button. It may first have many keys to work through, so the wait is long.
     */
    private boolean responds(Game game) throws GameOverException, InterruptedException {
        Frame before = game.picture();
        Game.Condition changes = () -> Pictures.difference(game.picture(), before) > VISIBLE_CHANGE;
        game.press(layout.key(Movement.TURN_RIGHT));
        boolean hasChanged = Game.await(Duration.ofMillis(500), changes);
        game.release(layout.key(Movement.TURN_RIGHT));
        if (hasChanged) {
            return true;
        }
        wasAskedToQuit = true;
        if (!game.quitsOn("Escape", Duration.ofMillis(500))) {
            game.window.clickCloseButton();
        }
        Duration limit = session.isPatient ? session.settings.timeout().multipliedBy(2) : Duration.ofSeconds(1);
        return game.process.exitsWithin(limit) || changes.holds();
    }

    private Finding describeEnding(RunResult run, GameOverException reason) {
        if (run.isCrashOrMemoryError() && !run.isLeak()) {
            return Finding.failed(
                            GameCheck.ROBUSTNESS,
                            Room.CLOSET,
                            "the program keeps running",
                            "it crashed (" + run.describeEnding() + ") after " + action,
                            "an index is outside the map, the texture or the image, or a distance of 0 is divided by")
                    .quoting(run);
        }
        return run.status().timedOut() || action.equals(STARTING)
                ? Finding.undecided(GameCheck.ROBUSTNESS, Room.CLOSET, reason.getMessage() + " after " + action)
                        .quoting(run)
                : Finding.noted(
                                GameCheck.ROBUSTNESS,
                                Room.CLOSET,
                                "it exited (" + run.describeEnding() + ") after " + action,
                                "")
                        .quoting(run);
    }
}
