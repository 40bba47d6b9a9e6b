package org.cub3d.swing.window;

import java.awt.EventQueue;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.format.Severity;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.Sprite;
import org.cub3d.raycast.World;
import org.cub3d.swing.view.Control;
import org.cub3d.swing.view.GameView;
import org.cub3d.swing.view.KeyMap;
import org.cub3d.tools.common.Pose;
import org.cub3d.tools.output.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * Decides which level a {@link GameView} shows. It loads the next level when the player reaches an exit, and reloads
 * the current level when its author saves it.
 */
public final class Campaign {
    private static final int MAX_TITLE_LENGTH = 80;
    private static final String STILL_PLAYING = "\nYou are still playing the last valid version.";
    private static final String OUT_OF_MEMORY =
            "There is not enough memory for its textures. Use smaller ones, or give Java more with -Xmx.";

    /** How long the player sees what caught them, before the level starts again. */
    private static final long CAUGHT_NANOS = 2_500_000_000L;

    /** A chaser is so close when it catches the player that its face is above the view. */
    private static final double LOOKING_UP = 0.5;

    private static final double IN_FRONT_DEGREES = 30;

    private final Event event = new Event();
    private final GameView view;
    private final KeyMap keys;
    private final Function<Result, Textures> texturesOf;
    private final Consumer<String> console;
    private final WatchedLevel firstLevel;

    /** Volatile, because {@link #pollForSave} reads it on another thread. */
    private volatile WatchedLevel currentLevel;

    /** The time played before the current level was last loaded. The world's own count restarts at each load. */
    private long earlierTicks;

    /** True while the game is paused at an exit, either because it is the last or because the next level is invalid. */
    private boolean isWaitingAtExit;

    /** When the player was caught, or null if the game is going on. */
    private @Nullable Long caughtAtNanos;

    /** Where the player starts the first level after being caught, or null for its spawn. */
    private @Nullable Pose startingPose;

    /**
     * Creates a view, and starts the first level in it.
     *
     * @param first a valid level
     * @param keys the key bindings
     * @param texturesOf chooses the textures for each level that is loaded
     * @param console receives the full text of errors and warnings, of which the view shows only the first
     */
    public Campaign(Result first, KeyMap keys, Function<Result, Textures> texturesOf, Consumer<String> console) {
        this.keys = keys;
        this.texturesOf = texturesOf;
        this.console = console;
        this.firstLevel = new WatchedLevel(first);
        this.currentLevel = firstLevel;
        this.view = GameView.of(first);
        view.keys(keys);
        view.textures(texturesOf.apply(first));
        if (first.orElseThrow().title().isPresent()
                || first.orElseThrow().goal().isPresent()) {
            announceLevel();
        }
        view.minimap().showOnlySeen(first.orElseThrow().title().isPresent());
        view.onFrame(this::followExitIfReached);
        view.onFrame(() -> followEvents(System.nanoTime()));
        view.onPress(control -> {
            if (control == Control.RESTART && isWaitingAtExit) {
                restartOrRetry();
            }
        });
    }

    public GameView view() {
        return view;
    }

    KeyMap keys() {
        return keys;
    }

    /** Returns the current level's title, or else the name of its file. */
    String levelName() {
        Result level = currentLevel.lastValid();
        return SafeText.escape(
                level.orElseThrow().title().map(Campaign::shorten).orElse(level.file()));
    }

    private void announceLevel() {
        view.notice(levelName() + "\n"
                + currentLevel.lastValid().orElseThrow().goal().orElse(""));
    }

    private static String shorten(String title) {
        return title.length() <= MAX_TITLE_LENGTH
                ? title
                : title.substring(0, title.offsetByCodePoints(MAX_TITLE_LENGTH, -1)) + "...";
    }

    /** Places the player as {@link #tryToPlacePlayer} does, now and whenever they are caught in the first level. */
    public boolean tryToStartAt(Pose pose) {
        startingPose = pose;
        return tryToPlacePlayer(pose.x(), pose.y(), pose.heading());
    }

    /**
     * Moves the player to a position in the map of the current level's file. A door at that position is opened first.
     *
     * @return false if the position is blocked, in which case the player does not move
     */
    boolean tryToPlacePlayer(double fileX, double fileY, double heading) {
        World world = view.world();
        double x = currentLevel.lastValid().toSceneCoordinate(fileX);
        double y = currentLevel.lastValid().toSceneCoordinate(fileY);
        int cellX = (int) Math.floor(x);
        int cellY = (int) Math.floor(y);
        if (world.cell(cellX, cellY) == Cell.DOOR) {
            world.door(cellX, cellY).openNow();
        }
        if (!world.isFree(cellX, cellY)) {
            return false;
        }
        view.player().place(x, y, heading);
        return true;
    }

    void followExitIfReached() {
        CellKind exit = view.player().exit();
        if (exit == null || isWaitingAtExit || caughtAtNanos != null) {
            return;
        }
        if (exit.next().isEmpty()) {
            waitAtExit("Well done! That was the last level.\nFinished in " + timePlayed(), "start again");
            return;
        }
        Result next = currentLevel.lastValid().readNext(exit.next().orElseThrow());
        if (!next.isValid()) {
            console.accept(Report.plain(next).stripTrailing());
            waitAtExit("The next level cannot be played.\n" + firstError(next), "try it again");
            return;
        }
        long ticks = view.world().ticks();
        if (!tryToLoad(next)) {
            waitAtExit("The next level cannot be played.\n" + OUT_OF_MEMORY, "try it again");
            return;
        }
        earlierTicks += ticks;
        currentLevel = new WatchedLevel(next);
        announceLevel();
    }

    /**
     * Announces each switch. When a chaser touches the player, it pauses, and starts the level again a moment later.
     */
    void followEvents(long nowNanos) {
        while (view.world().poll(event)) {
            Sprite chaser = event.sprite();
            if (event.type() == Event.Type.PLAYER_CAUGHT && chaser != null && !isWaitingAtExit) {
                caughtAtNanos = nowNanos;
                showCatch(chaser);
            } else if (event.type() == Event.Type.WALL_USED && isSwitch(event.symbol())) {
                view.notice("Somewhere, a door opens");
            }
        }
        if (caughtAtNanos != null && nowNanos - caughtAtNanos >= CAUGHT_NANOS) {
            restartLevel();
        }
    }

    private boolean isSwitch(char wall) {
        return view.world().scene().kind(wall).flatMap(CellKind::opens).isPresent();
    }

    private void showCatch(Sprite chaser) {
        double heading = view.player().heading();
        double turn = view.player().face(chaser.x(), chaser.y()).heading() - heading;
        boolean wasInFront = Math.cos(Math.toRadians(turn)) > Math.cos(Math.toRadians(IN_FRONT_DEGREES));
        view.camera().pitch(LOOKING_UP);
        view.pause(true);
        view.banner("Caught! The level starts again.\n"
                + (wasInFront
                        ? keys.describe(Control.SWING) + ": swing the sword. Hold it to keep swinging"
                        : "Turn to face an enemy before you swing. The map shows them in purple"));
    }

    private void restartLevel() {
        World world = view.world();
        endBeingCaught();
        earlierTicks += world.ticks();
        World start = World.of(world.scene());
        start.addPlayer();
        world.copyFrom(start); // Unlike a reset, this keeps what the minimap has seen.
        if (startingPose != null && currentLevel == firstLevel) {
            tryToStartAt(startingPose);
        }
        view.pause(false);
        view.banner("");
        announceLevel();
    }

    private void endBeingCaught() {
        if (caughtAtNanos != null) {
            caughtAtNanos = null;
            view.camera().pitch(0);
        }
    }

    private void waitAtExit(String message, String whatRestartDoes) {
        isWaitingAtExit = true;
        view.pause(true);
        view.banner(message + "\n" + keys.describe(Control.RESTART) + ": " + whatRestartDoes);
    }

    /** After the last exit, starts the first level again. At any other exit, the next frame retries its level. */
    void restartOrRetry() {
        CellKind exit = view.player().exit();
        isWaitingAtExit = false;
        if (exit == null || exit.next().isEmpty()) {
            if (tryToLoad(firstLevel.lastValid())) {
                earlierTicks = 0;
                currentLevel = firstLevel;
                announceLevel();
            }
        }
    }

    /**
     * Reloads the current level if one of its files has been saved. Call this a few times a second, and not on the
     * event dispatch thread, so that reading files does not stall the game.
     */
    void pollForSave() {
        WatchedLevel polled = currentLevel;
        polled.pollForSave()
                .ifPresent(saved -> EventQueue.invokeLater(() -> {
                    if (polled == currentLevel) { // The player may have left that level in the meantime.
                        reload(saved);
                    }
                }));
    }

    /** The player keeps any keys, and stays in the same place unless it is blocked or the level was finished. */
    private void reload(Result saved) {
        if (!saved.isValid()) {
            console.accept(Report.plain(saved).stripTrailing());
            view.banner(firstError(saved) + STILL_PLAYING);
            return;
        }
        PlayerSnapshot before = PlayerSnapshot.of(view.world(), view.player(), currentLevel.lastValid());
        boolean keepsPosition = !isWaitingAtExit;
        long ticks = view.world().ticks();
        if (!tryToLoad(saved)) {
            console.accept(OUT_OF_MEMORY);
            view.banner(OUT_OF_MEMORY + STILL_PLAYING);
            return;
        }
        earlierTicks += ticks;
        currentLevel.setLastValid(saved);
        before.restoreProgress(view.world(), view.player());
        if (keepsPosition) {
            tryToPlacePlayer(before.fileX(), before.fileY(), before.heading());
        }
        view.notice(saved.diagnostics().stream()
                .findFirst()
                .map(warning -> "Reloaded, with a warning: " + warning.message())
                .orElse("Reloaded " + levelName()));
        saved.diagnostics().forEach(warning -> console.accept(Report.plain(warning)));
    }

    /** Returns false if the level's textures do not fit in memory, in which case the game goes on as it was. */
    private boolean tryToLoad(Result level) {
        World before = view.world().copy();
        try {
            show(level);
        } catch (OutOfMemoryError e) {
            show(currentLevel.lastValid());
            view.world().copyFrom(before);
            return false;
        }
        isWaitingAtExit = false;
        endBeingCaught();
        view.pause(false);
        view.banner("");
        return true;
    }

    private void show(Result level) {
        view.load(level);
        view.minimap().showOnlySeen(level.orElseThrow().title().isPresent());
        view.textures(texturesOf.apply(level));
    }

    /** Returns the time since the start of the first level, such as {@code 1:05.3}. */
    private String timePlayed() {
        long ticks = earlierTicks + view.world().ticks();
        Duration time = Duration.ofSeconds(ticks).dividedBy(World.TICKS_PER_SECOND);
        int tenths = time.toMillisPart() / 100;
        return String.format(Locale.ROOT, "%d:%02d.%d", time.toMinutes(), time.toSecondsPart(), tenths);
    }

    private static String firstError(Result invalid) {
        return invalid.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == Severity.ERROR)
                .findFirst()
                .map(error -> error + "\nhelp: " + error.help())
                .orElse(SafeText.escape(invalid.file()) + " has errors");
    }
}
