package org.cub3d.tools.playtest;

import java.io.IOException;
import org.cub3d.format.Size;
import org.cub3d.raycast.Frame;

/** The program's window is larger than the screen, so not all of its picture can be read. */
final class ScreenTooSmallException extends IOException {
    private static final long serialVersionUID = 1L;

    private final int width;
    private final int height;

    ScreenTooSmallException(int width, int height) {
        super("the program's window, of " + width + "x" + height + " pixels, is larger than the screen");
        this.width = width;
        this.height = height;
    }

    /** Returns a screen size that holds the window, with some room to spare. */
    Size neededSize() {
        return new Size(Math.min(Frame.MAX_SIDE, width + 256), Math.min(Frame.MAX_SIDE, height + 256));
    }
}
