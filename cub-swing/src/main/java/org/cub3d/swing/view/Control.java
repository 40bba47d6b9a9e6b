package org.cub3d.swing.view;

import java.util.Locale;

/** What a key can do. Later versions may add controls. */
public enum Control {
    /** Walks forward. */
    FORWARD,
    /** Walks back. */
    BACK,
    /** Steps to the left. */
    STRAFE_LEFT,
    /** Steps to the right. */
    STRAFE_RIGHT,
    /** Turns to the left. */
    TURN_LEFT,
    /** Turns to the right. */
    TURN_RIGHT,
    /** Looks up. */
    LOOK_UP,
    /** Looks down. */
    LOOK_DOWN,
    /** Walks faster while it is held. */
    RUN,
    /** Opens or shuts the door in reach. */
    USE,
    /** Swings the sword. */
    SWING,
    /** Shows or hides the minimap. */
    MINIMAP,
    /** Lets the mouse go. */
    FREE_MOUSE,
    /** Shows or hides the keys. */
    HELP,
    /** Shows or hides the frame times and the pose. */
    STATISTICS,
    /** Left to the window: see {@link GameView#onPress}. */
    RESTART,
    /** Left to the window. */
    FULL_SCREEN,
    /** Left to the window. */
    SCREENSHOT,
    /** Left to the window. */
    QUIT;

    /** {@return its name in a {@link KeyMap}, such as {@code strafe-left}} */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
