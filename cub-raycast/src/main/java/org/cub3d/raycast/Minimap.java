package org.cub3d.raycast;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.SpriteCursor;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;

/**
 * An overlay that shows the cells around a camera from above, in the top left corner of a frame. North is up, and an
 * arrow marks the camera. Drawing it takes the same time on a map of any size. Only one thread may use it at a time.
 *
 * @since 0.1.0
 */
public final class Minimap {
    // Colours.
    static final int VOID = 0xFF101018;
    static final int WALL = 0xFFB8B0A0;
    static final int FLOOR = 0xFF383844;
    static final int OTHER_FLOOR = 0xFF484038;
    static final int OUTDOORS = 0xFF305040;
    static final int DOOR = 0xFFE09020;
    static final int LOCKED_DOOR = 0xFFE04030;
    static final int BARS = 0xFF787870;
    static final int PLAYER = 0xFF40E0FF;
    static final int SPRITE = 0xFF8090A8;
    static final int KEY = 0xFFFFE840;
    static final int EXIT = 0xFF40E060;

    private static final int CELLS_ACROSS = 19;
    private static final int MIN_PIXELS_PER_CELL = 2;

    /** The size of the minimap, as a fraction of the frame's shorter side. */
    private static final double SIZE = 0.28;

    // Sizes on the minimap, in cells. A door's panel has no thickness in the world, so it is given one here.
    private static final double DOOR_THICKNESS = 0.4;
    private static final double SPRITE_RADIUS = 0.2;
    private static final double KEY_OR_EXIT_RADIUS = 0.3;
    private static final double ARROW_TIP_DISTANCE = 0.9;

    // The arrow is a triangle with a notch in its back.
    private static final double ARROW_SIDE_SLOPE = 0.4;
    private static final double NOTCH_SLOPE = 0.6;

    /** How far behind the camera the point of the notch is, as a fraction of the distance to the tip. */
    private static final double NOTCH_DISTANCE = 0.25;

    private final World world;
    private final SpriteCursor cursor = new SpriteCursor();
    private boolean showsSprites;

    // The frame that is being drawn, and the layout of the minimap in it, in pixels.
    private Frame frame = Frame.allocate(1, 1);
    private int pixelsPerCell;
    private int margin;
    private int side;

    // Where the north-west corner of the whole map would be in the frame.
    private long originX;
    private long originY;

    private Minimap(World world) {
        this.world = world;
    }

    /**
     * Creates a minimap.
     *
     * @param world the world to show
     * @return the new minimap
     */
    public static Minimap of(World world) {
        return new Minimap(world);
    }

    /**
     * Sets whether the minimap marks sprites, including keys and exits. By default it does not.
     *
     * @param shown true to mark them
     * @return this minimap
     * @since 0.2.0
     */
    public Minimap showSprites(boolean shown) {
        showsSprites = shown;
        return this;
    }

    /**
     * Draws the minimap. It allocates nothing. If either side of the frame is under 44 pixels, there is no room, and
     * nothing is drawn.
     *
     * @param camera the camera to centre on
     * @param frame the frame to draw over
     * @throws IllegalArgumentException if the camera is in a wall or outside the map
     */
    public void draw(Camera camera, Frame frame) {
        world.requireViewpoint(camera);
        this.frame = frame;
        layOut(camera);
        if (side + 2 * margin > Math.min(frame.width(), frame.height())) {
            return;
        }
        fillPixels(margin - 1, margin - 1, margin + side + 1, margin + side + 1, WALL); // The border.
        int radius = CELLS_ACROSS / 2 + 1;
        int cameraX = (int) camera.x();
        int cameraY = (int) camera.y();
        for (int y = cameraY - radius; y <= cameraY + radius; y++) {
            for (int x = cameraX - radius; x <= cameraX + radius; x++) {
                drawCell(x, y);
            }
        }
        if (showsSprites) {
            for (int y = cameraY - radius; y <= cameraY + radius; y++) {
                for (int x = cameraX - radius; x <= cameraX + radius; x++) {
                    drawSprite(x, y);
                }
            }
        }
        drawArrow(camera.heading());
    }

    private void layOut(Camera camera) {
        int shorterSide = Math.min(frame.width(), frame.height());
        pixelsPerCell = Math.max(MIN_PIXELS_PER_CELL, (int) (shorterSide * SIZE / CELLS_ACROSS));
        margin = pixelsPerCell + 1;
        side = pixelsPerCell * CELLS_ACROSS;
        originX = margin + side / 2 - Math.round(camera.x() * pixelsPerCell);
        originY = margin + side / 2 - Math.round(camera.y() * pixelsPerCell);
    }

    private void drawCell(int x, int y) {
        Cell cell = world.cell(x, y);
        DoorState door = cell == Cell.DOOR ? world.state.doors.at(world.state.tiles.index(x, y)) : null;
        if (cell == Cell.WALL || (door != null && door.isHidden())) {
            fillCells(x, y, x + 1, y + 1, WALL);
            return;
        }
        fillCells(x, y, x + 1, y + 1, cell.isWalkable() ? floorColor(x, y) : VOID);
        if (world.state.tiles.kind(x, y).isBars) {
            drawBars(x, y);
        } else if (door != null) {
            // The added thickness also leaves a stub of a fully open door in sight.
            fillCells(
                    x + Math.max(0, door.minX() - DOOR_THICKNESS / 2),
                    y + Math.max(0, door.minY() - DOOR_THICKNESS / 2),
                    x + Math.min(1, door.maxX() + DOOR_THICKNESS / 2),
                    y + Math.min(1, door.maxY() + DOOR_THICKNESS / 2),
                    door.key() == Door.NO_KEY ? DOOR : LOCKED_DOOR);
        }
    }

    private int floorColor(int x, int y) {
        Kind floor = world.state.tiles.floor(world.state.tiles.index(x, y));
        if (floor.isOpenToSky) {
            return OUTDOORS;
        }
        return floor.legendEntry == null ? FLOOR : OTHER_FLOOR;
    }

    private void drawBars(int x, int y) {
        double inset = (1 - DOOR_THICKNESS) / 2;
        if (world.state.tiles.barsRunEast(world.state.tiles.index(x, y))) {
            fillCells(x, y + inset, x + 1, y + 1 - inset, BARS);
        } else {
            fillCells(x + inset, y, x + 1 - inset, y + 1, BARS);
        }
    }

    /** Marks the most important of the sprites whose centres are in a cell, if there are any. */
    private void drawSprite(int x, int y) {
        Tiles tiles = world.state.tiles;
        if (!tiles.contains(x, y)) {
            return;
        }
        int cell = tiles.index(x, y);
        SpriteState best = null;
        for (SpriteState sprite = cursor.first(world.state.sprites, cell); sprite != null; sprite = cursor.next()) {
            if (tiles.cellAt(sprite.x(), sprite.y()) == cell && (best == null || isMoreImportant(sprite, best))) {
                best = sprite;
            }
        }
        if (best != null) {
            double radius = isKeyOrExit(best) ? KEY_OR_EXIT_RADIUS : SPRITE_RADIUS;
            fillCells(best.x() - radius, best.y() - radius, best.x() + radius, best.y() + radius, colorOf(best));
        }
    }

    /** Keys and exits come before other sprites. Between equals, the higher id wins. */
    private boolean isMoreImportant(SpriteState sprite, SpriteState other) {
        return isKeyOrExit(sprite) == isKeyOrExit(other) ? sprite.id() > other.id() : isKeyOrExit(sprite);
    }

    private boolean isKeyOrExit(SpriteState sprite) {
        return colorOf(sprite) != SPRITE;
    }

    private int colorOf(SpriteState sprite) {
        Kind kind = world.state.tiles.kinds.of(sprite.symbol());
        if (kind.isKey) {
            return KEY;
        }
        return kind.isExit ? EXIT : SPRITE;
    }

    private void drawArrow(double heading) {
        double east = Compass.east(heading);
        double south = Compass.south(heading);
        double tip = ARROW_TIP_DISTANCE * pixelsPerCell;
        int center = margin + side / 2;
        for (int down = -pixelsPerCell; down <= pixelsPerCell; down++) {
            for (int across = -pixelsPerCell; across <= pixelsPerCell; across++) {
                double ahead = across * east + down * south;
                double aside = Math.abs(down * east - across * south);
                boolean isInTriangle = aside <= ARROW_SIDE_SLOPE * (tip - ahead);
                boolean isAheadOfNotch = ahead >= -NOTCH_DISTANCE * tip - NOTCH_SLOPE * aside;
                if (isInTriangle && isAheadOfNotch) {
                    frame.pixels()[(center + down) * frame.width() + center + across] = PLAYER;
                }
            }
        }
    }

    /** Fills a rectangle that is given in the map's coordinates, clipped to the minimap. */
    private void fillCells(double left, double top, double right, double bottom, int color) {
        fillPixels(
                clip(originX + firstPixel(left, right)),
                clip(originY + firstPixel(top, bottom)),
                clip(originX + endPixel(left, right)),
                clip(originY + endPixel(top, bottom)),
                color);
    }

    /** A range that is too thin to have a pixel of its own gets the pixel at its middle. */
    private long firstPixel(double from, double to) {
        long first = Math.round(from * pixelsPerCell);
        return first < Math.round(to * pixelsPerCell) ? first : (long) Math.floor((from + to) / 2 * pixelsPerCell);
    }

    private long endPixel(double from, double to) {
        return Math.max(firstPixel(from, to) + 1, Math.round(to * pixelsPerCell));
    }

    private int clip(long pixel) {
        return (int) Math.max(margin, Math.min(margin + side, pixel));
    }

    private void fillPixels(int left, int top, int right, int bottom, int color) {
        for (int y = top; y < bottom; y++) {
            Arrays.fill(frame.pixels(), y * frame.width() + left, y * frame.width() + right, color);
        }
    }
}
