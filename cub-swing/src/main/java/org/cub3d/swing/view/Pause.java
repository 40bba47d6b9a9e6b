package org.cub3d.swing.view;

import java.util.function.BooleanSupplier;

/**
 * Keeps track of why the player is not playing: they have paused, they are reading the help, or they are in another
 * window.
 */
final class Pause {
    private final BooleanSupplier isAllowed;
    private boolean isByKey;
    private boolean showsHelp;
    private boolean isAway;

    /** With no window manager, a window may never have the focus. That is no reason to pause. */
    private boolean hasHadFocus;

    Pause(BooleanSupplier isAllowed) {
        this.isAllowed = isAllowed;
    }

    /** Pauses, or goes on from whatever has paused the game. */
    void toggle() {
        isByKey = !isByKey && !showsHelp;
        showsHelp = false;
    }

    void toggleHelp() {
        showsHelp = !showsHelp;
    }

    /** Call this in each frame. */
    void watchFocus(boolean isWindowFocused) {
        hasHadFocus |= isWindowFocused;
        isAway = hasHadFocus && !isWindowFocused;
    }

    boolean isOn() {
        return (isByKey || showsHelp || isAway) && isAllowed.getAsBoolean();
    }

    boolean isByKey() {
        return isByKey;
    }

    boolean showsHelp() {
        return showsHelp;
    }
}
