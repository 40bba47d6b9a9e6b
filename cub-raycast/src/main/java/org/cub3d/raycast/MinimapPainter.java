package org.cub3d.raycast;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Kinds;
import org.cub3d.raycast.world.SpriteCursor;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;

/** Paints a world from above, into a rectangle of a frame. {@link Minimap} decides which part, and how large. */
final class MinimapPainter {
    static final int VOID = 0xFF101018;
    static final int WALL = 0xFFB8B0A0;
    static final int FLOOR = 0xFF383844;
    static final int OTHER_FLOOR = 0xFF484038;
    static final int OUTDOORS = 0xFF305040;
    static final int DOOR = 0xFFE09020;
    static final int LOCKED_DOOR = 0xFFE04030;
    static final int BARS = 0xFF787870;
    static final int LEDGE = 0xFF988868;
    static final int SWITCH = 0xFFFF70B0;
    static final int TELEPORTER = 0xFF6070FF;
    static final int PLAYER = 0xFF40E0FF;
    static final int SPRITE = 0xFF8090A8;
    static final int CHASER = 0xFFD050E0;
    static final int KEY = 0xFFFFE840;
    static final int EXIT = 0xFF40E060;

    // Sizes on the minimap, in cells. A door's panel has no thickness in the world, so it is given one here.
    private static final double DOOR_THICKNESS = 0.4;
    private static final double LEDGE_THICKNESS = 0.15;
    private static final double SPRITE_RADIUS = 0.2;
    private static final double KEY_OR_EXIT_RADIUS = 0.3;
    private static final double ARROW_TIP_DISTANCE = 0.9;

    // The arrow is a triangle with a notch in its back.
    private static final double ARROW_SIDE_SLOPE = 0.4;
    private static final double NOTCH_SLOPE = 0.6;

    /** How far behind the camera the point of the notch is, as a fraction of the distance to the tip. */
    private static final double NOTCH_DISTANCE = 0.25;

    private static final Direction[] SIDES = Direction.values();

    private final World world;
    private final SeenCells seen;
    private final SpriteCursor cursor = new SpriteCursor();

    /** Indexed by character. It is 0 where the default colour applies. */
    private final int[] spriteColors = new int[Kinds.COUNT];

    // The rectangle to paint in, in pixels.
    private Frame frame = Frame.allocate(1, 1);
    private int clipLeft;
    private int clipTop;
    private int clipRight;
    private int clipBottom;

    // Where the north-west corner of the whole map would be in the frame, and the map's scale.
    private long originX;
    private long originY;
    private double pixelsPerCell;

    MinimapPainter(World world, SeenCells seen) {
        this.world = world;
        this.seen = seen;
    }

    /** Chooses the rectangle to paint in, and fills it with a colour. */
    void clear(Frame target, int left, int top, int right, int bottom, int color) {
        frame = target;
        clipLeft = left;
        clipTop = top;
        clipRight = right;
        clipBottom = bottom;
        fillPixels(left, top, right, bottom, color);
    }

    void setSpriteColor(Kind kind, int rgb) {
        spriteColors[kind.symbol] = 0xFF000000 | rgb;
    }

    void place(long x, long y, double scale) {
        originX = x;
        originY = y;
        pixelsPerCell = scale;
    }

    void drawCell(int x, int y) {
        if (!seen.contains(x, y)) {
            return;
        }
        Cell cell = world.cell(x, y);
        DoorState door = cell == Cell.DOOR ? world.state.doors.at(world.state.tiles.index(x, y)) : null;
        if (cell == Cell.WALL || (door != null && door.isHidden())) {
            fillCells(x, y, x + 1, y + 1, world.state.tiles.kind(x, y).opens == Kind.NONE ? WALL : SWITCH);
            return;
        }
        fillCells(x, y, x + 1, y + 1, cell.isWalkable() ? floorColor(x, y) : VOID);
        if (cell.isWalkable() && world.state.tiles.kinds.hasHeights()) {
            drawLedges(x, y);
        }
        if (world.state.tiles.kind(x, y).isBars) {
            drawBars(x, y);
        } else if (door != null) {
            // The added thickness also leaves a stub of a fully open door in sight.
            fillCells(
                    x + Math.max(0, door.minX() - DOOR_THICKNESS / 2),
                    y + Math.max(0, door.minY() - DOOR_THICKNESS / 2),
                    x + Math.min(1, door.maxX() + DOOR_THICKNESS / 2),
                    y + Math.min(1, door.maxY() + DOOR_THICKNESS / 2),
                    door.key() == Door.NO_KEY && !world.state.tiles.kind(x, y).isOpenedBySwitch ? DOOR : LOCKED_DOOR);
        }
    }

    /** A floor is lighter the higher it is. The level -1 halves its colour, and the level 1 adds a half. */
    private int floorColor(int x, int y) {
        Kind floor = world.state.tiles.floor(world.state.tiles.index(x, y));
        if (floor.target != Kind.NONE) {
            return TELEPORTER;
        }
        int color = floor.isOpenToSky ? OUTDOORS : floor.legendEntry == null ? FLOOR : OTHER_FLOOR;
        double level = floor.heights.level();
        double brightness = 1 + level / (Math.abs(level) + 1);
        return 0xFF000000
                | (int) ((color >> 16 & 0xFF) * brightness) << 16
                | (int) ((color >> 8 & 0xFF) * brightness) << 8
                | (int) ((color & 0xFF) * brightness);
    }

    /** Draws a line along each side of a cell by which it cannot be entered. */
    private void drawLedges(int x, int y) {
        for (Direction side : SIDES) {
            Tiles tiles = world.state.tiles;
            int neighbor = tiles.index(x + side.dx(), y + side.dy());
            if (!tiles.kind(neighbor).stopsRays && !world.state.terrain.allowsStep(neighbor, tiles.index(x, y))) {
                fillCells(
                        side.dx() > 0 ? x + 1 - LEDGE_THICKNESS : x,
                        side.dy() > 0 ? y + 1 - LEDGE_THICKNESS : y,
                        side.dx() < 0 ? x + LEDGE_THICKNESS : x + 1,
                        side.dy() < 0 ? y + LEDGE_THICKNESS : y + 1,
                        LEDGE);
            }
        }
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
    void drawSprite(int x, int y) {
        Tiles tiles = world.state.tiles;
        if (!tiles.contains(x, y) || !seen.contains(x, y)) {
            return;
        }
        int cell = tiles.index(x, y);
        SpriteState best = null;
        for (SpriteState sprite = cursor.first(world.state.sprites, cell); sprite != null; sprite = cursor.next()) {
            if (tiles.cellAt(sprite.x(), sprite.y()) == cell
                    && sprite.avatarOf() == null
                    && seen.contains(sprite)
                    && (best == null || isMoreImportant(sprite, best))) {
                best = sprite;
            }
        }
        if (best != null) {
            mark(best);
        }
    }

    /** Marks every sprite, with keys and exits on top. */
    void drawAllSprites() {
        drawSprites(/* keysAndExits= */ false);
        drawSprites(/* keysAndExits= */ true);
    }

    private void drawSprites(boolean keysAndExits) {
        for (int id = 0; id < world.spriteCount(); id++) {
            SpriteState sprite = world.state.sprites.get(id);
            if (sprite.isPresent()
                    && isKeyOrExit(sprite) == keysAndExits
                    && sprite.avatarOf() == null
                    && seen.contains(sprite)) {
                mark(sprite);
            }
        }
    }

    private void mark(SpriteState sprite) {
        double radius = isKeyOrExit(sprite) ? KEY_OR_EXIT_RADIUS : SPRITE_RADIUS;
        fillCells(sprite.x() - radius, sprite.y() - radius, sprite.x() + radius, sprite.y() + radius, colorOf(sprite));
    }

    /** Keys and exits come before other sprites. Between equals, the higher id wins. */
    private boolean isMoreImportant(SpriteState sprite, SpriteState other) {
        return isKeyOrExit(sprite) == isKeyOrExit(other) ? sprite.id() > other.id() : isKeyOrExit(sprite);
    }

    private boolean isKeyOrExit(SpriteState sprite) {
        return !world.state.tiles.kinds.of(sprite.symbol()).isPlainSprite();
    }

    private int colorOf(SpriteState sprite) {
        if (spriteColors[sprite.symbol()] != 0) {
            return spriteColors[sprite.symbol()];
        }
        Kind kind = world.state.tiles.kinds.of(sprite.symbol());
        if (kind.isKey) {
            return KEY;
        }
        if (kind.isExit) {
            return EXIT;
        }
        return sprite.isChaser() ? CHASER : SPRITE;
    }

    /** Draws an arrow at a point of the map. It reaches nearly {@code size} pixels from that point. */
    void drawArrow(double x, double y, double heading, int size) {
        double east = Compass.east(heading);
        double south = Compass.south(heading);
        double tip = ARROW_TIP_DISTANCE * size;
        int centerX = (int) (originX + Math.round(x * pixelsPerCell));
        int centerY = (int) (originY + Math.round(y * pixelsPerCell));
        for (int row = Math.max(clipTop, centerY - size); row < Math.min(clipBottom, centerY + size + 1); row++) {
            for (int column = Math.max(clipLeft, centerX - size);
                    column < Math.min(clipRight, centerX + size + 1);
                    column++) {
                double ahead = (column - centerX) * east + (row - centerY) * south;
                double aside = Math.abs((row - centerY) * east - (column - centerX) * south);
                boolean isInTriangle = aside <= ARROW_SIDE_SLOPE * (tip - ahead);
                boolean isAheadOfNotch = ahead >= -NOTCH_DISTANCE * tip - NOTCH_SLOPE * aside;
                if (isInTriangle && isAheadOfNotch) {
                    frame.pixels()[row * frame.width() + column] = PLAYER;
                }
            }
        }
    }

    /** Fills a rectangle that is given in the map's coordinates, clipped. */
    private void fillCells(double left, double top, double right, double bottom, int color) {
        fillPixels(
                clip(originX + firstPixel(left, right), clipLeft, clipRight),
                clip(originY + firstPixel(top, bottom), clipTop, clipBottom),
                clip(originX + endPixel(left, right), clipLeft, clipRight),
                clip(originY + endPixel(top, bottom), clipTop, clipBottom),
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

    private static int clip(long pixel, int min, int max) {
        return (int) Math.max(min, Math.min(max, pixel));
    }

    private void fillPixels(int left, int top, int right, int bottom, int color) {
        for (int y = top; y < bottom; y++) {
            Arrays.fill(frame.pixels(), y * frame.width() + left, y * frame.width() + right, color);
        }
    }
}
