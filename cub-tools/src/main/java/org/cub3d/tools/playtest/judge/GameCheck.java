package org.cub3d.tools.playtest.judge;

import org.cub3d.tools.output.Codes;

/** The things that a playtest judges, in the order of its report. */
public enum GameCheck {
    WINDOW,
    SPAWN,
    SIDES,
    COLOURS,
    PERSPECTIVE,
    TEXTURE_SIZE,
    KEYS,
    ROBUSTNESS,
    WINDOW_MANAGEMENT,
    QUITTING;

    /** Returns the name that the options and the reports use, such as {@code window-management}. */
    public String code() {
        return Codes.of(this);
    }
}
