package org.cub3d.raycast.paint.wall;

/** The runs of columns that no wall covers in one row pair, from left to right. The ground shows in them. */
public final class Gaps {
    private final WallColumns columns;
    private final Slices slices;
    private final int[] starts;
    private final int[] ends;
    private int count;

    public Gaps(WallColumns columns, Slices slices) {
        this.columns = columns;
        this.slices = slices;
        this.starts = new int[columns.maxWidth() / 2 + 1]; // At worst, every other column is a gap.
        this.ends = new int[starts.length];
    }

    /** Finds the gaps of a row pair in which the walls have not yet been painted. */
    public void find(int rowPair) {
        count = 0;
        int endOfLastWall = columns.from();
        for (int i = 0; i < slices.size(); i++) {
            Slice slice = slices.get(i);
            if (columns.covers(slice.nearColumn(), rowPair)) {
                int farBound = slice.farBoundAt(rowPair, columns.rowPairCounts);
                add(endOfLastWall, slice.isFarEndOnRight ? slice.from : farBound);
                endOfLastWall = slice.isFarEndOnRight ? farBound : slice.to;
            }
        }
        add(endOfLastWall, columns.to());
    }

    private void add(int from, int to) {
        if (from < to) {
            starts[count] = from;
            ends[count++] = to;
        }
    }

    public int count() {
        return count;
    }

    /** Returns the first column of a gap. */
    public int from(int gap) {
        return starts[gap];
    }

    /** Returns the column after the last of a gap. */
    public int to(int gap) {
        return ends[gap];
    }
}
