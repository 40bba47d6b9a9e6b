package org.cub3d.raycast.paint.wall;

import java.util.Arrays;
import org.cub3d.raycast.paint.texture.WallTexture;

/** The list of a band's slices, from left to right. The {@link Slice} objects are created in advance and reused. */
public final class Slices {
    private final WallColumns columns;
    private final Slice[] slices;
    private int size;

    public Slices(WallColumns columns) {
        this.columns = columns;
        this.slices = new Slice[columns.maxWidth()];
        WallTexture placeholder = new WallTexture();
        Arrays.setAll(slices, i -> new Slice(placeholder));
    }

    public int size() {
        return size;
    }

    public Slice get(int index) {
        return slices[index];
    }

    void clear() {
        size = 0;
    }

    /** Adds a slice for columns that have already been projected. */
    void add(int from, int to, WallTexture texture, int label) {
        Slice slice = slices[size++];
        slice.from = from;
        slice.to = to;
        slice.isFarEndOnRight = columns.depths[to - 1] > columns.depths[from];
        slice.lastFarBound = slice.isFarEndOnRight ? to : from;
        slice.texture = texture;
        slice.label = label;
        slice.usesNearPainter = false;
    }

    /** Removes the slices that have shrunk to nothing, and keeps the rest in order. */
    public void removeEmpty() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Slice slice = slices[i];
            if (slice.from < slice.to) {
                // A swap, so that the removed object stays in the array for reuse.
                slices[i] = slices[kept];
                slices[kept++] = slice;
            }
        }
        size = kept;
    }
}
