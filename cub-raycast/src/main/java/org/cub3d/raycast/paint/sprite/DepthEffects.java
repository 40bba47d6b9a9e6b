package org.cub3d.raycast.paint.sprite;

import org.cub3d.raycast.Labels;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.ScalarLight;
import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.paint.pixel.Tint;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.SpriteState;

/**
 * The extra work for a sprite that stands in the world: adding light and fog, and writing its depth and label. An
 * overlay, such as the weapon, needs none of it.
 */
final class DepthEffects {
    private final View view;
    private final Canvas canvas;
    private final FogVisibility fog;
    private final CellLight light;

    // The sprite that is being painted.
    private float depth;
    private int label;
    private int visibility;
    private int tint;

    DepthEffects(View view, CellLight light) {
        this.light = light;
        this.view = view;
        this.canvas = view.canvas;
        this.fog = view.fog;
    }

    void use(SpriteState sprite, double spriteDepth) {
        depth = (float) spriteDepth;
        label = Labels.ofSprite(sprite.id());
        visibility = fog.visibility(spriteDepth);
        tint = Tint.ofFullLight(visibility);
        if (view.isLit() && !sprite.isLamp()) {
            light.moveTo((int) sprite.x(), (int) sprite.y());
            tint = light.tintAt(sprite.x(), sprite.y(), visibility);
        }
        if (sprite.isReeling()) {
            tint = Tint.of(visibility, visibility / 4, visibility / 4); // Red, and bright enough to see in the dark.
        }
    }

    void addLightAndFog(int[] row, int from, int to) {
        if (tint != Tint.ofFullLight(visibility)) {
            ScalarLight.tint(row, tint, fog.color(), visibility, from, to);
        } else if (visibility < FogVisibility.FULLY_VISIBLE) {
            ScalarLoops.addFog(row, fog.color(), visibility, from, to);
        }
    }

    /** Writes the depth and the label, if they are wanted, to a range of indices in the frame. */
    void writeDepthAndLabel(int from, int to) {
        canvas.writeDepthAndLabel(from, to, depth, label);
    }

    PixelLoops loops() {
        return view.loops();
    }
}
