package org.cub3d.tools.x11;

import com.sun.jna.Callback;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.platform.unix.X11;
import com.sun.jna.ptr.IntByReference;
import org.jspecify.annotations.Nullable;

/** The few functions of Xlib that JNA's own {@link X11} lacks. */
interface Xlib extends Library {
    Xlib INSTANCE = Native.load("X11", Xlib.class);

    /** The first fields of an XImage, which JNA leaves opaque. */
    @Structure.FieldOrder({
        "width",
        "height",
        "xOffset",
        "format",
        "data",
        "byteOrder",
        "bitmapUnit",
        "bitmapBitOrder",
        "bitmapPad",
        "depth",
        "bytesPerLine",
        "bitsPerPixel"
    })
    @SuppressWarnings("NullAway.Init") // JNA sets the fields.
    final class ImageHeader extends Structure {
        public int width;
        public int height;
        public int xOffset;
        public int format;
        public Pointer data;
        public int byteOrder;
        public int bitmapUnit;
        public int bitmapBitOrder;
        public int bitmapPad;
        public int depth;
        public int bytesPerLine;
        public int bitsPerPixel;

        ImageHeader(X11.XImage image) {
            super(image.getPointer());
            read();
        }
    }

    /** Xlib calls this when the server has gone, and ends the process if it returns. */
    interface IoErrorHandler extends Callback {
        int apply(X11.Display display);
    }

    X11.@Nullable XImage XGetImage(
            X11.Display display, X11.Window window, int x, int y, int width, int height, NativeLong planes, int format);

    int XGetInputFocus(X11.Display display, X11.WindowByReference focus, IntByReference revertTo);

    int XSetInputFocus(X11.Display display, X11.Window window, int revertTo, NativeLong time);

    int XWarpPointer(
            X11.Display display,
            X11.@Nullable Window from,
            X11.Window to,
            int left,
            int top,
            int width,
            int height,
            int x,
            int y);

    Pointer XSetIOErrorHandler(IoErrorHandler handler);
}
