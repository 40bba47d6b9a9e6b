package org.cub3d.raycast.draw;

/** Paints far walls, whose texels are about as small as pixels, by sampling every pixel of a run. */
final class Spans {
    private final WallAtlas atlas;
    private final Columns columns;
    private final int[] indices;

    Spans(WallAtlas atlas, Columns columns, Capacity capacity) {
        this.atlas = atlas;
        this.columns = columns;
        this.indices = new int[capacity.frameWidth()];
    }

    /** Indices first and look-ups after: the JIT vectorises this loop, and could not if it held the look-up. */
    void paint(Row row, int from, int to) {
        int number = row.number;
        int fractionBits = atlas.fractionBits;
        for (int column = from; column < to; column++) {
            indices[column] = columns.texelIndex(column, number, fractionBits);
        }
        Pair.lookUp(atlas.pairs, indices, from, to, row.pixels, row.upperLine, row.lowerLine);
    }
}
