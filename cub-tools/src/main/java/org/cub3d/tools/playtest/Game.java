package org.cub3d.tools.playtest;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.playtest.judge.ColoredFog;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.playtest.judge.Silhouette;
import org.cub3d.tools.process.ProcFiles;
import org.cub3d.tools.process.ProcessRun;
import org.cub3d.tools.x11.Keyboard;
import org.cub3d.tools.x11.XWindow;
import org.jspecify.annotations.Nullable;

/** One run of the tested program, whose window has appeared. */
final class Game {
    private static final long POLL_MILLIS = 15;
    private static final long MAX_KILOBYTES = 2 << 20;

    /** A program that has closed its window may still have to free its memory, or to list its leaks. */
    private static final Duration EXIT_WAIT = Duration.ofSeconds(10);

    /** A picture that is still changing after this many looks is taken as it is. */
    private static final int MAX_LOOKS_UNTIL_STEADY = 40;

    private static final Duration FOCUS_WAIT = Duration.ofSeconds(2);
    private static final Pattern RESIDENT_MEMORY = Pattern.compile("VmRSS:\\s*(\\d+) kB");

    /** Something to wait for. */
    interface Condition {
        boolean holds() throws GameOverException;
    }

    final Room room;
    final ProcessRun process;
    final XWindow window;
    private final Keyboard keyboard;

    /** The fog to take out of each picture, if the program has any. */
    @Nullable
    ColoredFog fog;

    /** How long a picture must stay the same to count as steady. */
    private final long settleMillis;

    Game(Room room, ProcessRun process, XWindow window, Keyboard keyboard, long settleMillis) {
        this.room = room;
        this.process = process;
        this.window = window;
        this.keyboard = keyboard;
        this.settleMillis = settleMillis;
    }

    /** Returns true as soon as a condition holds, or false if the time runs out first. */
    static boolean await(Duration limit, Condition condition) throws GameOverException, InterruptedException {
        long end = System.nanoTime() + limit.toNanos();
        while (!condition.holds()) {
            if (System.nanoTime() - end >= 0) {
                return false;
            }
            Thread.sleep(POLL_MILLIS);
        }
        return true;
    }

    Frame picture() throws GameOverException {
        if (residentKilobytes() > MAX_KILOBYTES) {
            throw new GameOverException("it was stopped, because it had taken 2 GB of memory");
        }
        Frame picture = window.picture().orElseThrow(() -> new GameOverException("its window disappeared"));
        return fog == null ? picture : fog.removeFrom(picture);
    }

    /** Waits until the walls stop moving, and returns their silhouette. */
    Silhouette steadySilhouette() throws GameOverException, InterruptedException {
        Thread.sleep(settleMillis);
        Silhouette previous = look();
        for (int looks = 0; looks < MAX_LOOKS_UNTIL_STEADY; looks++) {
            Thread.sleep(settleMillis);
            Silhouette next = look();
            if (next.matches(previous)) {
                return next;
            }
            previous = next;
        }
        return previous;
    }

    /** A program that clears its window before each frame may be caught in between, so this tries a few times. */
    private Silhouette look() throws GameOverException, InterruptedException {
        Silhouette silhouette = new Silhouette(picture());
        for (int tries = 0; tries < 5 && !silhouette.isReadable(); tries++) {
            Thread.sleep(POLL_MILLIS);
            silhouette = new Silhouette(picture());
        }
        return silhouette;
    }

    /** Presses a key once the window has the focus, without which some programs ignore it. */
    void press(String key) throws GameOverException, InterruptedException {
        if (!window.hasFocus()) {
            window.requestFocus();
            if (!await(FOCUS_WAIT, window::hasFocus)) {
                throw new GameOverException("its window did not take the keyboard's focus");
            }
            Thread.sleep(settleMillis);
        }
        keyboard.set(key, true);
    }

    void release(String key) {
        keyboard.set(key, false);
    }

    void hold(String key, long millis) throws GameOverException, InterruptedException {
        press(key);
        try {
            Thread.sleep(millis);
        } finally {
            release(key);
        }
    }

    /** Presses a key until the program ends, and returns false if it has not within a time. */
    boolean quitsOn(String key, Duration limit) throws GameOverException, InterruptedException {
        // Some programs look at the key only once a frame, however long that is, and others act when it is released.
        long start = System.nanoTime();
        for (Duration hold = Duration.ofMillis(3 * settleMillis);
                System.nanoTime() - start < limit.toNanos() && isOpen();
                hold = hold.multipliedBy(2)) {
            try {
                press(key);
            } catch (GameOverException e) {
                if (isOpen()) {
                    throw e;
                }
            }
            await(hold, () -> !isOpen());
            release(key);
            await(hold, () -> !isOpen());
        }
        return !isOpen() && process.exitsWithin(limit.plus(EXIT_WAIT));
    }

    /** Clicks the close button, and returns false if the program has not ended within a time. */
    boolean quitsOnClose(Duration limit) throws GameOverException, InterruptedException {
        window.clickCloseButton();
        return await(limit, () -> !isOpen()) && process.exitsWithin(limit.plus(EXIT_WAIT));
    }

    private boolean isOpen() {
        return process.handle().isAlive() && window.bounds().isPresent();
    }

    /** Returns the memory that the program occupies, in kilobytes, or 0 if that is not known. */
    long residentKilobytes() {
        Matcher line = RESIDENT_MEMORY.matcher(ProcFiles.read(process.handle().pid() + "/status"));
        return line.find() ? Long.parseLong(line.group(1)) : 0;
    }
}
