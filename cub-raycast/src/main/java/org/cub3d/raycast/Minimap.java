package org.cub3d.raycast;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.raycast.grid.Compass;
import org.cub3d.raycast.grid.Tiles;

/**
 * Draws the cells round a camera in the top left corner of a frame, north up, with an arrow for the camera. It costs
 * the same on a map of any size. One thread may use it at a time.
 */
public final class Minimap {
    static final int VOID = 0xFF101018;
    static final int WALL = 0xFFB8B0A0;
    static final int FLOOR = 0xFF383844;
    static final int DOOR = 0xFFE09020;
    static final int PLAYER = 0xFF40E0FF;

    private static final int CELLS_ACROSS = 19;
    /** The share of the frame's shorter side that it takes. */
    private static final double SHARE = 0.28;

    private static final int FEWEST_PIXELS_PER_CELL = 2;
    /** A door's panel, which has no thickness, is drawn this thick, in cells. */
    private static final double PANEL = 0.4;
    /** From the camera to the arrow's tip, in cells. */
    private static final double ARROW = 0.9;

    private final World world;
    private Frame frame = Frame.allocate(1, 1);
    private int pixelsPerCell;
    private int margin;
    private int side;
    /** The pixel at which the map's corner would be drawn. */
    private long originX;

    private long originY;

    private Minimap(World world) {
        this.world = world;
    }

    /**
     * Makes a minimap.
     *
     * @param world what it shows
     * @return the minimap
     */
    public static Minimap of(World world) {
        return new Minimap(world);
    }

    /**
     * Draws the minimap, without allocating. A frame under 44 pixels a side has no room for it, and is left alone.
     *
     * @param camera what to centre on
     * @param frame what to draw over
     * @throws IllegalArgumentException if the camera's position is not {@linkplain World#isClear clear}
     */
    public void draw(Camera camera, Frame frame) {
        world.requireClear(camera.x(), camera.y());
        int shorter = Math.min(frame.width(), frame.height());
        this.frame = frame;
        pixelsPerCell = Math.max(FEWEST_PIXELS_PER_CELL, (int) (shorter * SHARE / CELLS_ACROSS));
        margin = pixelsPerCell + 1;
        side = pixelsPerCell * CELLS_ACROSS;
        if (side + 2 * margin > shorter) {
            return;
        }
        originX = margin + side / 2 - Math.round(camera.x() * pixelsPerCell);
        originY = margin + side / 2 - Math.round(camera.y() * pixelsPerCell);
        fillPixels(margin - 1, margin - 1, margin + side + 1, margin + side + 1, WALL);
        int reach = CELLS_ACROSS / 2 + 1;
        for (int y = (int) camera.y() - reach; y <= (int) camera.y() + reach; y++) {
            for (int x = (int) camera.x() - reach; x <= (int) camera.x() + reach; x++) {
                drawCell(x, y);
            }
        }
        drawArrow(camera.heading());
    }

    private void drawCell(int x, int y) {
        Cell cell = world.scene().cell(x, y);
        fillCells(x, y, x + 1, y + 1, cell.isWalkable() ? FLOOR : cell == Cell.WALL ? WALL : VOID);
        if (cell == Cell.DOOR) {
            Tiles tiles = world.tiles();
            int door = tiles.index(x, y);
            double right = tiles.doors.max(door, true);
            double bottom = tiles.doors.max(door, false);
            // Thickening also leaves a stub of an open door in sight.
            fillCells(
                    x + Math.max(0, tiles.doors.min(door, true) - PANEL / 2),
                    y + Math.max(0, tiles.doors.min(door, false) - PANEL / 2),
                    x + Math.min(1, right + PANEL / 2),
                    y + Math.min(1, bottom + PANEL / 2),
                    DOOR);
        }
    }

    private void drawArrow(double heading) {
        double east = Compass.east(heading);
        double south = Compass.south(heading);
        double tip = ARROW * pixelsPerCell;
        int centre = margin + side / 2;
        for (int down = -pixelsPerCell; down <= pixelsPerCell; down++) {
            for (int across = -pixelsPerCell; across <= pixelsPerCell; across++) {
                double ahead = across * east + down * south;
                double aside = Math.abs(down * east - across * south);
                // A triangle, with a notch in its back.
                if (aside <= 0.4 * (tip - ahead) && ahead >= -0.25 * tip - 0.6 * aside) {
                    frame.pixels()[(centre + down) * frame.width() + centre + across] = PLAYER;
                }
            }
        }
    }

    private void fillCells(double left, double top, double right, double bottom, int color) {
        fillPixels(
                toPixel(originX, left),
                toPixel(originY, top),
                toPixel(originX, right),
                toPixel(originY, bottom),
                color);
    }

    private int toPixel(long origin, double cells) {
        return (int) Math.max(margin, Math.min(margin + side, origin + Math.round(cells * pixelsPerCell)));
    }

    private void fillPixels(int left, int top, int right, int bottom, int color) {
        for (int y = top; y < bottom; y++) {
            Arrays.fill(frame.pixels(), y * frame.width() + left, y * frame.width() + right, color);
        }
    }
}
