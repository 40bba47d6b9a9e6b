package org.cub3d.tools.x11;

import com.sun.jna.NativeLong;
import com.sun.jna.platform.unix.X11;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/**
 * Presses keys through XTest, exactly as a real keyboard would. They go to whichever window has the focus, so this is
 * only for a display of our own.
 */
public final class ServerKeyboard implements Keyboard {
    private final XDisplay connection;
    private final Set<Integer> heldCodes = new HashSet<>();

    public ServerKeyboard(XDisplay connection) throws IOException {
        this.connection = connection;
        try {
            IntByReference unused = new IntByReference();
            X11.XTest.INSTANCE.XTestQueryExtension(connection.display, unused, unused, unused, unused);
        } catch (LinkageError e) {
            throw new IOException(
                    "it needs the library libXtst, which could not be loaded. Debian and Ubuntu have it in libxtst6",
                    e);
        }
    }

    @Override
    public void aimAt(XWindow window, ProcessHandle program) {}

    @Override
    public void set(String key, boolean isDown) {
        int code = connection.keyCode(key);
        if (code != 0 && (isDown ? heldCodes.add(code) : heldCodes.remove(code))) {
            send(code, isDown);
        }
    }

    private void send(int code, boolean isDown) {
        X11.XTest.INSTANCE.XTestFakeKeyEvent(connection.display, code, isDown, new NativeLong(0));
        connection.sync();
    }

    @Override
    public void reset() {
        heldCodes.forEach(code -> send(code, false));
        heldCodes.clear();
        connection.setKeyRepeat(true); // A MiniLibX program that is killed can leave it off.
    }

    @Override
    public void close() {}
}
