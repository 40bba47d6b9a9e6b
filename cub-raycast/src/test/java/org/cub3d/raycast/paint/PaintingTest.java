package org.cub3d.raycast.paint;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other tests and the benchmarks rely on being able to force each wall painter. */
class PaintingTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyFastestFollowsTheEstimate(boolean nearPainterIsCheaper) {
        assertThat(Painting.FASTEST.prefersNearPainter(nearPainterIsCheaper)).isEqualTo(nearPainterIsCheaper);
        assertThat(Painting.NEAR.prefersNearPainter(nearPainterIsCheaper)).isTrue();
        assertThat(Painting.FAR.prefersNearPainter(nearPainterIsCheaper)).isFalse();
    }
}
