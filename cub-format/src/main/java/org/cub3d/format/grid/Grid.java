package org.cub3d.format.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;

/**
 * The characters of a map, one byte each, in row-major order. A margin of void, one cell wide, surrounds them, so every
 * real cell has eight neighbours and the edge needs no special case. A cell is identified by its {@linkplain #index
 * index}. Once a grid belongs to a scene, it is never changed.
 */
public final class Grid {
    public static final byte VOID = ' ';
    public static final byte FLOOR = '0';
    public static final byte WALL = '1';

    public final int width;
    public final int height;

    /** The difference between the indices of a cell and the one below it. */
    public final int stride;

    public final byte[] symbols;
    public final Legend legend;

    /** Creates a grid that is all void. */
    public Grid(int width, int height, Legend legend) {
        this(width, height, new byte[(width + 2) * (height + 2)], legend);
        Arrays.fill(symbols, VOID);
    }

    private Grid(int width, int height, byte[] symbols, Legend legend) {
        this.width = width;
        this.height = height;
        this.stride = width + 2;
        this.symbols = symbols;
        this.legend = legend;
    }

    public Grid copy() {
        return new Grid(width, height, symbols.clone(), legend);
    }

    /** Returns a grid that shares this one's array, but has another legend. */
    public Grid withLegend(Legend other) {
        return new Grid(width, height, symbols, other);
    }

    /** Returns a copy of a rectangle, which may include the margin. */
    public Grid crop(int left, int top, int newWidth, int newHeight) {
        Grid part = new Grid(newWidth, newHeight, legend);
        for (int y = 0; y < newHeight; y++) {
            System.arraycopy(symbols, index(left, top + y), part.symbols, part.index(0, y), newWidth);
        }
        return part;
    }

    /** Returns the index of a cell in {@link #symbols}. The margin is at -1, and at the width or height. */
    public int index(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    public int x(int cell) {
        return cell % stride - 1;
    }

    public int y(int cell) {
        return cell / stride - 1;
    }

    public int neighbor(int cell, Direction side) {
        return cell + side.dy() * stride + side.dx();
    }

    /** Returns what to add to an index to move north, east, south and west. */
    public int[] sideSteps() {
        return new int[] {-stride, 1, stride, -1};
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public int symbol(int cell) {
        return symbols[cell] & 0xFF;
    }

    /** Returns what is in a cell. A character that is not in the legend counts as floor. */
    public Cell cell(int cell) {
        return Objects.requireNonNullElse(legend.cell(symbol(cell)), Cell.FLOOR);
    }

    /** Returns the mandatory character that can replace an extension's cell without opening the map. */
    public byte mandatorySubstitute(int cell) {
        boolean isBesideVoid = symbols[cell - 1] == VOID
                || symbols[cell + 1] == VOID
                || symbols[cell - stride] == VOID
                || symbols[cell + stride] == VOID;
        return isBesideVoid || cell(cell) == Cell.WALL || legend.hasType(symbol(cell), CellKind.Type.BARS)
                ? WALL
                : FLOOR;
    }

    /** Returns the length of a row without its trailing void. */
    public int rowLength(int y) {
        int length = width;
        while (length > 0 && symbols[index(length - 1, y)] == VOID) {
            length--;
        }
        return length;
    }

    public boolean hasCellsInColumn(int x) {
        return IntStream.range(0, height).anyMatch(y -> symbols[index(x, y)] != VOID);
    }

    public CellSet emptySet() {
        return new CellSet(symbols.length, stride);
    }

    /** Returns the cells whose symbol passes a test. The test is called once for each possible symbol. */
    public CellSet cellsWhere(IntPredicate test) {
        int[] bitBySymbol = new int[256];
        Arrays.setAll(bitBySymbol, symbol -> test.test(symbol) ? 1 : 0);
        CellSet set = emptySet();
        int cell = 0;
        // Eight cells are gathered before each store, so that the CPU can overlap their lookups.
        for (; cell + Byte.SIZE <= symbols.length; cell += Byte.SIZE) {
            int bits = 0;
            for (int i = 0; i < Byte.SIZE; i++) {
                bits |= bitBySymbol[symbols[cell + i] & 0xFF] << i;
            }
            set.words[cell >> 6] |= (long) bits << cell;
        }
        for (; cell < symbols.length; cell++) {
            set.words[cell >> 6] |= (long) bitBySymbol[symbols[cell] & 0xFF] << cell;
        }
        return set;
    }

    public boolean containsSymbol(char symbol) {
        // The JVM vectorises String.indexOf, but not a search loop over bytes.
        return new String(symbols, ISO_8859_1).indexOf(symbol) >= 0;
    }

    /** Returns whether a door is a thin panel that runs along an axis. {@code step} is 1 for x, or the stride for y. */
    public boolean isPanelAlong(int door, int step) {
        return !isSecret(door) && holdsDoor(door - step) && holdsDoor(door + step);
    }

    /** Bars hold a door as walls do. */
    private boolean holdsDoor(int index) {
        CellKind kind = legend.kind(symbol(index));
        return !cell(index).isWalkable() || (kind != null && kind.type() == CellKind.Type.BARS);
    }

    public boolean isSeeThrough(int door) {
        CellKind kind = legend.kind(symbol(door));
        return kind != null && kind.isSeeThrough();
    }

    public boolean isSecret(int door) {
        CellKind kind = legend.kind(symbol(door));
        return kind != null && kind.isSecret();
    }
}
