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
 * The extra work for a sprite that stands in the world: hiding parts of it, adding light and fog, and writing its depth
 * and label. An overlay, such as the weapon, needs none of it.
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

    // For each column, the first row in which the sprite shows, and the row after the last.
    final int[] tops;
    final int[] bottoms;

    // The rows that show in any of the columns being painted, and those that show in all of them.
    int firstRow;
    int endRow;
    private int firstWholeRow;
    private int endWholeRow;

    DepthEffects(View view, CellLight light, int maxWidth) {
        this.tops = new int[maxWidth];
        this.bottoms = new int[maxWidth];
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

    /** Gets ready to paint a range of columns, whose tops and bottoms have been set. */
    void clipTo(int from, int to) {
        firstRow = tops[from];
        firstWholeRow = firstRow;
        endRow = bottoms[from];
        endWholeRow = endRow;
        for (int column = from + 1; column < to; column++) {
            firstRow = Math.min(firstRow, tops[column]);
            firstWholeRow = Math.max(firstWholeRow, tops[column]);
            endRow = Math.max(endRow, bottoms[column]);
            endWholeRow = Math.min(endWholeRow, bottoms[column]);
        }
    }

    boolean showsAllOf(int row) {
        return row >= firstWholeRow && row < endWholeRow;
    }

    boolean shows(int column, int row) {
        return row >= tops[column] && row < bottoms[column];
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
