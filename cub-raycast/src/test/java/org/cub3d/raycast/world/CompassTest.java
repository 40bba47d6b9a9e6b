package org.cub3d.raycast.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the engine's own trigonometry. */
class CompassTest {
    @Test
    void agreesWithJavaLangMath() {
        for (double degrees = -400; degrees < 400; degrees += 0.37) {
            assertThat(Compass.east(degrees)).isCloseTo(Math.sin(Math.toRadians(degrees)), within(3e-15));
            assertThat(Compass.south(degrees)).isCloseTo(-Math.cos(Math.toRadians(degrees)), within(3e-15));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0, -1", "90, 1, 0", "180, 0, 1", "270, -1, 0", "-1e-20, 0, -1", "720, 0, -1"})
    void isExactForNorthEastSouthAndWest(double degrees, double east, double south) {
        assertThat(Compass.east(degrees)).isCloseTo(east, within(0.0));
        assertThat(Compass.south(degrees)).isCloseTo(south, within(0.0));
        assertThat(Compass.normalize(degrees)).isIn(0.0, 90.0, 180.0, 270.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1, 7, 1e300})
    void headingOfRecoversTheHeadingOfAVectorOfAnyLength(double length) {
        for (double degrees = 0.5; degrees < 360; degrees += 0.5) {
            assertThat(Compass.headingOf(length * Compass.east(degrees), length * Compass.south(degrees)))
                    .isCloseTo(degrees, within(1e-12));
        }
    }
}
