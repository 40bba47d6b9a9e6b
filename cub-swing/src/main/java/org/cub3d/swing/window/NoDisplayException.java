package org.cub3d.swing.window;

/** Thrown when a window cannot open, because there is no display or this Java installation is headless. */
public final class NoDisplayException extends Exception {
    private static final long serialVersionUID = 1L;

    NoDisplayException(Throwable cause) {
        super(cause);
    }
}
