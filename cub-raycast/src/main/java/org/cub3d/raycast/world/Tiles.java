package org.cub3d.raycast.world;

import java.util.function.IntFunction;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;

/**
 * The tile map: one byte for each cell, row by row. The low seven bits are the cell's character, except that floor
 * is stored as 0. The top bit says whether any sprite overlaps the cell.
 *
 * <p>The map is always closed. Anything that starts in a walkable cell and moves north, south, east or west meets a
 * wall before the edge, so rays and bodies need no bounds checks of their own.
 */
public final class Tiles {
    /** The byte for floor with no sprite on it. A ray's inner loop only has to compare each tile with this. */
    public static final byte FLOOR = 0;

    /** What {@link #cellAt} returns for a point that is not on the map. */
    public static final int OFF_MAP = -1;

    private static final int SYMBOL_MASK = 0x7F;
    private static final int HAS_SPRITES_BIT = 0x80;

    /** Edits are recorded by blocks of this many cells, so that a reset or a copy visits only those blocks. */
    private static final int BLOCK_SIZE = 64;

    public final Kinds kinds = new Kinds();

    /** The kind of each cell now. */
    final IntFunction<Kind> currentMap = this::kind;

    /** The kind of each cell in the scene, before any edits. */
    final IntFunction<Kind> initialMap = this::initialKind;

    private final SparseIntSet editedBlocks = new SparseIntSet();
    private Scene scene;
    private int width;
    private int height;
    private byte[] bytes = new byte[0];

    Tiles(Scene scene) {
        this.scene = scene;
        load(scene);
    }

    void load(Scene newScene) {
        scene = newScene;
        kinds.load(scene);
        width = scene.width();
        height = scene.height();
        if (bytes.length < width * height) {
            bytes = new byte[width * height];
        }
        editedBlocks.clear();
        editedBlocks.reserve(width * height / BLOCK_SIZE + 1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                bytes[index(x, y)] = encode(scene.symbol(x, y));
            }
        }
    }

    /** Undoes every edit. */
    void reset() {
        fillEditedBlocksFrom(initialMap);
        editedBlocks.clear();
    }

    /** Makes this map equal to another that was loaded from the same scene. */
    void copyFrom(Tiles source) {
        reset();
        editedBlocks.copyFrom(source.editedBlocks);
        fillEditedBlocksFrom(source.currentMap);
    }

    private void fillEditedBlocksFrom(IntFunction<Kind> map) {
        for (int i = 0; i < editedBlocks.size(); i++) {
            int start = editedBlocks.get(i) * BLOCK_SIZE;
            int end = Math.min(width * height, start + BLOCK_SIZE);
            for (int cell = start; cell < end; cell++) {
                writeSymbol(cell, map.apply(cell).symbol);
            }
        }
    }

    /** Changes a cell's character, and records the edit. */
    void set(int cell, char symbol) {
        editedBlocks.add(cell / BLOCK_SIZE);
        writeSymbol(cell, symbol);
    }

    private void writeSymbol(int cell, char symbol) {
        bytes[cell] = (byte) ((bytes[cell] & HAS_SPRITES_BIT) | encode(symbol));
    }

    private static byte encode(char symbol) {
        return symbol == Cell.FLOOR.symbol() ? FLOOR : (byte) symbol;
    }

    void setHasSprites(int cell, boolean hasSprites) {
        bytes[cell] = (byte) ((bytes[cell] & SYMBOL_MASK) | (hasSprites ? HAS_SPRITES_BIT : 0));
    }

    public boolean hasSprites(int cell) {
        return bytes[cell] < 0; // The top bit of a byte is its sign.
    }

    public Kind kind(int cell) {
        return kinds.of(bytes[cell] & SYMBOL_MASK);
    }

    /** Returns the kind of a cell, which is the void anywhere outside the map. */
    public Kind kind(int x, int y) {
        return contains(x, y) ? kind(index(x, y)) : kinds.of(Cell.VOID.symbol());
    }

    private Kind initialKind(int cell) {
        return kinds.of(scene.symbol(x(cell), y(cell)));
    }

    /** Counts the cells of one type. */
    int count(Cell type) {
        int count = 0;
        for (int cell = 0; cell < width * height; cell++) {
            count += kind(cell).type == type ? 1 : 0;
        }
        return count;
    }

    Scene scene() {
        return scene;
    }

    public int width() {
        return width;
    }

    /** Returns the array itself, for reading in a hot loop. It may be longer than the map. */
    public byte[] bytes() {
        return bytes;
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

    /** Returns the cell that contains a point, or {@link #OFF_MAP}. */
    public int cellAt(double x, double y) {
        return x >= 0 && x < width && y >= 0 && y < height ? index((int) x, (int) y) : OFF_MAP;
    }
}
