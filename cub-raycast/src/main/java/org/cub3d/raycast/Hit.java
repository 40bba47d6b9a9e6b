package org.cub3d.raycast;

import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.cast.Probe;
import org.cub3d.raycast.world.Thing;
import org.cub3d.raycast.world.Tiles;
import org.jspecify.annotations.Nullable;

/** What a ray met. Make one for each thread, and pass it to {@link World#cast} again and again. */
public final class Hit {
    private final Probe probe = new Probe();
    private @Nullable Sprite sprite;
    private char symbol = '1';
    private int cellX;
    private int cellY;
    private Direction face = Direction.SOUTH;
    private Surface surface = Surface.NORTH;
    private double distance;
    private double x;
    private double y;

    /** Makes a hit, which means nothing until a ray has been cast into it. */
    public Hit() {}

    Hit cast(World world, double fromX, double fromY, double east, double south, Probe.Targets targets) {
        probe.cast(world.state, fromX, fromY, east, south, targets);
        Tiles tiles = world.state.tiles;
        Thing thing = probe.thing;
        int cell = thing == null ? Face.cell(probe.face) : tiles.cellAt(thing.x, thing.y);
        sprite = thing == null ? null : world.sprite(thing.id);
        symbol = thing == null ? tiles.kind(cell).symbol : thing.symbol;
        surface = thing == null ? Face.surface(probe.face, world.state) : Surface.SPRITE;
        face = thing == null ? Face.side(probe.face) : sideFacing(east, south);
        cellX = tiles.x(cell);
        cellY = tiles.y(cell);
        distance = probe.distance;
        x = fromX + east * distance;
        y = fromY + south * distance;
        return this;
    }

    private static Direction sideFacing(double east, double south) {
        if (Math.abs(east) > Math.abs(south)) {
            return east > 0 ? Direction.WEST : Direction.EAST;
        }
        return south > 0 ? Direction.NORTH : Direction.SOUTH;
    }

    /** {@return the sprite that {@link World#castWithSprites} met, or null for a wall or a door} */
    public @Nullable Sprite sprite() {
        return sprite;
    }

    /** {@return the character of the wall, door or sprite} */
    public char symbol() {
        return symbol;
    }

    /** {@return the column of the wall, door or sprite} */
    public int cellX() {
        return cellX;
    }

    /** {@return the row of the wall, door or sprite} */
    public int cellY() {
        return cellY;
    }

    /** {@return the side of the wall or door that was struck: a ray going north strikes a south side} */
    public Direction face() {
        return face;
    }

    /**
     * {@return the texture seen there: {@link Surface#NORTH} for a wall met going north, {@code DOOR} or {@code
     * SPRITE}}
     */
    public Surface surface() {
        return surface;
    }

    /** {@return the length of the ray, in cells} */
    public double distance() {
        return distance;
    }

    /** {@return where the ray ended, eastward, in cells} */
    public double x() {
        return x;
    }

    /** {@return where the ray ended, southward, in cells} */
    public double y() {
        return y;
    }
}
