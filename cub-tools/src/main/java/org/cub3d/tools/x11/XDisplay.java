package org.cub3d.tools.x11;

import com.sun.jna.platform.unix.X11;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.cub3d.format.Size;

/** A connection to an X server. Only one thread may use it. */
public final class XDisplay implements AutoCloseable {
    /** A window manager puts a program's window inside at most this many of its own. */
    private static final int MAX_FRAME_DEPTH = 3;

    private static final long EXIT_DELAY_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** The native side holds only weak references to its callbacks, so they are kept here. */
    private static final class Handlers {
        /** A window can vanish between any two requests. The caller sees the request fail, and that is enough. */
        static final X11.XErrorHandler IGNORE_ERRORS = (display, error) -> 0;

        /** Xlib's own handler would end the process without running the hooks that kill the tested program. */
        static final Xlib.IoErrorHandler EXIT_CLEANLY = display -> {
            // Ctrl-C also stops Xvfb. The JVM is then exiting already, and there is nothing to report.
            for (long end = System.nanoTime() + EXIT_DELAY_NANOS; System.nanoTime() < end; ) {
                LockSupport.parkNanos(EXIT_DELAY_NANOS);
            }
            System.err.println("Error\nThe connection to the X server was lost.");
            System.exit(1);
            return 0;
        };
    }

    final X11 x11;
    final X11.Display display;
    final X11.Window root;

    private XDisplay(X11.Display display) {
        this.x11 = X11.INSTANCE;

        this.display = display;
        this.root = x11.XDefaultRootWindow(display);
    }

    /** Connects to a display, such as {@code :0}. The exception's message says plainly what is missing. */
    public static XDisplay open(String name) throws IOException {
        X11.Display display;
        try {
            X11.INSTANCE.XSetErrorHandler(Handlers.IGNORE_ERRORS);
            Xlib.INSTANCE.XSetIOErrorHandler(Handlers.EXIT_CLEANLY);
            display = X11.INSTANCE.XOpenDisplay(name);
        } catch (LinkageError e) {
            throw new IOException(
                    "it needs the library libX11, which could not be loaded. Debian and Ubuntu have it in libx11-6", e);
        }
        if (display == null) {
            throw new IOException("it needs X11, but the display " + name + " cannot be opened");
        }
        return new XDisplay(display);
    }

    public Size screenSize() {
        int screen = x11.XDefaultScreen(display);
        return new Size(x11.XDisplayWidth(display, screen), x11.XDisplayHeight(display, screen));
    }

    public boolean hasWindowManager() {
        X11.XWindowAttributes attributes = new X11.XWindowAttributes();
        x11.XGetWindowAttributes(display, root, attributes);
        return (attributes.all_event_masks.longValue() & X11.SubstructureRedirectMask) != 0;
    }

    /** Returns the windows of programs, whether or not they are shown. The window manager's own are left out. */
    public List<XWindow> programWindows() {
        List<XWindow> topLevel = new XWindow(this, root).children();
        return hasWindowManager()
                ? topLevel.stream()
                        .flatMap(window -> managedWindows(window, MAX_FRAME_DEPTH))
                        .toList()
                : topLevel;
    }

    private static Stream<XWindow> managedWindows(XWindow window, int depth) {
        if (window.property("WM_STATE").isPresent()) {
            return Stream.of(window);
        }
        return depth == 0
                ? Stream.empty()
                : window.children().stream().flatMap(child -> managedWindows(child, depth - 1));
    }

    public void movePointer(int x, int y) {
        Xlib.INSTANCE.XWarpPointer(display, null, root, 0, 0, 0, 0, x, y);
        sync();
    }

    /** Returns the code of a key that is named as X names it, or 0 if the keyboard has no such key. */
    int keyCode(String key) {
        return Byte.toUnsignedInt(x11.XKeysymToKeycode(display, x11.XStringToKeysym(key)));
    }

    boolean hasKeyRepeat() {
        X11.XKeyboardStateRef state = new X11.XKeyboardStateRef();
        x11.XGetKeyboardControl(display, state);
        return state.global_auto_repeat != 0;
    }

    void setKeyRepeat(boolean isOn) {
        if (isOn) {
            x11.XAutoRepeatOn(display);
        } else {
            x11.XAutoRepeatOff(display);
        }
        sync();
    }

    X11.Atom atom(String atomName) {
        return x11.XInternAtom(display, atomName, false);
    }

    /** Waits until the server has carried out every request so far. */
    void sync() {
        x11.XSync(display, false);
    }

    @Override
    public void close() {
        x11.XCloseDisplay(display);
    }
}
