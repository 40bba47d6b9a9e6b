package org.cub3d.format.scene;

import java.util.Optional;
import java.util.OptionalInt;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a scene that come from the lines TITLE, GOAL, SKY, LIGHT and HEIGHT, and from {@code C sky}.
 *
 * @param sky a colour or a path, as canonical text writes it
 */
public record Atmosphere(
        @Nullable String title,
        @Nullable String goal,
        @Nullable String sky,
        boolean hasSkyCeiling,
        int ambientLight,
        double height) {
    /** This light leaves every texel as it is. */
    public static final int FULL_LIGHT = 0xFFFFFF;

    public Optional<String> skyPath() {
        return Optional.ofNullable(sky).filter(Values::looksLikePath);
    }

    public OptionalInt skyColor() {
        return sky == null ? OptionalInt.empty() : ColorValue.parse(sky);
    }
}
