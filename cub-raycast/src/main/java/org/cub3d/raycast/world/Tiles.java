package org.cub3d.raycast.world;

import java.util.Objects;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;

/**
 * The map, a byte for each cell in row order: its character, and a bit that says whether any sprite reaches into it.
 * The map is always closed, so whatever starts in a walkable cell and moves by sides meets a wall before the edge, and
 * needs no bounds of its own.
 */
public final class Tiles {
    /** Floor with nothing on it, which is all that a ray's inner loop has to recognise. */
    public static final byte FLOOR = 0;

    private static final int SYMBOL_BITS = 0x7F;
    private static final int SPRITES_BIT = 0x80;

    /** Edits are remembered by blocks of this many cells. */
    private static final int BLOCK = 64;

    public final Kinds kinds = new Kinds();
    public int width;
    public int height;

    /** May be longer than the map. */
    public byte[] cells = new byte[0];

    private final IdSet editedBlocks = new IdSet();

    void load(Scene scene) {
        kinds.load(scene);
        width = scene.width();
        height = scene.height();
        if (cells.length < width * height) {
            cells = new byte[width * height];
        }
        editedBlocks.clear();
        editedBlocks.reserve(width * height / BLOCK + 1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                cells[index(x, y)] = tileOf(scene.symbol(x, y));
            }
        }
    }

    void reset(Scene scene) {
        for (int i = 0; i < editedBlocks.size(); i++) {
            for (int cell = editedBlocks.get(i) * BLOCK, end = Math.min(width * height, cell + BLOCK);
                    cell < end;
                    cell++) {
                put(cell, scene.symbol(x(cell), y(cell)));
            }
        }
        editedBlocks.clear();
    }

    /** Both have the same scene, and this one has just been reset. */
    void copyEdits(Tiles source) {
        editedBlocks.copyFrom(source.editedBlocks);
        for (int i = 0; i < editedBlocks.size(); i++) {
            for (int cell = editedBlocks.get(i) * BLOCK, end = Math.min(width * height, cell + BLOCK);
                    cell < end;
                    cell++) {
                put(cell, source.kind(cell).symbol);
            }
        }
    }

    void set(int cell, char symbol) {
        editedBlocks.add(cell / BLOCK);
        put(cell, symbol);
    }

    private void put(int cell, char symbol) {
        cells[cell] = (byte) ((cells[cell] & SPRITES_BIT) | tileOf(symbol));
    }

    private static byte tileOf(char symbol) {
        return symbol == Cell.FLOOR.symbol() ? FLOOR : (byte) symbol;
    }

    void markSprites(int cell, boolean any) {
        cells[cell] = (byte) ((cells[cell] & SYMBOL_BITS) | (any ? SPRITES_BIT : 0));
    }

    public boolean hasSprites(int cell) {
        return cells[cell] < 0;
    }

    public Kind kind(int cell) {
        return kinds.of(cells[cell] & SYMBOL_BITS);
    }

    /** Void outside the map. */
    public Kind kind(int x, int y) {
        return contains(x, y) ? kind(index(x, y)) : kinds.of(Cell.VOID.symbol());
    }

    public Cell cell(int x, int y) {
        return Objects.requireNonNull(kind(x, y).cell);
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public int index(int x, int y) {
        return y * width + x;
    }

    public int x(int cell) {
        return cell % width;
    }

    public int y(int cell) {
        return cell / width;
    }

    /** The cell that holds a point, or -1 off the map. */
    public int cellAt(double x, double y) {
        return x >= 0 && x < width && y >= 0 && y < height ? index((int) x, (int) y) : -1;
    }
}
