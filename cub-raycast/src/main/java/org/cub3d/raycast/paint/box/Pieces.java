package org.cub3d.raycast.paint.box;

import java.util.Arrays;
import org.cub3d.raycast.paint.pixel.PixelPatch;
import org.cub3d.raycast.paint.view.Occluders;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.view.Windows;

/**
 * The <em>pieces</em> of a range of columns. A piece is the rows of one column that show one surface. Each column's are
 * in order from near to far, and cover each of its rows once. A frame has tens of thousands, so they are kept in
 * parallel arrays.
 */
public final class Pieces implements Occluders {
    // An ordinary view has fewer than these for each column, on average.
    private static final int PIECES_PER_COLUMN = 48;
    private static final int PATCHES_PER_COLUMN = 3;

    private static final int HASH_BITS = 10;

    /** For Fibonacci hashing: 2^64 divided by the golden ratio. */
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final View view;

    // Indexed by piece. No frame has more rows than a char can count.
    private final char[] tops;
    private final char[] bottoms;
    private final int[] patchNumbers;

    /** The depth of an upright part, or of the near edge of a level one. */
    private final double[] depths;

    /** The piece of the same patch in the next column. */
    private final int[] nextPieces;

    private int size;

    private final BoxPatch[] patches;
    private int patchCount;

    /** A hash table of the latest patch with each key. A collision only splits a patch in two. */
    private final int[] latestByKey = new int[1 << HASH_BITS];

    private int from;
    private int to;

    /** For each column, the index of its first piece. One more entry marks the end of the last. */
    private final int[] firstPieces;

    private final double[] horizonDepths;
    private int horizonRow;

    /** The rows that the column being filled has yet to show. */
    final Windows open;

    private final Windows visibleRows;

    public Pieces(View view, int maxWidth, int maxHeight) {
        this.view = view;
        int capacity = PIECES_PER_COLUMN * maxWidth + maxHeight;
        this.tops = new char[capacity];
        this.bottoms = new char[capacity];
        this.patchNumbers = new int[capacity];
        this.depths = new double[capacity];
        this.nextPieces = new int[capacity];
        this.patches = new BoxPatch[PATCHES_PER_COLUMN * maxWidth + maxHeight];
        Arrays.setAll(patches, i -> new BoxPatch());
        this.firstPieces = new int[maxWidth + 1];
        this.horizonDepths = new double[maxWidth];
        this.open = new Windows(maxHeight);
        this.visibleRows = new Windows(maxHeight);
    }

    /** Forgets every piece. The next column to be filled is the given one. */
    void clear(int firstColumn) {
        size = 0;
        patchCount = 0;
        from = firstColumn;
        to = firstColumn;
        firstPieces[from] = 0;
        horizonRow = Math.min(view.canvas.height() - 1, (int) (view.canvas.horizon() + 0.5));
    }

    /** Starts the next column, or returns false if there might be no room for it. A piece has at least one row. */
    boolean startColumn() {
        int height = view.canvas.height();
        open.open(0, height);
        return size + height <= tops.length && patchCount + height <= patches.length;
    }

    void endColumn() {
        firstPieces[++to] = size;
        int piece = pieceAt(to - 1, horizonRow);
        BoxPatch patch = patches[patchNumbers[piece]];
        horizonDepths[to - 1] = patch.part.isLevel() ? view.depthOfRow(horizonRow, patch.height) : depths[piece];
    }

    /** Shows a surface in whichever of some rows are still open. */
    void add(int top, int bottom, BoxPart part, int face, int variant, double depth, double height) {
        // From the bottom up, because covering a window moves only those below it.
        for (int window = open.count() - 1; window >= 0; window--) {
            int first = Math.max(top, open.top(window));
            int end = Math.min(bottom, open.bottom(window));
            if (first < end) {
                tops[size] = (char) first;
                bottoms[size] = (char) end;
                depths[size] = depth;
                joinPatch(part, face, variant, height, window);
                open.coverWithin(window, first, end);
            }
        }
    }

    /** Ends a piece, by adding it to the patch that the same surface has in the last column, or to a new one. */
    private void joinPatch(BoxPart part, int face, int variant, double height, int window) {
        @SuppressWarnings("EnumOrdinal") // Any numbering of the parts would do.
        long key = (long) face << 32 | window << 8 | part.ordinal() << 2 | variant;
        int slot = (int) ((key * HASH_MULTIPLIER) >>> (Long.SIZE - HASH_BITS));
        BoxPatch patch = patches[latestByKey[slot]];
        if (latestByKey[slot] < patchCount && patch.key == key && patch.to == to) {
            nextPieces[patch.lastPiece] = size;
        } else {
            latestByKey[slot] = patchCount;
            patch = patches[patchCount++];
            patch.part = part;
            patch.face = face;
            patch.variant = variant;
            patch.height = height;
            patch.key = key;
            patch.from = to;
            patch.firstPiece = size;
        }
        patch.to = to + 1;
        patch.lastPiece = size;
        patchNumbers[size++] = latestByKey[slot];
    }

    /** Returns the first column that has pieces. */
    public int from() {
        return from;
    }

    /** Returns the column after the last. */
    public int to() {
        return to;
    }

    int patchCount() {
        return patchCount;
    }

    BoxPatch patch(int number) {
        return patches[number];
    }

    /** Copies the rows and the depths of a patch's pieces to arrays that are indexed by column. */
    void gather(BoxPatch patch, PixelPatch pixels, double[] depthsByColumn) {
        pixels.from = patch.from;
        pixels.to = patch.to;
        int piece = patch.firstPiece;
        for (int column = patch.from; column < patch.to; column++) {
            pixels.tops[column] = tops[piece];
            pixels.bottoms[column] = bottoms[piece];
            depthsByColumn[column] = depths[piece];
            piece = nextPieces[piece];
        }
    }

    BoxPatch patchAt(int column, int row) {
        return patches[patchNumbers[pieceAt(column, row)]];
    }

    /** Searches from the far end, where the horizon usually is. */
    private int pieceAt(int column, int row) {
        int piece = firstPieces[column + 1] - 1;
        while (row < tops[piece] || row >= bottoms[piece]) {
            piece--;
        }
        return piece;
    }

    /** Returns the depth of the pixel just below the horizon. It is kept even when the column's pieces are not. */
    public double depthAtHorizon(int column) {
        return horizonDepths[column];
    }

    @Override
    public Windows visibleRows(int column, double depth, int top, int bottom) {
        visibleRows.open(top, bottom);
        for (int piece = firstPieces[column]; piece < firstPieces[column + 1] && depths[piece] <= depth; piece++) {
            if (tops[piece] < bottom && bottoms[piece] > top) {
                hideBehind(piece, depth);
            }
        }
        return visibleRows;
    }

    /** A floor or a ceiling hides only with its part that is nearer than the depth. */
    private void hideBehind(int piece, double depth) {
        BoxPatch patch = patches[patchNumbers[piece]];
        int top = tops[piece];
        int bottom = bottoms[piece];
        if (patch.part.isLevel()) {
            int row = view.rowAt(patch.height, view.focalLength() / depth);
            top = patch.height < view.eye() ? Math.max(top, row) : top;
            bottom = patch.height < view.eye() ? bottom : Math.min(bottom, row);
        }
        visibleRows.cover(top, bottom);
    }
}
