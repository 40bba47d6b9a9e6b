package org.cub3d.bench.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.cub3d.bench.workload.GeneratedTextures;
import org.cub3d.bench.workload.Halls;
import org.cub3d.bench.workload.Poses;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.paint.LoopChoice;
import org.cub3d.raycast.paint.Painting;
import org.cub3d.raycast.paint.Pipeline;
import org.cub3d.raycast.world.WorldState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that the comparison is fair: the baselines draw the same pictures as the engine. */
class PlainRendererTest {
    private final Scene halls = Halls.scene();

    /**
     * The engine paints in different ways for different sizes of frame and texture, so several are tried. Only every
     * {@code poseStep}th pose of the walk is drawn, because the poses between differ little.
     */
    @ParameterizedTest
    @CsvSource({"64,       320,  181, 3", "100x75,   320,  181, 3", "noise64,  1280, 720, 17", "noise512, 1280, 720, 17"
    })
    void itDrawsTheSameViewAsEachOfTheEnginesPainters(String texture, int width, int height, int poseStep) {
        Textures textures = GeneratedTextures.forWalls(halls, texture);
        PlainRenderer plain = new PlainRenderer(halls, textures, width);
        Frame plainFrame = Frame.allocate(width, height);
        Frame engineFrame = Frame.allocate(width, height);
        for (Painting painting : Painting.values()) {
            Poses walk = Halls.walk();
            try (Pipeline engine =
                    new Pipeline(new WorldState(halls), textures, Look.PLAIN, 1, painting, LoopChoice.SCALAR)) {
                for (int pose = 0; pose < walk.count(); pose++) {
                    Camera camera = walk.next();
                    if (pose % poseStep == 0) {
                        plain.render(camera, plainFrame);
                        engine.draw(camera, engineFrame, null, null);

                        // The two round differently at the edges of texels, so up to 1% of the pixels may differ.
                        assertThat(countDifferences(plainFrame, engineFrame))
                                .as("%s, pose %d", painting, pose)
                                .isLessThan(width * height / 100);
                    }
                }
            }
        }
    }

    /** The frame's height is not a multiple of a band's, so the last band is a short one. */
    @Test
    void theBandedRendererDrawsExactlyTheSamePixels() {
        Textures textures = GeneratedTextures.forWalls(halls, "noise64");
        Frame plainFrame = Frame.allocate(320, 200);
        Frame bandedFrame = Frame.allocate(320, 200);
        PlainRenderer plain = new PlainRenderer(halls, textures, plainFrame.width());
        BandedRenderer banded = new BandedRenderer(new PlainRenderer(halls, textures, bandedFrame.width()));
        Poses walk = Halls.walk();
        for (int pose = 0; pose < walk.count(); pose++) {
            Camera camera = walk.next();
            plain.render(camera, plainFrame);
            banded.render(camera, bandedFrame);

            assertThat(Arrays.mismatch(plainFrame.pixels(), bandedFrame.pixels()))
                    .as("pose %d", pose)
                    .isEqualTo(-1);
        }
    }

    private static int countDifferences(Frame first, Frame second) {
        int[] firstPixels = first.pixels();
        int[] secondPixels = second.pixels();
        int differences = 0;
        for (int i = 0; i < firstPixels.length; i++) {
            differences += firstPixels[i] == secondPixels[i] ? 0 : 1;
        }
        return differences;
    }
}
