package org.cub3d.format;

import java.util.Locale;

/** What happens when a {@link Rule} is broken. */
public enum Severity {
    /** The file is refused. */
    ERROR,
    /** The reader recovers, and says so. */
    WARNING,
    /** The reader recovers in silence. No {@link Diagnostic} has this severity. */
    OFF;

    /** {@return the name used in reports, such as {@code error}} */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
