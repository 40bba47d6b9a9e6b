package org.cub3d.swing.playtest.x11;

import com.sun.jna.NativeLong;
import com.sun.jna.platform.unix.X11;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.cub3d.format.tester.ExitHook;

/**
 * Presses keys through XTest, as a real keyboard would. The keyboard belongs to the whole display, which may be the
 * user's own, so this puts it back as it was, even on Ctrl-C.
 */
public final class XKeyboard implements AutoCloseable {
    private final XDisplay connection;
    private final boolean didRepeat;
    private final Set<Integer> heldCodes = ConcurrentHashMap.newKeySet();
    private final ExitHook exitHook;
    private boolean isExiting;

    public XKeyboard(XDisplay connection) {
        this.connection = connection;
        X11.XKeyboardStateRef state = new X11.XKeyboardStateRef();
        connection.x11.XGetKeyboardControl(connection.display, state);
        this.didRepeat = state.global_auto_repeat != 0;
        this.exitHook = new ExitHook(this::restoreOnExit);
    }

    /** Presses or releases a key, which is named as X names it, such as {@code w} or {@code Left}. */
    public void set(String key, boolean isDown) {
        int code = Byte.toUnsignedInt(
                connection.x11.XKeysymToKeycode(connection.display, connection.x11.XStringToKeysym(key)));
        synchronized (this) {
            if (code == 0 || isExiting || !(isDown ? heldCodes.add(code) : heldCodes.contains(code))) {
                return;
            }
        }
        send(connection, code, isDown);
        if (!isDown) {
            heldCodes.remove(code);
        }
    }

    private static void send(XDisplay to, int code, boolean isDown) {
        X11.XTest.INSTANCE.XTestFakeKeyEvent(to.display, code, isDown, new NativeLong(0));
        to.sync();
    }

    /** Releases every key. It also turns auto-repeat back on, which a killed MiniLibX program can leave off. */
    public void restore() {
        restore(connection);
    }

    private void restore(XDisplay through) {
        heldCodes.forEach(code -> send(through, code, false));
        heldCodes.clear();
        if (didRepeat) {
            through.x11.XAutoRepeatOn(through.display);
            through.sync();
        }
    }

    /** The server may be stopping too, and Xlib never returns from a lost connection. So the wait is limited. */
    private void restoreOnExit() {
        synchronized (this) {
            isExiting = true;
        }
        CompletableFuture.supplyAsync(this::restoreThroughNewConnection)
                .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                .join();
    }

    /** A connection belongs to one thread. Returns false if the server has gone, and its keyboard with it. */
    private boolean restoreThroughNewConnection() {
        try (XDisplay own = XDisplay.open(connection.name())) {
            restore(own);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void close() {
        restore();
        exitHook.remove();
    }
}
