package org.cub3d.format;

import java.util.Locale;

/**
 * How strictly a file is read: a dialect sets the {@link Severity} of every {@link Rule}. The dialects are listed from
 * the strictest to the most tolerant, and each accepts every file that the one before it accepts.
 *
 * @since 0.1.0
 */
public enum Dialect {
    /** For maps that should load in any parser. It is {@link #MANDATORY} with the portability rules as errors. */
    PEDANTIC,
    /** The format as the mandatory part of the 42 school's assignment defines it. */
    MANDATORY,
    /**
     * The default. It adds doors, sprites, textured floors and ceilings, a window size, {@code CELL} lines, fog,
     * comments, and paths with spaces.
     */
    BONUS,
    /** Recovers from every error that it can, and reports a warning for each guess that it makes. */
    LENIENT;

    /** {@return the name used on the command line, such as {@code bonus}} */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
