package org.cub3d.format.grid;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A set of cells of a {@link Grid}, stored as one bit per cell index. It is like {@link java.util.BitSet}, but it can
 * shift by a row, and an operation on a few cells never scans the whole set. As in BitSet, {@link #or}, {@link #and}
 * and {@link #andNot} change the set.
 *
 * <p>Java takes the distance of a shift on a {@code long} modulo 64, so {@code 1L << cell} is the cell's bit within its
 * word, and shifting by {@code -n} shifts by {@code 64 - n}.
 */
public final class CellSet {
    /** Which neighbours count as joined. */
    public enum Connectivity {
        SIDES,
        SIDES_AND_CORNERS
    }

    /** Receives a run of consecutive cells in one row. The end is exclusive. */
    public interface RunConsumer {
        void accept(int from, int to);
    }

    // A word is XORed with one of these before it is searched for a set bit.
    private static final long FIND_PRESENT = 0;
    private static final long FIND_ABSENT = -1;

    final long[] words;
    private final int cellCount;
    private final int stride;

    /** The flood fill's stack. It is kept between calls, since a map can have millions of small regions. */
    private int[] seeds = new int[16];

    CellSet(int cellCount, int stride) {
        this.words = new long[cellCount / Long.SIZE + 1];
        this.cellCount = cellCount;
        this.stride = stride;
    }

    public CellSet copy() {
        return emptyCopy().or(this);
    }

    private CellSet emptyCopy() {
        return new CellSet(cellCount, stride);
    }

    /** Returns false for an index that is outside the grid. */
    public boolean contains(int cell) {
        return cell >= 0 && (word(cell >> 6) & 1L << cell) != 0;
    }

    public void add(int cell) {
        words[cell >> 6] |= 1L << cell;
    }

    public int size() {
        return Arrays.stream(words).mapToInt(Long::bitCount).sum();
    }

    public boolean isEmpty() {
        return nextCell(0) < 0;
    }

    public CellSet or(CellSet other) {
        Arrays.setAll(words, i -> words[i] | other.words[i]);
        return this;
    }

    public CellSet and(CellSet other) {
        Arrays.setAll(words, i -> words[i] & other.words[i]);
        return this;
    }

    public CellSet andNot(CellSet other) {
        Arrays.setAll(words, i -> words[i] & ~other.words[i]);
        return this;
    }

    /** Returns a new set of the grid's cells that are not in this one. */
    public CellSet complement() {
        CellSet others = emptyCopy();
        Arrays.setAll(others.words, i -> ~words[i]);
        others.words[words.length - 1] &= (1L << cellCount) - 1;
        return others;
    }

    /** Returns a new set of the cells that share a side with any of these. */
    public CellSet sideNeighbors() {
        return emptyCopy().orShifted(this, 1).orShifted(this, stride);
    }

    /** Returns a new set of the cells that are diagonally next to any of these. */
    public CellSet cornerNeighbors() {
        return emptyCopy().orShifted(this, stride - 1).orShifted(this, stride + 1);
    }

    /** Adds each cell whose index is {@code distance} above or below that of a cell in {@code source}. */
    private CellSet orShifted(CellSet source, int distance) {
        int wholeWords = distance >> 6;
        int bits = distance & 63;
        for (int i = 0; i < words.length; i++) {
            words[i] |= source.word(i - wholeWords) << bits | source.word(i + wholeWords) >>> bits;
            if (bits > 0) {
                words[i] |= source.word(i - wholeWords - 1) >>> -bits | source.word(i + wholeWords + 1) << -bits;
            }
        }
        return this;
    }

    private long word(int index) {
        return index >= 0 && index < words.length ? words[index] : 0;
    }

    /** Returns the first cell of the set at or after an index, or -1. */
    public int nextCell(int from) {
        int found = search(from, Integer.MAX_VALUE, FIND_PRESENT);
        return contains(found) ? found : -1;
    }

    /** Returns the first present or absent cell from an index on. If there is none, returns an index past the range. */
    private int search(int from, int limit, long wanted) {
        int index = from >> 6;
        long word = (word(index) ^ wanted) & -1L << from;
        while (word == 0 && index < words.length && index < limit >> 6) {
            word = word(++index) ^ wanted;
        }
        return (index << 6) + Long.numberOfTrailingZeros(word);
    }

    public void forEach(IntConsumer action) {
        for (int cell = nextCell(0); cell >= 0; cell = nextCell(cell + 1)) {
            action.accept(cell);
        }
    }

    /** Returns a new set of the cells that can be reached from {@code seed} by side steps within this set. */
    public CellSet regionAt(int seed) {
        CellSet others = copy();
        others.removeRegion(seed, Connectivity.SIDES);
        return copy().andNot(others);
    }

    /** Removes the connected region that contains {@code seed}, and returns its size. */
    public int removeRegion(int seed, Connectivity connectivity) {
        return removeRegion(seed, connectivity, (from, to) -> {});
    }

    /** A scanline flood fill, which removes a region and reports each of its runs. Returns the region's size. */
    public int removeRegion(int seed, Connectivity connectivity, RunConsumer removed) {
        int overhang = connectivity == Connectivity.SIDES_AND_CORNERS ? 1 : 0;
        int regionSize = 0;
        int seedCount = 0;
        seeds[seedCount++] = seed;
        while (seedCount > 0) {
            int cell = seeds[--seedCount];
            if (contains(cell)) {
                int from = startOfRun(cell);
                int to = search(cell, Integer.MAX_VALUE, FIND_ABSENT);
                removeRun(from, to);
                removed.accept(from, to);
                regionSize += to - from;
                seedCount = pushSeeds(from - stride - overhang, to - stride + overhang, seedCount);
                seedCount = pushSeeds(from + stride - overhang, to + stride + overhang, seedCount);
            }
        }
        return regionSize;
    }

    /** Pushes one cell of each run that overlaps a range, and returns the new size of the stack. */
    private int pushSeeds(int from, int to, int oldCount) {
        int count = oldCount;
        int cell = search(Math.max(0, from), to, FIND_PRESENT);
        while (cell < to && contains(cell)) {
            seeds = count < seeds.length ? seeds : Arrays.copyOf(seeds, 2 * count);
            seeds[count++] = cell;
            cell = search(search(cell, to, FIND_ABSENT), to, FIND_PRESENT);
        }
        return count;
    }

    private int startOfRun(int cell) {
        int index = cell >> 6;
        long absentBefore = ~words[index] & -1L >>> (63 - cell);
        while (absentBefore == 0) {
            absentBefore = ~word(--index);
        }
        return ((index + 1) << 6) - Long.numberOfLeadingZeros(absentBefore);
    }

    private void removeRun(int from, int to) {
        int firstWord = from >> 6;
        int lastWord = (to - 1) >> 6;
        for (int index = firstWord; index <= lastWord; index++) {
            long fromStart = index == firstWord ? -1L << from : -1L;
            long upToEnd = index == lastWord ? -1L >>> -to : -1L;
            words[index] &= ~(fromStart & upToEnd);
        }
    }
}
