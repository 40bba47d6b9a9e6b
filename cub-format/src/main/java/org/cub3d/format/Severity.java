package org.cub3d.format;

import java.util.Locale;

/**
 * What the reader does when a file breaks a {@link Rule}.
 *
 * @since 0.1.0
 */
public enum Severity {
    /** The problem is reported, and the file is invalid. */
    ERROR,
    /** The problem is reported, and the reader recovers from it. */
    WARNING,
    /** The problem is not reported, and the reader recovers from it. No {@link Diagnostic} has this severity. */
    OFF;

    /** {@return the name used in reports, such as {@code error}} */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
