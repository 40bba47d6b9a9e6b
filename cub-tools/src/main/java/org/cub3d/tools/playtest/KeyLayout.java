package org.cub3d.tools.playtest;

import java.util.Locale;
import org.cub3d.tools.playtest.judge.Movement;

/** The two sets of keys that a program may walk with. */
enum KeyLayout {
    WASD("w", "a"),
    ZQSD("z", "q");

    private final String forward;
    private final String left;

    KeyLayout(String forward, String left) {
        this.forward = forward;
        this.left = left;
    }

    /** Returns the name that X gives a movement's key. */
    String key(Movement movement) {
        return switch (movement) {
            case FORWARD -> forward;
            case BACK -> "s";
            case STRAFE_LEFT -> left;
            case STRAFE_RIGHT -> "d";
            case TURN_LEFT -> "Left";
            case TURN_RIGHT -> "Right";
        };
    }

    /** Returns the key's name for a report. */
    String describe(Movement movement) {
        String key = key(movement);
        return movement.isTurn() ? "the " + key.toLowerCase(Locale.ROOT) + " arrow" : key.toUpperCase(Locale.ROOT);
    }
}
