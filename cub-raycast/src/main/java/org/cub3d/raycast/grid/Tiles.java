package org.cub3d.raycast.grid;

import org.cub3d.format.Scene;

/**
 * The map, a byte for each cell in row order. A scene is closed, so whatever starts in a walkable cell and moves by
 * sides meets a wall before the edge, and needs no bounds of its own.
 */
public final class Tiles {
    public static final byte FLOOR = 0;
    public static final byte WALL = 1;
    public static final byte SPRITE = 2;
    /** A door is negative: this bit, with its state in the seven below, as {@link Doors} lays it out. */
    static final byte DOOR = Byte.MIN_VALUE;

    public final int width;
    public final int height;
    public final byte[] cells;
    public final int spriteCount;
    public final Doors doors;

    public Tiles(Scene scene) {
        width = scene.width();
        height = scene.height();
        cells = new byte[width * height];
        int sprites = 0;
        int doorCount = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                byte tile = switch (scene.cell(x, y)) {
                    case FLOOR -> FLOOR;
                    case WALL, VOID -> WALL;
                    case SPRITE -> SPRITE;
                    case DOOR -> DOOR;
                };
                cells[index(x, y)] = tile;
                sprites += tile == SPRITE ? 1 : 0;
                doorCount += tile == DOOR ? 1 : 0;
            }
        }
        spriteCount = sprites;
        doors = new Doors(cells, width, doorCount);
    }

    public static boolean isDoor(byte tile) {
        return tile < 0;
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

    /** Whether a body is kept out of a cell. */
    public boolean blocks(int cell) {
        return cells[cell] == WALL || (isDoor(cells[cell]) && !doors.isFullyOpen(cell));
    }

    /** Whether a point is in open air, so that a ray can start there. */
    public boolean isClear(double x, double y) {
        int cell = cellAt(x, y);
        if (cell < 0 || cells[cell] == WALL) {
            return false;
        }
        return !isDoor(cells[cell]) || !doors.encloses(cell, x - (int) x, y - (int) y);
    }
}
