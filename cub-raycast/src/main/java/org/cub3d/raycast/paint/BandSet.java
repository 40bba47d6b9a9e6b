package org.cub3d.raycast.paint;

import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.WorldState;

/**
 * A band for each thread, of the sort that the current frame needs. Bands are made when first needed, and then kept.
 */
final class BandSet {
    private final WorldState world;
    private final View view;
    private final TextureTable textures;
    private final Painting painting;
    private final Band[] flatBands;
    private final Band[] boxBands;
    private Band[] current;

    // The largest frames that their arrays can hold.
    private int maxFlatWidth;
    private int maxBoxWidth;
    private int maxBoxHeight;

    BandSet(int size, WorldState world, View view, TextureTable textures, Painting painting) {
        this.world = world;
        this.view = view;
        this.textures = textures;
        this.painting = painting;
        this.flatBands = new Band[size];
        this.boxBands = new Band[size];
        this.current = flatBands;
    }

    /**
     * Gets ready for the view's frame, and returns true if the bands are those of the frame before. If memory runs out,
     * the next call starts again.
     */
    boolean prepare() {
        Band before = current[0];
        if (view.isFlat()) {
            prepareFlatBands(view.canvas.width());
        } else {
            prepareBoxBands(Math.max(maxBoxWidth, view.canvas.width()), Math.max(maxBoxHeight, view.canvas.height()));
        }
        return current[0] == before;
    }

    private void prepareFlatBands(int width) {
        for (int i = 0; i < size() && width > maxFlatWidth; i++) {
            flatBands[i] = new FlatBand(world, view, textures, painting, width);
        }
        maxFlatWidth = Math.max(maxFlatWidth, width);
        current = flatBands;
    }

    private void prepareBoxBands(int width, int height) {
        textures.boxes.prepare();
        for (int i = 0; i < size() && (width > maxBoxWidth || height > maxBoxHeight); i++) {
            boxBands[i] = new BoxBand(world, view, textures, width, height);
        }
        maxBoxWidth = width;
        maxBoxHeight = height;
        current = boxBands;
    }

    int size() {
        return flatBands.length;
    }

    Band get(int index) {
        return current[index];
    }
}
