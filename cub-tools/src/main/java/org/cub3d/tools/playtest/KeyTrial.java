package org.cub3d.tools.playtest;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cub3d.format.Direction;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.Fit;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.playtest.judge.Movement;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.playtest.judge.Silhouette;
import org.cub3d.tools.playtest.judge.SpawnView;
import org.cub3d.tools.playtest.judge.ViewFitter;
import org.cub3d.tools.playtest.judge.Viewpoint;
import org.jspecify.annotations.Nullable;

/**
 * Presses each movement key, and follows the player by fitting a viewpoint to each picture. A program may move at any
 * speed, so a key is first tapped, and then held twice as long each time, until the movement is clear.
 */
final class KeyTrial {
    private static final long FIRST_HOLD_MILLIS = 4;
    private static final long LONGEST_HOLD_MILLIS = 1024;

    // The run is started again if the player gets this far from the spawn, where the pillar would leave the view.
    private static final double MAX_DRIFT = 0.8;
    private static final double MAX_TURN = 15;

    /** What became of one key. If it moved the player, {@code movement} says how. */
    private record Outcome(@Nullable Movement movement, boolean didNothing, Viewpoint before, Fit after) {}

    private final Session session;
    private KeyLayout layout = KeyLayout.WASD;
    private double cellsPerSecond = Walking.USUAL.cellsPerSecond();
    private final Map<Movement, Finding> findings = new EnumMap<>(Movement.class);

    private @Nullable Game game;
    private boolean isPointerAway;

    /** How long the last key that worked was held for. The next starts at half of that, to save time. */
    private long lastHoldMillis = 2 * FIRST_HOLD_MILLIS;

    KeyTrial(Session session) {
        this.session = session;
    }

    Walking walking() {
        return new Walking(layout, cellsPerSecond);
    }

    /** Finds out how the program walks, without judging it. */
    Walking tryForwardOnly() throws IOException, GameOverException, InterruptedException {
        SpawnView spawn = session.bestSpawnView();
        if (spawn.isCalibrated()) {
            tryKeys(spawn, Movement.FORWARD);
        }
        return walking();
    }

    /** Tries two headings, because a program that moves along the map's axes is right when it faces north. */
    List<Finding> run() throws IOException, GameOverException, InterruptedException {
        int headings = 0;
        for (Direction facing : List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)) {
            if (headings < 2 && session.spawnView(facing).isCalibrated()) {
                headings++;
                tryKeys(session.spawnView(facing), Movement.values());
            }
        }
        SpawnView north = session.spawnView(Direction.NORTH);
        return headings == 0
                ? List.of(Finding.undecided(
                                GameCheck.KEYS,
                                north.room(),
                                "the pillar could not be found, so the player could not be followed")
                        .showing(north))
                : List.copyOf(findings.values());
    }

    private void tryKeys(SpawnView spawn, Movement... movements)
            throws IOException, GameOverException, InterruptedException {
        game = null;
        Fit current = spawn.fit();
        for (Movement wanted : movements) {
            if (findings.containsKey(wanted)) {
                continue;
            }
            Outcome outcome = tryKey(spawn, current, wanted);
            if (wanted == Movement.FORWARD && outcome.didNothing && layout == KeyLayout.WASD) {
                layout = KeyLayout.ZQSD;
                Outcome onAzerty = tryKey(spawn, outcome.after, wanted);
                layout = onAzerty.movement == wanted ? layout : KeyLayout.WASD;
                outcome = onAzerty.movement == wanted ? onAzerty : outcome;
            }
            if (wanted.isTurn() && outcome.didNothing) {
                // Some programs obey the mouse while it is in their window, and the arrows only when it is not.
                isPointerAway = true;
                Outcome withoutMouse = tryKey(spawn, outcome.after, wanted);
                isPointerAway = withoutMouse.movement == wanted;
                game = isPointerAway ? game : null;
                outcome = isPointerAway ? withoutMouse : outcome;
            }
            current = outcome.after;
            if (outcome.movement != wanted) {
                findings.put(wanted, describe(spawn.room(), wanted, outcome));
            }
        }
    }

    private Outcome tryKey(SpawnView spawn, Fit current, Movement wanted)
            throws IOException, GameOverException, InterruptedException {
        Fit start = current;
        if (game == null || !isNear(current, spawn.fit().viewpoint())) {
            game = session.play(spawn.room());
            start = ViewFitter.afterMoving(game.steadySilhouette(), spawn.fit().viewpoint());
        }
        if (isPointerAway) {
            game.window.movePointerAway();
            start = ViewFitter.afterMoving(game.steadySilhouette(), start.viewpoint());
        }
        Fit latest = start;
        long longest = session.isPatient ? 2 * LONGEST_HOLD_MILLIS : LONGEST_HOLD_MILLIS;
        // A program's speed of turning has nothing to do with its speed of walking.
        long first = wanted == Movement.TURN_RIGHT || wanted == Movement.FORWARD
                ? FIRST_HOLD_MILLIS
                : Math.max(FIRST_HOLD_MILLIS, lastHoldMillis / 2);
        for (long hold = first; hold <= longest && latest.isGood(); hold *= 2) {
            game.hold(layout.key(wanted), hold);
            Silhouette silhouette = game.steadySilhouette();
            if (!silhouette.matches(latest.silhouette())) {
                latest = ViewFitter.afterMoving(silhouette, latest.viewpoint());
                Optional<Movement> movement = Movement.between(start.viewpoint(), latest.viewpoint(), wanted);
                if (latest.isGood() && latest.seesPillar() && movement.isPresent()) {
                    lastHoldMillis = hold;
                    if (movement.get() == Movement.FORWARD) {
                        // The holds before this one add up to about as much again.
                        cellsPerSecond = Math.abs(latest.viewpoint().ahead()
                                        - start.viewpoint().ahead())
                                * 1000
                                / (2 * hold - first);
                    }
                    return new Outcome(movement.get(), false, start.viewpoint(), latest);
                }
            }
        }
        return new Outcome(
                null, start.isGood() && latest.silhouette().matches(start.silhouette()), start.viewpoint(), latest);
    }

    private static boolean isNear(Fit fit, Viewpoint spawn) {
        Viewpoint here = fit.viewpoint();
        return fit.isGood()
                && fit.seesPillar()
                && Math.hypot(here.right() - spawn.right(), here.ahead() - spawn.ahead()) <= MAX_DRIFT
                && Math.abs(here.turn() - spawn.turn()) <= MAX_TURN;
    }

    private Finding describe(Room room, Movement wanted, Outcome outcome) {
        String key = layout.describe(wanted);
        String expected = key + " " + wanted.description();
        Frame picture = outcome.after.silhouette().picture();
        Movement actual = outcome.movement;
        if (actual != null) {
            String cause = wanted.isTurn() && actual.isTurn()
                    ? "the angle changes the wrong way. On the map y points down, so a turn to the right is a positive one"
                    : wanted.isTurn() || actual.isTurn()
                            ? "the subject has the arrows turn, and the four letters move without turning"
                            : "the step must follow the player's direction: (x, y) is forward, and (-y, x) is to the right";
            return Finding.failed(
                            GameCheck.KEYS,
                            room,
                            expected,
                            "after " + key + ", facing " + Room.word(room.facing()) + ", it " + actual.description(),
                            cause)
                    .showing(picture, wanted.insteadOf(actual, outcome.before, outcome.after.viewpoint()));
        }
        return outcome.didNothing
                ? Finding.failed(
                                GameCheck.KEYS,
                                room,
                                expected,
                                "nothing moved, although " + key + " was held for over a second",
                                "the key has no handler, its code is wrong (macOS and Linux differ), or the picture is not drawn again")
                        .showing(picture, outcome.before)
                : Finding.undecided(
                                GameCheck.KEYS,
                                room,
                                "the picture changed after " + key + ", but the player could not be followed")
                        .showing(picture, null);
    }
}
