package org.cub3d.format;

import java.util.Locale;

/** A reading of the format's rules. Each accepts all that the one before it does. */
public enum Dialect {
    /** A map that should load in anyone's parser: {@link #MANDATORY}, and the portability rules are errors. */
    PEDANTIC,
    /** The mandatory part of the 42 subject. */
    MANDATORY,
    /**
     * Adds doors, sprites, textured floors and ceilings, a window size, a legend, fog, comments, and paths with spaces.
     * The default.
     */
    BONUS,
    /** Recovers from all that it can, with a warning for each guess. */
    LENIENT;

    /** {@return the name used on the command line, such as {@code bonus}} */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
