package org.cub3d.format.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.cub3d.format.DoorShape;

/**
 * A map's characters, a byte each, inside a margin of void one cell wide: every cell has eight neighbours, and the edge
 * needs no rule of its own. A cell is known by its index. A scene's grid never changes.
 */
public final class Grid {
    public static final byte VOID = ' ';
    public static final byte FLOOR = '0';
    public static final byte WALL = '1';

    public static final int MAX_CELLS = 64_000_000;

    public final int width;
    public final int height;
    public final int stride;
    public final byte[] symbols;
    public final Legend legend;

    /** All void. */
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

    /** The same cells, not a copy of them. */
    public Grid readWith(Legend other) {
        return new Grid(width, height, symbols, other);
    }

    /** A copy of a rectangle, which may take in the margin. */
    public Grid cut(int left, int top, int newWidth, int newHeight) {
        Grid part = new Grid(newWidth, newHeight, legend);
        for (int y = 0; y < newHeight; y++) {
            System.arraycopy(symbols, index(left, top + y), part.symbols, part.index(0, y), newWidth);
        }
        return part;
    }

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

    /** What to add to a cell to get each of the four beside it. */
    public int[] sideSteps() {
        return new int[] {-stride, 1, stride, -1};
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public int symbol(int cell) {
        return symbols[cell] & 0xFF;
    }

    /** A character that is not in the legend counts as floor. */
    public Cell cell(int cell) {
        return Objects.requireNonNullElse(legend.cell(symbol(cell)), Cell.FLOOR);
    }

    public boolean hasVoidAtSide(int cell) {
        return symbols[cell - 1] == VOID
                || symbols[cell + 1] == VOID
                || symbols[cell - stride] == VOID
                || symbols[cell + stride] == VOID;
    }

    /** Without its trailing void. */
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

    public CellSet none() {
        return new CellSet(symbols.length, stride);
    }

    /** The cells whose symbol passes a test. */
    public CellSet where(IntPredicate test) {
        int[] passes = new int[256];
        Arrays.setAll(passes, symbol -> test.test(symbol) ? 1 : 0);
        CellSet set = none();
        int cell = 0;
        // Eight at a time, so that the look-ups do not wait for each other.
        for (; cell + Byte.SIZE <= symbols.length; cell += Byte.SIZE) {
            int bits = 0;
            for (int i = 0; i < Byte.SIZE; i++) {
                bits |= passes[symbols[cell + i] & 0xFF] << i;
            }
            set.words[cell >> 6] |= (long) bits << cell;
        }
        for (; cell < symbols.length; cell++) {
            set.words[cell >> 6] |= (long) passes[symbols[cell] & 0xFF] << cell;
        }
        return set;
    }

    public boolean has(char symbol) {
        // Searching a string is vectorised, and a loop over bytes is not.
        return new String(symbols, ISO_8859_1).indexOf(symbol) >= 0;
    }

    public DoorShape doorShape(int door) {
        DoorShape shape = DoorShape.between(cell(door - stride), cell(door + 1), cell(door + stride), cell(door - 1));
        return isSecret(door) ? shape.flush() : shape;
    }

    public boolean isSecret(int door) {
        CellKind kind = legend.kind(symbol(door));
        return kind != null && kind.isSecret();
    }
}
