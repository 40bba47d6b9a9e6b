package org.cub3d.tools.playtest;

import java.awt.Rectangle;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cub3d.format.Size;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.ProcessRun;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.x11.Keyboard;
import org.cub3d.tools.x11.WindowOwners;
import org.cub3d.tools.x11.XDisplay;
import org.cub3d.tools.x11.XWindow;
import org.jspecify.annotations.Nullable;

/** Starts the tested program, one run at a time, and waits for its window and its first picture. */
final class Launcher {
    private static final long BRISK_SETTLE_MILLIS = 45;
    private static final long PATIENT_SETTLE_MILLIS = 250;

    /** Toolkits make small windows for their own use. */
    private static final int MIN_WINDOW_SIDE = 48;

    /** A window manager's title bar may push this much of a window off the screen, and the rest can still be judged. */
    private static final double MAX_OVERHANG = 1.1;

    private final XDisplay display;
    private final Keyboard keyboard;
    private final TestFiles files;

    /** Null on a display of our own, where every window is the program's. */
    private final @Nullable WindowOwners owners;

    private @Nullable ProcessRun process;
    private @Nullable Game game;
    private @Nullable Rectangle lastBounds;

    final Entrance entrance = new Entrance();

    Launcher(XDisplay display, Keyboard keyboard, @Nullable WindowOwners owners, TestFiles files) {
        this.owners = owners;
        this.display = display;
        this.keyboard = keyboard;
        this.files = files;
    }

    /** Stops any earlier run, and starts a new one. If this throws, {@link #stop} tells how the program ended. */
    Game launch(ExternalProgram program, Room room, Duration timeout, boolean isPatient)
            throws IOException, GameOverException, InterruptedException {
        stop();
        if (lastBounds != null) {
            // A program with mouse look turns if the pointer is not at the centre of its window.
            display.movePointer(lastBounds.x + lastBounds.width / 2, lastBounds.y + lastBounds.height / 2);
        }
        Set<Long> others = display.programWindows().stream().map(XWindow::id).collect(Collectors.toSet());
        ProcessRun started = program.start(List.of(files.argument(room)));
        process = started;
        Game.await(
                timeout,
                () -> findWindow(started, others).isPresent()
                        || !started.handle().isAlive());
        XWindow window = findWindow(started, others).orElseThrow(() -> new GameOverException("no window appeared"));
        Game launched =
                new Game(room, started, window, keyboard, isPatient ? PATIENT_SETTLE_MILLIS : BRISK_SETTLE_MILLIS);
        game = launched;
        keyboard.aimAt(window, started.handle());
        requireRoomOnScreen(window);
        entrance.enter(launched, timeout);
        lastBounds = window.bounds().orElse(lastBounds);
        return launched;
    }

    private Optional<XWindow> findWindow(ProcessRun run, Set<Long> others) {
        return display.programWindows().stream()
                .filter(window -> !others.contains(window.id()))
                .filter(window -> window.bounds()
                        .filter(area -> Math.min(area.width, area.height) >= MIN_WINDOW_SIDE)
                        .isPresent())
                .filter(window -> owners == null
                        || owners.processOf(window.id()).stream().anyMatch(pid -> belongsTo(run.handle(), pid)))
                .findFirst();
    }

    private static boolean belongsTo(ProcessHandle first, long pid) {
        return first.pid() == pid || first.descendants().anyMatch(child -> child.pid() == pid);
    }

    private void requireRoomOnScreen(XWindow window) throws ScreenTooSmallException {
        Rectangle bounds = window.bounds().orElseGet(Rectangle::new);
        Size screen = display.screenSize();
        double allowance = display.hasWindowManager() ? MAX_OVERHANG : 1;
        if (bounds.width > allowance * screen.width() || bounds.height > allowance * screen.height()) {
            throw new ScreenTooSmallException(bounds.width, bounds.height);
        }
    }

    /** Kills the program if it is still running, and returns how the run ended. It is empty if there was none. */
    Optional<RunResult> stop() throws IOException, InterruptedException {
        ProcessRun stopping = process;
        Game stopped = game;
        process = null;
        game = null;
        if (stopping == null) {
            return Optional.empty();
        }
        RunResult result = stopping.stop();
        // The next run's windows may get the same ids, so these must be gone before that starts.
        for (int polls = 0; stopped != null && stopped.window.bounds().isPresent() && polls < 100; polls++) {
            Thread.sleep(10);
        }
        keyboard.reset();
        return Optional.of(result);
    }

    /** Gives a program whose window has gone a moment to exit by itself, and then does what {@link #stop} does. */
    Optional<RunResult> awaitEnd() throws IOException, InterruptedException {
        if (process != null) {
            process.exitsWithin(Duration.ofSeconds(1));
        }
        return stop();
    }
}
