package org.cub3d.raycast.paint.pixel;

/**
 * The pixels that show one flat surface: a range of rows in each of some adjacent columns. It can hand them out along
 * rows instead, as <em>spans</em>, in the way of Doom's visplanes.
 */
public final class PixelPatch {
    /** Receives the columns that a patch has in one row. */
    public interface SpanPainter {
        void paint(int row, int from, int to);
    }

    public int from;
    public int to;

    // For each column, the patch's first row, and the row after its last. No column is empty.
    public final int[] tops;
    public final int[] bottoms;

    /** For each row, the column at which its unfinished span started. */
    private final int[] spanStarts;

    public PixelPatch(int maxWidth, int maxHeight) {
        tops = new int[maxWidth + PixelLoops.MAX_LANES];
        bottoms = new int[tops.length];
        spanStarts = new int[maxHeight];
    }

    /** Goes from left to right. Only at the patch's outline does a span start or end, so its inside costs nothing. */
    public void forEachSpan(SpanPainter painter) {
        int top = 0;
        int bottom = 0;
        for (int column = from; column < to; column++) {
            int newTop = tops[column];
            int newBottom = bottoms[column];
            if (newTop != top || newBottom != bottom) {
                endSpans(top, Math.min(bottom, newTop), column, painter);
                endSpans(Math.max(top, newBottom), bottom, column, painter);
                startSpans(newTop, Math.min(newBottom, top), column);
                startSpans(Math.max(newTop, bottom), newBottom, column);
                top = newTop;
                bottom = newBottom;
            }
        }
        endSpans(top, bottom, to, painter);
    }

    private void startSpans(int firstRow, int endRow, int column) {
        for (int row = firstRow; row < endRow; row++) {
            spanStarts[row] = column;
        }
    }

    private void endSpans(int firstRow, int endRow, int column, SpanPainter painter) {
        for (int row = firstRow; row < endRow; row++) {
            painter.paint(row, spanStarts[row], column);
        }
    }
}
