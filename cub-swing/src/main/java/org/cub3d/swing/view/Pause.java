package org.cub3d.swing.view;

import java.util.function.BooleanSupplier;

/**
 * Keeps track of why the player is not playing: they have paused, they are reading the help, or they are in another
 * window.
 */
final class Pause {
    /** A window can lose the focus for this long as it changes, for example to full screen. */
    private static final long MOMENT_NANOS = 500_000_000;

    private final BooleanSupplier isAllowed;
    private boolean isByKey;
    private boolean showsHelp;
    private long nanosAway;

    /** With no window manager, a window may never have the focus. That is no reason to pause. */
    private boolean hasHadFocus;

    Pause(BooleanSupplier isAllowed) {
        this.isAllowed = isAllowed;
    }

    /** Pauses, or goes on from whatever has paused the game. */
    void toggle() {
        isByKey = !isOn();
        showsHelp = false;
    }

    void toggleHelp() {
        showsHelp = !showsHelp;
    }

    /** Call this in each frame. After more than a moment away, the game waits for {@link #noticePlayer}. */
    void watchFocus(boolean isWindowFocused, long elapsedNanos) {
        hasHadFocus |= isWindowFocused;
        if (hasHadFocus && !isWindowFocused) {
            nanosAway += Math.max(1, elapsedNanos);
        } else if (nanosAway < MOMENT_NANOS) {
            nanosAway = 0;
        }
    }

    /** Call this for a click or a key, which shows that the player is back. */
    void noticePlayer() {
        nanosAway = 0;
    }

    boolean isOn() {
        return (isByKey || showsHelp || nanosAway > 0) && isAllowed.getAsBoolean();
    }

    boolean isByKey() {
        return isByKey;
    }

    boolean showsHelp() {
        return showsHelp;
    }
}
