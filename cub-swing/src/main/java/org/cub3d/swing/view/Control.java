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
    FORWARD("Walk forward"),
    /** Walks backward. */
    BACK("Walk back"),
    /** Steps to the left. */
    STRAFE_LEFT("Step left"),
    /** Steps to the right. */
    STRAFE_RIGHT("Step right"),
    /** Turns to the left. */
    TURN_LEFT("Turn left"),
    /** Turns to the right. */
    TURN_RIGHT("Turn right"),
    /** Looks up. */
    LOOK_UP("Look up"),
    /** Looks down. */
    LOOK_DOWN("Look down"),
    /** Makes the player walk faster while the key is held. */
    RUN("Run, while held"),
    /** Opens or closes the door that is in reach, or uses a switch. */
    USE("Use a door or a switch"),
    /** Swings the sword, again and again while the key is held. */
    SWING("Swing the sword, or hold to keep swinging"),
    /** Shows or hides the minimap. */
    MINIMAP("Show or hide the map"),
    /** Releases the mouse pointer after a click has captured it. */
    FREE_MOUSE("Let go of the mouse"),
    /** Shows or hides the list of controls and their keys. */
    HELP("Show or hide this help"),
    /** Shows or hides the frame times and the player's position and heading. */
    STATISTICS("Show frame times and your position"),
    /** Asks your program to restart the game. */
    RESTART("Start again, once the game is over"),
    /** Asks your program to enter or leave full screen. */
    FULL_SCREEN("Enter or leave full screen"),
    /** Asks your program to save a screenshot. */
    SCREENSHOT("Save a screenshot"),
    /** Asks your program to quit. */
    QUIT("Quit"),
    /**
     * Pauses or resumes the game. While this control is {@linkplain GameView#ignore ignored}, neither the help nor
     * losing the focus pauses it.
     *
     * @since 0.4.0
     */
    PAUSE("Pause, or go on");

    /** What the help says. */
    final String description;

    Control(String description) {
        this.description = description;
    }

    /** {@return the name of this control in {@link KeyMap#with(String)}, such as {@code strafe-left}} */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
