package org.cub3d.raycast.paint.box;

import java.util.Arrays;
import org.cub3d.raycast.paint.view.Occluders;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.view.Windows;

/**
 * The {@link Piece}s of a range of columns. Each column's are in order from near to far, and cover each of its rows once.
 * A piece is linked to the one that shows the same surface in the next column, so each chain is a patch.
 */
public final class Pieces implements Occluders {
    /** An ordinary view has fewer pieces than this in a column, on average. */
    private static final int PIECES_PER_COLUMN = 16;

    private static final int HASH_BITS = 10;

    /** For Fibonacci hashing: 2^64 divided by the golden ratio. */
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final View view;
    private final Piece[] pieces;
    private int size;
    private int from;
    private int to;

    /** For each column, the index of its first piece. One more entry marks the end of the last. */
    private final int[] firstPieces;

    /** A hash table of the latest piece with each key. A collision only splits a patch in two. */
    private final int[] latestByKey = new int[1 << HASH_BITS];

    private final double[] horizonDepths;
    private int horizonRow;

    /** The rows that the column being filled has yet to show. */
    final Windows open;

    private final Windows visibleRows;

    public Pieces(View view, int maxWidth, int maxHeight) {
        this.view = view;
        this.pieces = new Piece[PIECES_PER_COLUMN * maxWidth + maxHeight];
        Arrays.setAll(pieces, i -> new Piece());
        this.firstPieces = new int[maxWidth + 1];
        this.horizonDepths = new double[maxWidth];
        this.open = new Windows(maxHeight);
        this.visibleRows = new Windows(maxHeight);
    }

    /** Forgets every piece. The next column to be filled is the given one. */
    void clear(int firstColumn) {
        size = 0;
        from = firstColumn;
        to = firstColumn;
        firstPieces[from] = 0;
        horizonRow = Math.min(view.canvas.height() - 1, (int) (view.canvas.horizon() + 0.5));
    }

    /** Starts the next column, or returns false if there might be no room for it. A piece has at least one row. */
    boolean startColumn() {
        open.open(0, view.canvas.height());
        return size + view.canvas.height() <= pieces.length;
    }

    void endColumn() {
        firstPieces[++to] = size;
    }

    /** Shows a surface in whichever of some rows are still open. */
    void add(int top, int bottom, BoxPart part, int face, int variant, double depth, double height) {
        if (top >= bottom) {
            return;
        }
        @SuppressWarnings("EnumOrdinal") // Any numbering of the parts would do.
        long key = (long) face << 32 | part.ordinal() << 2 | variant;
        for (int window = 0; window < open.count(); window++) {
            int first = Math.max(top, open.top(window));
            int end = Math.min(bottom, open.bottom(window));
            if (first < end) {
                Piece piece = pieces[size];
                piece.column = to;
                piece.top = first;
                piece.bottom = end;
                piece.part = part;
                piece.face = face;
                piece.variant = variant;
                piece.depth = depth;
                piece.height = height;
                link(piece, key);
                key += 1 << Byte.SIZE;
            }
        }
        open.cover(top, bottom);
    }

    private void link(Piece piece, long key) {
        int slot = (int) ((key * HASH_MULTIPLIER) >>> (Long.SIZE - HASH_BITS));
        Piece left = pieces[latestByKey[slot]];
        piece.startsPatch = latestByKey[slot] >= size || left.column != to - 1 || left.key != key;
        if (!piece.startsPatch) {
            left.next = size;
        }
        piece.key = key;
        piece.next = Piece.NONE;
        latestByKey[slot] = size++;
        if (piece.top <= horizonRow && horizonRow < piece.bottom) {
            horizonDepths[to] = piece.part.isLevel() ? view.depthOfRow(horizonRow, piece.height) : piece.depth;
        }
    }

    /** Returns the first column that has pieces. */
    public int from() {
        return from;
    }

    /** Returns the column after the last. */
    public int to() {
        return to;
    }

    int size() {
        return size;
    }

    Piece get(int index) {
        return pieces[index];
    }

    Piece at(int column, int row) {
        int index = firstPieces[column];
        while (row < pieces[index].top || row >= pieces[index].bottom) {
            index++;
        }
        return pieces[index];
    }

    /** Returns the depth of the pixel just below the horizon. It is kept even when the column's pieces are not. */
    public double depthAtHorizon(int column) {
        return horizonDepths[column];
    }

    @Override
    public Windows visibleRows(int column, double depth, int top, int bottom) {
        visibleRows.open(top, bottom);
        for (int i = firstPieces[column]; i < firstPieces[column + 1] && visibleRows.count() > 0; i++) {
            Piece piece = pieces[i];
            if (piece.depth > depth) {
                break;
            }
            if (piece.top >= bottom || piece.bottom <= top) {
                continue;
            }
            if (piece.part.isUpright()) {
                visibleRows.cover(piece.top, piece.bottom);
            } else if (piece.height < view.eye()) {
                visibleRows.cover(
                        Math.max(piece.top, view.rowAt(piece.height, view.focalLength() / depth)), piece.bottom);
            } else {
                visibleRows.cover(
                        piece.top, Math.min(piece.bottom, view.rowAt(piece.height, view.focalLength() / depth)));
            }
        }
        return visibleRows;
    }
}
