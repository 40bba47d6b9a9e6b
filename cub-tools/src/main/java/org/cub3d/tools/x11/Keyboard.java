package org.cub3d.tools.x11;

/** Presses keys in the tested program's window. */
public interface Keyboard extends AutoCloseable {
    /** Starts a run of the program: no key is down, and later keys are meant for this window. */
    void aimAt(XWindow window, ProcessHandle program);

    /** Presses or releases a key, which is named as X names it, such as {@code w} or {@code Left}. */
    void set(String key, boolean isDown);

    /** Ends a run of the program. */
    void reset();

    @Override
    void close();
}
