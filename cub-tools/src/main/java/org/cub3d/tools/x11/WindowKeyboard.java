package org.cub3d.tools.x11;

import com.sun.jna.NativeLong;
import com.sun.jna.platform.unix.X11;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Sends key events straight to one window. No key of the display goes down, so on the user's own desktop nothing can
 * reach another window, even if the program crashes. The server does not repeat such keys, so this class does.
 */
public final class WindowKeyboard implements Keyboard {
    // The X server's usual timing.
    private static final long REPEAT_DELAY_MILLIS = 660;
    private static final long REPEAT_INTERVAL_MILLIS = 40;

    /** The repeating thread shares this connection, under this object's lock. */
    private final XDisplay connection;

    private final boolean didRepeat;
    private final ScheduledExecutorService repeater = Executors.newSingleThreadScheduledExecutor();
    private final Set<Integer> heldCodes = new HashSet<>();
    private @Nullable ProcessHandle program;
    private long windowId;

    /** As on a real keyboard, only the last key that was pressed repeats. */
    private int repeatingCode;

    private @Nullable Future<?> repetition;

    public WindowKeyboard(String displayName) throws IOException {
        this.connection = XDisplay.open(displayName);
        this.didRepeat = connection.hasKeyRepeat();
    }

    @Override
    public synchronized void aimAt(XWindow window, ProcessHandle newProgram) {
        windowId = window.id();
        program = newProgram;
    }

    @Override
    public synchronized void set(String key, boolean isDown) {
        int code = connection.keyCode(key);
        if (code == 0 || !(isDown ? heldCodes.add(code) : heldCodes.remove(code))) {
            return;
        }
        send(code, isDown);
        if (repetition != null && (isDown || code == repeatingCode)) {
            repetition.cancel(false);
        }
        if (isDown) {
            repeatingCode = code;
            repetition = repeater.scheduleAtFixedRate(
                    this::repeat, REPEAT_DELAY_MILLIS, REPEAT_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private synchronized void repeat() {
        if (heldCodes.contains(repeatingCode) && connection.hasKeyRepeat()) {
            send(repeatingCode, true);
        }
    }

    private void send(int code, boolean isDown) {
        if (program == null || !program.isAlive()) {
            return; // Another program's window could soon get the same id.
        }
        X11.XEvent event = new X11.XEvent();
        event.setType(X11.XKeyEvent.class);
        X11.XKeyEvent key = event.xkey;
        key.type = isDown ? X11.KeyPress : X11.KeyRelease;
        key.window = new X11.Window(windowId);
        key.root = connection.root;
        key.time = new NativeLong(TimeUnit.NANOSECONDS.toMillis(System.nanoTime()) & Integer.MAX_VALUE);
        key.keycode = code;
        key.same_screen = 1;
        connection.x11.XSendEvent(connection.display, key.window, 0, new NativeLong(X11.NoEventMask), event);
        connection.sync();
    }

    @Override
    public synchronized void reset() {
        heldCodes.clear();
        program = null;
        connection.setKeyRepeat(didRepeat);
    }

    @Override
    public synchronized void close() {
        repeater.shutdownNow();
        heldCodes.clear();
        connection.close();
    }
}
