package org.cub3d.tools.x11;

import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import com.sun.jna.platform.unix.X11;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.NativeLongByReference;
import com.sun.jna.ptr.PointerByReference;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.cub3d.format.Size;
import org.cub3d.raycast.Frame;

/** Another program's window. It may vanish at any time, after which it has no bounds and no picture. */
public final class XWindow {
    private static final int BITS_PER_PIXEL = 32;
    private static final int OPAQUE = 0xFF000000;

    /** JNA writes true as -1, and the server takes only 1. */
    public static final class OverrideRedirect extends X11.XSetWindowAttributes {
        @Override
        public void write() {
            super.write();
            getPointer().setInt(fieldOffset("override_redirect"), 1);
        }
    }

    private final XDisplay connection;
    private final X11 x11;
    private final X11.Display display;
    private final X11.Window window;

    XWindow(XDisplay connection, X11.Window window) {
        this.connection = connection;
        this.x11 = connection.x11;
        this.display = connection.display;
        this.window = window;
    }

    public long id() {
        return window.longValue();
    }

    List<XWindow> children() {
        X11.WindowByReference unused = new X11.WindowByReference();
        PointerByReference list = new PointerByReference();
        IntByReference count = new IntByReference();
        if (x11.XQueryTree(display, window, unused, unused, list, count) == 0 || count.getValue() == 0) {
            return List.of();
        }
        Pointer ids = list.getValue();
        List<XWindow> children = IntStream.range(0, count.getValue())
                .mapToObj(i -> new X11.Window(
                        ids.getNativeLong((long) i * NativeLong.SIZE).longValue()))
                .map(child -> new XWindow(connection, child))
                .toList();
        x11.XFree(ids);
        return children;
    }

    /** Returns the first number of a property. */
    OptionalLong property(String name) {
        IntByReference format = new IntByReference();
        NativeLongByReference count = new NativeLongByReference();
        PointerByReference data = new PointerByReference();
        x11.XGetWindowProperty(
                display,
                window,
                connection.atom(name),
                new NativeLong(0),
                new NativeLong(1),
                false,
                new X11.Atom(X11.AnyPropertyType),
                new X11.AtomByReference(),
                format,
                count,
                new NativeLongByReference(),
                data);
        if (data.getValue() == null) {
            return OptionalLong.empty();
        }
        boolean hasNumber =
                format.getValue() == Integer.SIZE && count.getValue().longValue() > 0;
        OptionalLong value =
                hasNumber ? OptionalLong.of(data.getValue().getNativeLong(0).longValue()) : OptionalLong.empty();
        x11.XFree(data.getValue());
        return value;
    }

    /** Returns the window's place on the screen, or nothing if it is not shown. */
    public Optional<Rectangle> bounds() {
        X11.XWindowAttributes attributes = new X11.XWindowAttributes();
        IntByReference x = new IntByReference();
        IntByReference y = new IntByReference();
        boolean isShown = x11.XGetWindowAttributes(display, window, attributes) != 0
                && attributes.map_state == X11.IsViewable
                && attributes.c_class == X11.InputOutput
                && x11.XTranslateCoordinates(display, window, connection.root, 0, 0, x, y, new X11.WindowByReference());
        return isShown
                ? Optional.of(new Rectangle(x.getValue(), y.getValue(), attributes.width, attributes.height))
                : Optional.empty();
    }

    /** Reads the window's pixels. Any part of it that is off the screen is black. */
    public Optional<Frame> picture() {
        Rectangle bounds = bounds().orElseGet(Rectangle::new);
        Size screen = connection.screenSize();
        Rectangle visible = bounds.intersection(new Rectangle(screen.width(), screen.height()));
        int left = visible.x - bounds.x;
        int top = visible.y - bounds.y;
        X11.XImage image = visible.isEmpty() || Math.max(bounds.width, bounds.height) > Frame.MAX_SIDE
                ? null
                : Xlib.INSTANCE.XGetImage(
                        display, window, left, top, visible.width, visible.height, new NativeLong(-1), X11.ZPixmap);
        if (image == null) {
            return Optional.empty();
        }
        try {
            Xlib.ImageHeader header = new Xlib.ImageHeader(image);
            if (header.bitsPerPixel != BITS_PER_PIXEL) {
                return Optional.empty();
            }
            Frame picture = Frame.allocate(bounds.width, bounds.height);
            int[] pixels = picture.pixels();
            for (int y = 0; y < visible.height; y++) {
                header.data.read(
                        (long) y * header.bytesPerLine, pixels, (top + y) * bounds.width + left, visible.width);
            }
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] |= OPAQUE;
            }
            return Optional.of(picture);
        } finally {
            x11.XDestroyImage(image);
        }
    }

    /** Returns true if key presses go to this window, or to one inside it. */
    public boolean hasFocus() {
        X11.WindowByReference focus = new X11.WindowByReference();
        Xlib.INSTANCE.XGetInputFocus(display, focus, new IntByReference());
        return focus.getValue() != null && contains(focus.getValue().longValue());
    }

    private boolean contains(long otherId) {
        return id() == otherId || children().stream().anyMatch(child -> child.contains(otherId));
    }

    /** Moves the pointer to the far corner of the screen. */
    public void movePointerAway() {
        Size screen = connection.screenSize();
        connection.movePointer(screen.width() - 1, screen.height() - 1);
    }

    public void requestFocus() {
        x11.XRaiseWindow(display, window);
        Xlib.INSTANCE.XSetInputFocus(display, window, X11.RevertToParent, new NativeLong(X11.CurrentTime));
        connection.sync();
    }

    /** Hides the window as minimising does, or shows it again. */
    public void setShown(boolean isShown) {
        if (isShown) {
            x11.XMapRaised(display, window);
        } else {
            x11.XUnmapWindow(display, window);
        }
        connection.sync();
    }

    /** Puts a grey window over an area of the screen, and returns the action that takes it away. */
    public Runnable cover(Rectangle area) {
        X11.Window cover = x11.XCreateSimpleWindow(
                display, connection.root, area.x, area.y, area.width, area.height, 0, 0, 0x808080);
        // A window manager would otherwise place it somewhere else.
        x11.XChangeWindowAttributes(display, cover, new NativeLong(X11.CWOverrideRedirect), new OverrideRedirect());
        x11.XMapRaised(display, cover);
        connection.sync();
        return () -> {
            x11.XDestroyWindow(display, cover);
            connection.sync();
        };
    }

    /** Sends the message that a window manager sends when the close button is clicked. */
    public void clickCloseButton() {
        X11.XEvent event = new X11.XEvent();
        event.setType(X11.XClientMessageEvent.class);
        X11.XClientMessageEvent message = event.xclient;
        message.type = X11.ClientMessage;
        message.window = window;
        message.message_type = connection.atom("WM_PROTOCOLS");
        message.format = Integer.SIZE;
        message.data.setType(NativeLong[].class);
        Arrays.fill(message.data.l, new NativeLong(0));
        message.data.l[0] = new NativeLong(connection.atom("WM_DELETE_WINDOW").longValue());
        x11.XSendEvent(display, window, 0, new NativeLong(X11.NoEventMask), event);
        connection.sync();
    }
}
