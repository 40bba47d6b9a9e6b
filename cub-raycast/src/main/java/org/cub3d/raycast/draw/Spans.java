package org.cub3d.raycast.draw;

/** Paints far walls, whose texels are about as small as pixels, by sampling every pixel of a run. */
final class Spans {
    private final WallAtlas atlas;
    private final Columns columns;
    private final int[] indices;

    Spans(WallAtlas atlas, Columns columns) {
        this.atlas = atlas;
        this.columns = columns;
        this.indices = new int[columns.rows.length];
    }

    /** Two loops beat one: the JIT vectorises the first, and cannot vectorise the second. */
    void paint(int row, int from, int to, int[] lower, int[] upper) {
        int[] strip = columns.strip;
        int[] start = columns.start;
        int[] step = columns.step;
        int[] indices = this.indices;
        int fractionBits = atlas.fractionBits;
        for (int column = from; column < to; column++) {
            indices[column] = strip[column] + ((start[column] + row * step[column]) >> fractionBits);
        }
        Pair.lookUp(atlas.pairs, indices, from, to, lower, upper);
    }
}
