package org.cub3d.swing.window;

/** There is no screen to open a window on, or this Java has no code for one. */
public final class NoDisplayException extends Exception {
    private static final long serialVersionUID = 1L;

    NoDisplayException(Throwable cause) {
        super(cause);
    }
}
