package org.cub3d.swing.window;

import java.awt.EventQueue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.LevelWatcher;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.format.Severity;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Door;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.cub3d.swing.view.Control;
import org.cub3d.swing.view.GameView;
import org.cub3d.swing.view.KeyMap;

/** Takes a view from level to level, and keeps it up with the files as their author saves them. */
public final class Campaign {

    final GameView view;

    private final Function<Result, Textures> texturesOf;
    private final Consumer<String> messages;
    private KeyMap keys = KeyMap.DEFAULT;
    private Result level;
    private volatile LevelWatcher watcher;
    /** The last good reading of the first level, and what notices its changes while another is played. */
    private Result start;

    private LevelWatcher startWatcher;
    private long earlierTicks;
    private boolean isAtExit;

    /** What there is to tell of a file, beyond what fits on the screen, goes to {@code messages}. */
    public Campaign(Result first, Function<Result, Textures> texturesOf, Consumer<String> messages) {

        this.texturesOf = texturesOf;
        this.messages = messages;
        this.level = first;
        this.start = first;
        this.watcher = LevelWatcher.of(first);
        this.startWatcher = watcher;
        this.view = GameView.of(first);
        view.textures(texturesOf.apply(first));
        view.onFrame(this::leaveByExit);
        view.onPress(control -> {
            if (control == Control.RESTART && isAtExit) {
                goOn();
            }
        });
    }

    public GameView view() {
        return view;
    }

    public void keys(KeyMap chosen) {
        keys = chosen;
        view.keys(chosen);
    }

    String levelName() {
        return Report.escape(level.file());
    }

    /** Call this a few times a second, off Swing's thread, so that reading does not stall the game. */
    void watchOnce() {
        LevelWatcher polled = watcher;
        polled.poll()
                .ifPresent(saved -> EventQueue.invokeLater(() -> {
                    if (polled == watcher) {
                        reload(saved);
                    }
                }));
    }

    void leaveByExit() {
        CellKind exit = view.player().exit();
        if (exit == null || isAtExit) {
            return;
        }
        Optional<Result> next = exit.next().map(level::readNext);
        if (next.filter(Result::isValid).isPresent()) {
            earlierTicks += view.world().ticks();
            watcher = LevelWatcher.of(next.get());
            enter(next.get());
            view.notice(levelName());
            return;
        }
        isAtExit = true;
        view.pause(true);
        String restart = keys.describe(Control.RESTART);
        view.banner(next.map(bad ->
                        "The next level cannot be played.\n" + firstFault(bad) + "\n" + restart + ": try it again")
                .orElseGet(() -> "Finished in " + timeTaken() + "\n" + restart + ": start again"));
    }

    private String timeTaken() {
        long tenths = (earlierTicks + view.world().ticks()) * 10 / World.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    }

    /** From an exit that leads nowhere, back to the start; from one whose level was bad, another try. */
    void goOn() {
        CellKind exit = view.player().exit();
        isAtExit = false;
        if (exit == null || exit.next().isEmpty()) {
            earlierTicks = 0;
            watcher = startWatcher;
            enter(start);
        }
    }

    private void enter(Result next) {
        level = next;
        isAtExit = false;
        view.load(next);
        view.textures(texturesOf.apply(next));
        view.pause(false);
        view.banner("");
    }

    /** The player stays put, with the keys held, unless there is now something there. */
    void reload(Result saved) {
        if (!saved.isValid()) {
            view.banner(firstFault(saved) + "\nThis is the last good save.");
            return;
        }
        Player player = view.player();
        double x = player.x() - level.addedBorder() + saved.addedBorder();
        double y = player.y() - level.addedBorder() + saved.addedBorder();
        double heading = player.heading();
        List<CellKind> held = level.orElseThrow().legend().stream()
                .filter(kind -> player.hasKey(kind.symbol()))
                .toList();
        boolean stays = !isAtExit;
        earlierTicks += view.world().ticks();
        start = watcher == startWatcher ? saved : start;
        enter(saved);
        held.forEach(key -> player.holdKey(key.symbol(), true));
        if (stays) {
            placeIfClear(x, y, heading);
        }
        view.notice(saved.diagnostics().stream()
                .findFirst()
                .map(warning -> "Reloaded, with a warning: " + warning.message())
                .orElse("Reloaded " + levelName()));
        saved.diagnostics().forEach(warning -> messages.accept(Report.plain(warning)));
    }

    /** A player who is put in a doorway finds the door open. */
    public boolean placeIfClear(double x, double y, double heading) {
        World world = view.world();
        int cellX = (int) Math.floor(x);
        int cellY = (int) Math.floor(y);
        if (world.cell(cellX, cellY) == Cell.DOOR) {
            Door door = world.door(cellX, cellY).travelTime(0);
            door.toggle();
            world.tick();
            door.travelTime(0.5);
        }
        if (world.isFree(cellX, cellY)) {
            view.player().place(x, y, heading);
        }
        return world.isFree(cellX, cellY);
    }

    private String firstFault(Result bad) {
        messages.accept(Report.plain(bad).stripTrailing());
        return bad.diagnostics().stream()
                .filter(fault -> fault.severity() == Severity.ERROR)
                .findFirst()
                .map(fault -> fault + "\nhelp: " + fault.help())
                .orElse(Report.escape(bad.file()) + " has faults");
    }

    KeyMap keys() {
        return keys;
    }
}
