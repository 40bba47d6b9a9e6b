package org.cub3d.swing.view;

import java.util.Locale;

/**
 * An action that a key can be bound to. Later versions may add more.
 *
 * <p>A {@link GameView} carries out all of them except {@link #RESTART}, {@link #FULL_SCREEN}, {@link #SCREENSHOT} and
 * {@link #QUIT}. Your program can handle those four with {@link GameView#onPress}.
 *
 * @since 0.2.0
 */
public enum Control {
    /** Walks forward. */
    FORWARD,
    /** Walks backward. */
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
    /** Makes the player walk faster while the key is held. */
    RUN,
    /** Opens or closes the door that is in reach. */
    USE,
    /** Swings the sword. */
    SWING,
    /** Shows or hides the minimap. */
    MINIMAP,
    /** Releases the mouse pointer after a click has captured it. */
    FREE_MOUSE,
    /** Shows or hides the list of controls and their keys. */
    HELP,
    /** Shows or hides the frame times and the player's position and heading. */
    STATISTICS,
    /** Asks your program to restart the game. */
    RESTART,
    /** Asks your program to enter or leave full screen. */
    FULL_SCREEN,
    /** Asks your program to save a screenshot. */
    SCREENSHOT,
    /** Asks your program to quit. */
    QUIT;

    /** {@return the name of this control in {@link KeyMap#with(String)}, such as {@code strafe-left}} */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
