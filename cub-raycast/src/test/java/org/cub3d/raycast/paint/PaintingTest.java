package org.cub3d.raycast.paint;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pixels are the same either way, so only this can tell that the cheaper painter is chosen. */
class PaintingTest {
    private static final int FRACTION_BITS = 16;

    /** Steps are in texels a row. */
    private static boolean prefersChanges(Painting painting, int width, int rows, double nearStep, double farStep) {
        Columns columns = new Columns(100 + width);
        Slice slice = new Slice(new WallSheet());
        slice.from = 100;
        slice.to = 100 + width;
        columns.rows[slice.farEnd()] = rows;
        columns.step[slice.farEnd()] = (int) (farStep * (1 << FRACTION_BITS));
        columns.step[slice.nearEnd()] = (int) (nearStep * (1 << FRACTION_BITS));
        return painting.prefersChanges(slice, columns, FRACTION_BITS);
    }

    @ParameterizedTest
    @CsvSource({
        // Face on, one edge costs 12 and the changes half the width.
        "24, 100, 0.25, 0.25, false",
        "25, 100, 0.25, 0.25, true",
        // Aslant, six edges cost 72 and the changes three eighths.
        "115, 80, 0.125, 0.25, false",
        "116, 80, 0.125, 0.25, true",
        // With a texel for every two rows, changes never pay.
        "5000, 100, 0.5, 0.5, false"
    })
    void changesAreChosenOnceASliceIsWideEnoughToPayForItsEdges(
            int width, int rows, double nearStep, double farStep, boolean expected) {
        assertThat(prefersChanges(Painting.FASTEST, width, rows, nearStep, farStep))
                .isEqualTo(expected);
        assertThat(prefersChanges(Painting.NEAR, width, rows, nearStep, farStep))
                .isTrue();
        assertThat(prefersChanges(Painting.FAR, width, rows, nearStep, farStep)).isFalse();
    }
}
