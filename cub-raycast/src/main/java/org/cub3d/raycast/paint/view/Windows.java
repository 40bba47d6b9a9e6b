package org.cub3d.raycast.paint.view;

/** The rows of one column that nothing covers yet, as separate ranges from top to bottom. Each range is a <em>window</em>. */
public final class Windows {
    private final int[] tops;
    private final int[] bottoms;
    private int count;

    /** Creates a set that can have every other row of a frame open. */
    public Windows(int maxHeight) {
        tops = new int[maxHeight / 2 + 1];
        bottoms = new int[tops.length];
    }

    /** Opens one range of rows, which may be empty, and nothing else. */
    public Windows open(int top, int bottom) {
        tops[0] = top;
        bottoms[0] = bottom;
        count = top < bottom ? 1 : 0;
        return this;
    }

    public int count() {
        return count;
    }

    /** Returns a window's first row. */
    public int top(int window) {
        return tops[window];
    }

    /** Returns the row after a window's last. */
    public int bottom(int window) {
        return bottoms[window];
    }

    /** Covers a range of rows. A window shrinks, closes or, if the range is in its middle, becomes two. */
    public void cover(int top, int bottom) {
        for (int i = count - 1; i >= 0 && top < bottom; i--) {
            boolean coversTop = top <= tops[i];
            boolean coversBottom = bottom >= bottoms[i];
            if (coversTop && coversBottom) {
                moveTail(i + 1, i);
            } else if (coversTop) {
                tops[i] = Math.max(tops[i], bottom);
            } else if (coversBottom) {
                bottoms[i] = Math.min(bottoms[i], top);
            } else {
                moveTail(i, i + 1);
                bottoms[i] = top;
                tops[i + 1] = bottom;
            }
        }
    }

    private void moveTail(int from, int to) {
        if (from < count) {
            System.arraycopy(tops, from, tops, to, count - from);
            System.arraycopy(bottoms, from, bottoms, to, count - from);
        }
        count += to - from;
    }
}
