package org.cub3d.format;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The words that start a header line, in the order of canonical text. */
enum Identifier {
    R(null, "1280 720"),
    NO(Surface.NORTH, "textures/north.xpm"),
    SO(Surface.SOUTH, "textures/south.xpm"),
    WE(Surface.WEST, "textures/west.xpm"),
    EA(Surface.EAST, "textures/east.xpm"),
    DO(Surface.DOOR, "textures/door.xpm"),
    S(Surface.SPRITE, "textures/sprite.xpm"),
    F(Surface.FLOOR, "90,80,70"),
    C(Surface.CEILING, "30,40,90");

    static final int LONGEST_SPELLING = "DOOR".length();

    private final @Nullable Surface surface;
    private final String exampleValue;

    Identifier(@Nullable Surface surface, String exampleValue) {
        this.surface = surface;
        this.exampleValue = exampleValue;
    }

    static @Nullable Identifier spelled(String word) {
        return switch (word) {
            case "R" -> R;
            case "NO" -> NO;
            case "SO" -> SO;
            case "WE" -> WE;
            case "EA" -> EA;
            case "DO", "D", "DOOR" -> DO;
            case "S" -> S;
            case "F" -> F;
            case "C" -> C;
            default -> null;
        };
    }

    static @Nullable Identifier spelledInAnyCase(String word) {
        return word.length() > LONGEST_SPELLING ? null : spelled(word.toUpperCase(Locale.ROOT));
    }

    /** Null for {@link #R} alone. */
    @Nullable
    Surface surface() {
        return surface;
    }

    boolean isExtension() {
        return this == R || this == DO || this == S;
    }

    boolean takesColor() {
        return this == F || this == C;
    }

    String example() {
        return "'" + this + " " + exampleValue + "'";
    }

    String meaning() {
        String noun = takesColor() ? " colour" : " texture";
        return surface == null ? "window size" : surface.name().toLowerCase(Locale.ROOT) + noun;
    }
}
