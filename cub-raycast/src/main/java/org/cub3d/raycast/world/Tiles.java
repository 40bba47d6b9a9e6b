package org.cub3d.raycast.world;

import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;

/**
 * The tile map: one byte for each cell, row by row. The low seven bits are the cell's character, except that floor
 * of every kind is stored as 0. The top bit says whether any sprite overlaps the cell. If the scene has kinds of floor,
 * a second array says which lies in each cell, so rays cross them all as fast as plain floor.
 *
 * <p>The map is always closed. Anything that starts in a walkable cell and moves north, south, east or west meets a
 * wall before the edge, so rays and bodies need no bounds checks of their own.
 */
public final class Tiles {
    /** The byte for floor with no sprite on it. A ray's inner loop only has to compare each tile with this. */
    public static final byte FLOOR = 0;

    /** What {@link #cellAt} returns for a point that is not on the map. */
    public static final int OFF_MAP = -1;

    private static final Direction[] SIDES = Direction.values();
    private static final int SYMBOL_MASK = 0x7F;
    private static final int HAS_SPRITES_BIT = 0x80;

    /** Edits are recorded by blocks of this many cells, so that a reset or a copy visits only those blocks. */
    private static final int BLOCK_SIZE = 64;

    // A save has these in place of a character, so that it does not bring back a look that the level has since changed.
    private static final char AS_IN_LEVEL = Kind.NONE;
    private static final char AS_ITS_KIND_SAYS = 1;

    public final Kinds kinds = new Kinds();

    /** The kind of each cell now. */
    final IntFunction<Kind> currentMap = this::kind;

    /** The kind of each cell in the scene, before any edits. */
    final IntFunction<Kind> initialMap = this::initialKind;

    private final IntFunction<Kind> currentFloors = this::floor;
    private final IntFunction<Kind> initialFloors = this::initialFloor;

    private final SparseIntSet editedBlocks = new SparseIntSet();
    private Scene scene;
    private int width;
    private int height;
    private byte[] bytes = new byte[0];
    private byte[] floors = new byte[0];
    private long obstacleEditCount;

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
        if (kinds.hasFloors() && floors.length < width * height) {
            floors = new byte[width * height];
        }
        editedBlocks.clear();
        editedBlocks.reserve(width * height / BLOCK_SIZE + 1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                bytes[index(x, y)] = encode(scene.symbol(x, y));
                if (kinds.hasFloors()) {
                    floors[index(x, y)] = (byte) scene.floor(x, y);
                }
            }
        }
    }

    /** Undoes every edit. */
    void reset() {
        fillEditedBlocksFrom(initialMap, initialFloors);
        editedBlocks.clear();
    }

    /** Makes this map equal to another that was loaded from the same scene. */
    void copyFrom(Tiles source) {
        reset();
        editedBlocks.copyFrom(source.editedBlocks);
        fillEditedBlocksFrom(source.currentMap, source.currentFloors);
    }

    private void fillEditedBlocksFrom(IntFunction<Kind> map, IntFunction<Kind> floorMap) {
        for (int i = 0; i < editedBlocks.size(); i++) {
            int start = editedBlocks.get(i) * BLOCK_SIZE;
            int end = Math.min(width * height, start + BLOCK_SIZE);
            for (int cell = start; cell < end; cell++) {
                writeSymbol(cell, map.apply(cell).symbol);
                if (kinds.hasFloors()) {
                    floors[cell] = (byte) floorMap.apply(cell).symbol;
                }
            }
        }
    }

    void transfer(Archive archive) {
        editedBlocks.transfer(archive, width * height / BLOCK_SIZE + 1);
        for (int i = 0; i < editedBlocks.size(); i++) {
            int start = editedBlocks.get(i) * BLOCK_SIZE;
            for (int cell = start; cell < Math.min(width * height, start + BLOCK_SIZE); cell++) {
                transferSymbol(archive, cell);
                if (archive.version() >= 2 || kinds.hasFloors()) {
                    transferFloor(archive, cell);
                }
            }
        }
        for (int i = 0; i < editedBlocks.size(); i++) {
            int start = editedBlocks.get(i) * BLOCK_SIZE;
            for (int cell = start; cell < Math.min(width * height, start + BLOCK_SIZE); cell++) {
                Archive.require(!wouldOpenMap(x(cell), y(cell), kind(cell)), "the map is open");
            }
        }
    }

    /** Returns the characters of the cells and floors that differ from the scene's. */
    BitSet placedSymbols() {
        BitSet placed = new BitSet();
        for (int i = 0; i < editedBlocks.size(); i++) {
            int start = editedBlocks.get(i) * BLOCK_SIZE;
            for (int cell = start; cell < Math.min(width * height, start + BLOCK_SIZE); cell++) {
                if (kind(cell) != initialKind(cell)) {
                    placed.set(kind(cell).symbol);
                }
                if (floor(cell) != initialFloor(cell)) {
                    placed.set(floor(cell).symbol);
                }
            }
        }
        return placed;
    }

    private void transferSymbol(Archive archive, int cell) {
        char own = kind(cell).symbol;
        char symbol = archive.symbol(encode(own) == encode(initialKind(cell).symbol) ? AS_IN_LEVEL : own);
        if (symbol != AS_IN_LEVEL) {
            Archive.require(kinds.isDefined(symbol), "a cell is of an unknown kind");
            writeSymbol(cell, symbol);
        }
    }

    private void transferFloor(Archive archive, int cell) {
        char own = floor(cell).symbol;
        char unlessInLevel = own == kind(cell).floor ? AS_ITS_KIND_SAYS : own;
        char saved = archive.symbol(own == initialFloor(cell).symbol ? AS_IN_LEVEL : unlessInLevel);
        char floor = saved == AS_ITS_KIND_SAYS ? kind(cell).floor : saved;
        if (floor != AS_IN_LEVEL) {
            Archive.require(kinds.of(floor).isFloor(), "a floor is of an unknown kind");
            if (kinds.hasFloors()) {
                floors[cell] = (byte) floor;
            }
        }
    }

    /** A map is open if a walkable cell lies beside the void. */
    boolean wouldOpenMap(int x, int y, Kind kind) {
        for (Direction side : SIDES) {
            Kind neighbor = kind(x + side.dx(), y + side.dy());
            if ((neighbor.type == Cell.VOID && !kind.stopsRays) || (kind.type == Cell.VOID && !neighbor.stopsRays)) {
                return true;
            }
        }
        return false;
    }

    /** Returns how many times {@link #set} has added or removed something that can block bodies. */
    long obstacleEditCount() {
        return obstacleEditCount;
    }

    /** Changes a cell's character, and records the edit. */
    void set(int cell, char symbol) {
        obstacleEditCount += kind(cell).blocksBodies || kinds.of(symbol).blocksBodies ? 1 : 0;
        editedBlocks.add(cell / BLOCK_SIZE);
        writeSymbol(cell, symbol);
    }

    /** Changes the floor of a cell, and records the edit. */
    void setFloor(int cell, char symbol) {
        if (kinds.hasFloors()) {
            editedBlocks.add(cell / BLOCK_SIZE);
            floors[cell] = (byte) symbol;
        }
    }

    private void writeSymbol(int cell, char symbol) {
        bytes[cell] = (byte) ((bytes[cell] & HAS_SPRITES_BIT) | encode(symbol));
    }

    private byte encode(char symbol) {
        return kinds.of(symbol).isFloor() ? FLOOR : (byte) symbol;
    }

    void setHasSprites(int cell, boolean hasSprites) {
        bytes[cell] = (byte) ((bytes[cell] & SYMBOL_MASK) | (hasSprites ? HAS_SPRITES_BIT : 0));
    }

    public boolean hasSprites(int cell) {
        return bytes[cell] < 0; // The top bit of a byte is its sign.
    }

    /** Returns the kind of a cell. Every floor counts as plain floor here, and {@link #floor} tells them apart. */
    public Kind kind(int cell) {
        return kinds.of(bytes[cell] & SYMBOL_MASK);
    }

    /** Returns the kind of a cell, which is the void anywhere outside the map. */
    public Kind kind(int x, int y) {
        return contains(x, y) ? kind(index(x, y)) : kinds.of(Cell.VOID.symbol());
    }

    /** Returns the floor of a cell, whatever stands on it. */
    public Kind floor(int cell) {
        return kinds.of(kinds.hasFloors() ? floors[cell] : FLOOR);
    }

    /** Returns true if the bars in a cell run from west to east, and false if they run from north to south. */
    public boolean barsRunEast(int cell) {
        return holdsBars(cell - 1) + holdsBars(cell + 1) >= holdsBars(cell - width) + holdsBars(cell + width);
    }

    /** Returns 1 for a cell that neighbouring bars would line up with, and otherwise 0. */
    private int holdsBars(int cell) {
        return kind(cell).stopsRays || kind(cell).isBars ? 1 : 0;
    }

    private Kind initialFloor(int cell) {
        return kinds.of(scene.floor(x(cell), y(cell)));
    }

    private Kind initialKind(int cell) {
        return kinds.of(scene.symbol(x(cell), y(cell)));
    }

    /** Counts the cells whose kind passes a test. */
    int count(Predicate<Kind> test) {
        int count = 0;
        for (int cell = 0; cell < width * height; cell++) {
            count += test.test(kind(cell)) ? 1 : 0;
        }
        return count;
    }

    Scene scene() {
        return scene;
    }

    public int height() {
        return height;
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
