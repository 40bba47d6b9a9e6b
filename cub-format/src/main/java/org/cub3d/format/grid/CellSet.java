package org.cub3d.format.grid;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Some cells of a {@link Grid}, a bit each. Unlike a BitSet, no operation on a few cells can scan them all. */
public final class CellSet {
    /** Told of a stretch of one row. The end is exclusive. */
    public interface RunConsumer {
        void accept(int from, int to);
    }

    final long[] words;
    private final int stride;
    private int[] pending = new int[16];

    CellSet(int cells, int stride) {
        this.words = new long[cells / Long.SIZE + 1];
        this.stride = stride;
    }

    public CellSet copy() {
        return empty().or(this);
    }

    public CellSet empty() {
        return new CellSet(words.length * Long.SIZE - 1, stride);
    }

    public boolean has(int cell) {
        return cell >= 0 && cell >> 6 < words.length && (words[cell >> 6] & 1L << cell) != 0;
    }

    public void add(int cell) {
        words[cell >> 6] |= 1L << cell;
    }

    public int size() {
        return Arrays.stream(words).mapToInt(Long::bitCount).sum();
    }

    public CellSet or(CellSet other) {
        Arrays.setAll(words, i -> words[i] | other.words[i]);
        return this;
    }

    public CellSet and(CellSet other) {
        Arrays.setAll(words, i -> words[i] & other.words[i]);
        return this;
    }

    public CellSet without(CellSet other) {
        Arrays.setAll(words, i -> words[i] & ~other.words[i]);
        return this;
    }

    /** The cells that share a side with one of these. */
    public CellSet sides() {
        return empty().orShifted(this, 1).orShifted(this, stride);
    }

    /** The cells that share a corner with one of these. */
    public CellSet corners() {
        return empty().orShifted(this, stride - 1).orShifted(this, stride + 1);
    }

    private CellSet orShifted(CellSet source, int distance) {
        int whole = distance >> 6;
        int part = distance & 63;
        for (int i = 0; i < words.length; i++) {
            words[i] |= source.word(i - whole) << part | source.word(i + whole) >>> part;
            if (part > 0) {
                words[i] |= source.word(i - whole - 1) >>> -part | source.word(i + whole + 1) << -part;
            }
        }
        return this;
    }

    private long word(int index) {
        return index >= 0 && index < words.length ? words[index] : 0;
    }

    /** The first cell at or after one, or -1. */
    public int next(int from) {
        int found = next(from, Integer.MAX_VALUE, 0);
        return has(found) ? found : -1;
    }

    /** The first cell of a range that is in the set, or with {@code flip} all ones, out of it; else past the range. */
    private int next(int from, int limit, long flip) {
        int index = from >> 6;
        long word = (word(index) ^ flip) & -1L << from;
        while (word == 0 && index < words.length && index < limit >> 6) {
            word = word(++index) ^ flip;
        }
        return (index << 6) + Long.numberOfTrailingZeros(word);
    }

    public void forEach(IntConsumer action) {
        for (int cell = next(0); cell >= 0; cell = next(cell + 1)) {
            action.accept(cell);
        }
    }

    /**
     * The one flood fill: takes out the piece that holds a cell, a run at a time, and returns how many cells it had.
     *
     * @param byCorners whether cells that share only a corner are joined
     */
    public int takePiece(int seed, boolean byCorners, RunConsumer taken) {
        int reach = byCorners ? 1 : 0;
        int count = 0;
        int size = 0;
        pending[size++] = seed;
        while (size > 0) {
            int cell = pending[--size];
            if (has(cell)) {
                int from = startOfRun(cell);
                int to = next(cell, Integer.MAX_VALUE, -1);
                removeRun(from, to);
                taken.accept(from, to);
                count += to - from;
                size = pushRuns(from - stride - reach, to - stride + reach, size);
                size = pushRuns(from + stride - reach, to + stride + reach, size);
            }
        }
        return count;
    }

    public int takePiece(int seed, boolean byCorners) {
        return takePiece(seed, byCorners, (from, to) -> {});
    }

    private int pushRuns(int from, int to, int oldSize) {
        int size = oldSize;
        for (int cell = next(Math.max(0, from), to, 0);
                cell < to && has(cell);
                cell = next(next(cell, to, -1), to, 0)) {
            pending = size < pending.length ? pending : Arrays.copyOf(pending, 2 * size);
            pending[size++] = cell;
        }
        return size;
    }

    private int startOfRun(int cell) {
        int index = cell >> 6;
        long outside = ~words[index] & -1L >>> ~cell;
        while (outside == 0) {
            outside = ~word(--index);
        }
        return ((index + 1) << 6) - Long.numberOfLeadingZeros(outside);
    }

    private void removeRun(int from, int to) {
        for (int index = from >> 6; index <= (to - 1) >> 6; index++) {
            words[index] &= ~((index == from >> 6 ? -1L << from : -1L) & (index == (to - 1) >> 6 ? -1L >>> -to : -1L));
        }
    }

    /** The cells of a grid that are not in this set. */
    public CellSet opposite(Grid grid) {
        CellSet others = empty();
        Arrays.setAll(others.words, i -> ~words[i]);
        others.words[words.length - 1] &= (1L << grid.symbols.length) - 1;
        return others;
    }
}
