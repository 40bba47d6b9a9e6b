package org.cub3d.tools.output;

import java.util.Locale;

/** Names constants as reports and JSON spell them. */
public final class Codes {
    private Codes() {}

    /** Returns a name such as {@code not-checked}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
