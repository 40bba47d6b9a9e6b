package org.cub3d.format.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.cub3d.format.Surface;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInTexturesTest {
    /** A scene must render to the same pixels in every release, and any scene with a missing texture uses these. */
    @ParameterizedTest
    @CsvSource({
        "NORTH, -126289724",
        "SOUTH, 774987557",
        "WEST, -83118504",
        "EAST, 380062572",
        "FLOOR, -9408369",
        "CEILING, -13092777",
        "DOOR, 1571760481",
        "SPRITE, 32091208"
    })
    void theTexelsAreTheSameAsInEarlierReleases(Surface surface, int hash) {
        assertThat(Arrays.hashCode(BuiltInTextures.of(surface).argb)).isEqualTo(hash);
    }
}
