package org.cub3d.raycast.paint.wall;

import static org.assertj.core.api.Assertions.assertThat;

import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.texture.WallTexture;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.WorldState;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Both wall painters give the same pixels, so only a direct test can check the estimate of which is cheaper. */
class NearWallPainterTest {
    private static final int FIRST_COLUMN = 100;

    @ParameterizedTest
    @CsvSource({
        // Seen head-on, there is one edge, which costs 12. The changed pixels cost half the width.
        "24, 100, 0.25, 0.25, false",
        "25, 100, 0.25, 0.25, true",
        // Seen at a slant, there are six edges, which cost 72. The changed pixels cost three eighths of the width.
        "115, 80, 0.125, 0.25, false",
        "116, 80, 0.125, 0.25, true",
        // If a texel is only two pixels tall, the changed pixels alone cost the whole width.
        "5000, 100, 0.5, 0.5, false"
    })
    void isCheaperOnceASliceIsWideEnoughToPayForItsEdges(
            int width, int rowPairs, double nearTexelsPerPixel, double farTexelsPerPixel, boolean expected) {
        Scene scene = SceneBuilder.ofRows("111", "1N1", "111").build();
        TextureTable textures = new TextureTable(Look.PLAIN, false);
        textures.update(new WorldState(scene).tiles.kinds, Textures.builtIn(scene));
        int fixedPointOne = 1 << textures.wallFractionBits();
        WallColumns columns = new WallColumns(FIRST_COLUMN + width);
        Slice slice = new Slice(new WallTexture());
        slice.from = FIRST_COLUMN;
        slice.to = FIRST_COLUMN + width;
        columns.rowPairCounts[slice.farColumn()] = rowPairs;
        columns.texelSteps[slice.farColumn()] = (int) (farTexelsPerPixel / 2 * fixedPointOne);
        columns.texelSteps[slice.nearColumn()] = (int) (nearTexelsPerPixel / 2 * fixedPointOne);

        assertThat(new NearWallPainter(new View(), textures, columns).isCheaperFor(slice, ScalarLoops.INSTANCE))
                .isEqualTo(expected);
    }
}
