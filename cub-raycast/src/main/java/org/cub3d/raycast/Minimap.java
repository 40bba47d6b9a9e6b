package org.cub3d.raycast;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.raycast.world.CellIndex;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Thing;
import org.cub3d.raycast.world.Things;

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

    static final int LOCKED_DOOR = 0xFFE04030;
    static final int THING = 0xFF8090A8;
    static final int KEY = 0xFFFFE840;
    static final int EXIT = 0xFF40E060;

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
    private boolean showsSprites;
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
     * Says whether to mark things, keys and exits, which at first it does not.
     *
     * @param shown whether to
     * @return this minimap
     */
    public Minimap showSprites(boolean shown) {
        showsSprites = shown;
        return this;
    }

    /**
     * Draws the minimap, without allocating. A frame under 44 pixels a side has no room for it, and is left alone.
     *
     * @param camera what to centre on
     * @param frame what to draw over
     * @throws IllegalArgumentException if the camera is in a wall or outside the map
     */
    public void draw(Camera camera, Frame frame) {
        world.requireViewpoint(camera);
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
        for (int y = (int) camera.y() - reach; showsSprites && y <= (int) camera.y() + reach; y++) {
            for (int x = (int) camera.x() - reach; x <= (int) camera.x() + reach; x++) {
                drawSprites(x, y);
            }
        }
        drawArrow(camera.heading());
    }

    private void drawCell(int x, int y) {
        Cell cell = world.cell(x, y);
        DoorState door = cell == Cell.DOOR ? world.state.doors.at(world.state.tiles.index(x, y)) : null;
        boolean looksLikeWall = cell == Cell.WALL || (door != null && door.isHidden);
        fillCells(x, y, x + 1, y + 1, looksLikeWall ? WALL : cell.isWalkable() ? FLOOR : VOID);
        if (door != null && !door.isHidden) {
            // Thickening also leaves a stub of an open door in sight.
            fillCells(
                    x + Math.max(0, door.min(true) - PANEL / 2),
                    y + Math.max(0, door.min(false) - PANEL / 2),
                    x + Math.min(1, door.max(true) + PANEL / 2),
                    y + Math.min(1, door.max(false) + PANEL / 2),
                    door.lock == Door.NO_KEY ? DOOR : LOCKED_DOOR);
        }
    }

    /** Of a cell's sprites, the one that matters most. */
    private void drawSprites(int x, int y) {
        Things things = world.state.things;
        Thing shown = null;
        int link =
                world.state.tiles.contains(x, y) ? things.index.first(world.state.tiles.index(x, y)) : CellIndex.NONE;
        for (; link != CellIndex.NONE; link = things.index.after(link)) {
            Thing thing = things.linkedBy(link);
            if ((int) thing.x == x && (int) thing.y == y && (shown == null || rank(thing) > rank(shown))) {
                shown = thing;
            }
        }
        if (shown != null) {
            double half = colorOf(shown) == THING ? 0.2 : 0.3;
            fillCells(shown.x - half, shown.y - half, shown.x + half, shown.y + half, colorOf(shown));
        }
    }

    private long rank(Thing thing) {
        return (colorOf(thing) == THING ? 0 : 1L << Integer.SIZE) + thing.id;
    }

    private int colorOf(Thing thing) {
        Kind kind = world.state.tiles.kinds.of(thing.symbol);
        return kind.isKey ? KEY : kind.isExit ? EXIT : THING;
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
