package org.cub3d.format.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.cub3d.format.Surface;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInTexturesTest {
    /** A view keeps its pixels from one version to the next, and these are drawn wherever a texture is missing. */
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
    void eachKeepsItsTexels(Surface surface, int hash) {
        assertThat(Arrays.hashCode(BuiltInTextures.draw(surface).argb)).isEqualTo(hash);
    }
}
