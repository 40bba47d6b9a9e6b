package org.cub3d.raycast.paint.sprite;

import java.util.Arrays;
import org.cub3d.raycast.paint.pixel.FogBlender;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;

/**
 * The extra work for a sprite that stands in the world: adding fog, and writing its depth and label. An overlay, such
 * as the weapon, needs none of it.
 */
final class DepthEffects {
    private final View view;
    private final Canvas canvas;
    private final FogBlender fog;

    // The sprite that is being painted.
    private float depth;
    private int label;
    private int visibility;

    DepthEffects(View view) {
        this.view = view;
        this.canvas = view.canvas;
        this.fog = view.fog;
    }

    void use(double spriteDepth, int spriteLabel) {
        depth = (float) spriteDepth;
        label = spriteLabel;
        visibility = fog.visibility(spriteDepth);
    }

    void addFog(int[] row, int from, int to) {
        if (visibility < FogBlender.FULLY_VISIBLE) {
            ScalarLoops.addFog(row, fog.color(), visibility, from, to);
        }
    }

    /** Writes the depth and the label, if they are wanted, to a range of indices in the frame. */
    void writeDepthAndLabel(int from, int to) {
        float[] depths = canvas.depths();
        if (depths != null) {
            Arrays.fill(depths, from, to, depth);
        }
        int[] labels = canvas.labels();
        if (labels != null) {
            Arrays.fill(labels, from, to, label);
        }
    }

    PixelLoops loops() {
        return view.loops();
    }
}
