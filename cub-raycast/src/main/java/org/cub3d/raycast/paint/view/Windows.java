package org.cub3d.raycast.paint.view;

/**
 * The rows of one column that nothing covers yet, as separate ranges from top to bottom. Each range is a
 * <em>window</em>.
 */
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

    /** Covers a range of rows, which may be empty. */
    public void cover(int top, int bottom) {
        for (int window = count - 1; window >= 0; window--) {
            int first = Math.max(top, tops[window]);
            int end = Math.min(bottom, bottoms[window]);
            if (first < end) {
                coverWithin(window, first, end);
            }
        }
    }

    /** Covers some rows of one window. It shrinks, closes or, if the rows are in its middle, becomes two. */
    public void coverWithin(int window, int top, int bottom) {
        boolean coversTop = top == tops[window];
        if (coversTop != (bottom == bottoms[window])) {
            tops[window] = coversTop ? bottom : tops[window];
            bottoms[window] = coversTop ? bottoms[window] : top;
        } else if (coversTop) {
            moveTail(window + 1, window);
        } else {
            moveTail(window, window + 1);
            bottoms[window] = top;
            tops[window + 1] = bottom;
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
