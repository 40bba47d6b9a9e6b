package org.cub3d.raycast;

import java.util.Objects;
import java.util.function.Predicate;
import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.cast.HitFinder;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;
import org.jspecify.annotations.Nullable;

/**
 * The result of casting a ray: what it hit, and where. Create one for each thread, and reuse it for every call of
 * {@link World#cast}, which fills it in.
 *
 * @since 0.1.0
 */
public final class Hit {
    private final HitFinder finder = new HitFinder();
    private final SpriteFilter filter = new SpriteFilter();
    private @Nullable Sprite sprite;
    private char symbol = '1';
    private int cellX;
    private int cellY;
    private Direction face = Direction.SOUTH;
    private Surface surface = Surface.NORTH;
    private double distance;
    private double x;
    private double y;

    /** Creates a hit. Its values mean nothing until a cast has filled it in. */
    public Hit() {}

    /** Adapts a caller's test of sprites to the engine's, without allocating. The result serves until the next call. */
    Predicate<SpriteState> adapt(World world, Predicate<? super Sprite> test) {
        filter.world = world;
        filter.test = test;
        return filter;
    }

    /** Casts a ray along the unit vector (east, south), and stores the result in this object. */
    Hit cast(World world, double fromX, double fromY, double east, double south, Predicate<SpriteState> targets) {
        finder.cast(world.state, fromX, fromY, east, south, targets);
        Tiles tiles = world.state.tiles;
        SpriteState target = finder.sprite();
        int cell;
        if (target == null) {
            cell = Face.cell(finder.face());
            sprite = null;
            symbol = tiles.kind(cell).symbol;
            surface = Face.surface(finder.face(), world.state);
            face = Face.side(finder.face());
        } else {
            cell = tiles.cellAt(target.x(), target.y());
            sprite = world.sprite(target.id());
            symbol = target.symbol();
            surface = Surface.SPRITE;
            face = sideFacingRay(east, south);
        }
        cellX = tiles.x(cell);
        cellY = tiles.y(cell);
        distance = finder.distance();
        x = fromX + east * distance;
        y = fromY + south * distance;
        return this;
    }

    private static Direction sideFacingRay(double east, double south) {
        if (Math.abs(east) > Math.abs(south)) {
            return east > 0 ? Direction.WEST : Direction.EAST;
        }
        return south > 0 ? Direction.NORTH : Direction.SOUTH;
    }

    /**
     * {@return the sprite that {@link World#castWithSprites} hit, or null if the ray hit a wall or a door}
     *
     * @since 0.2.0
     */
    public @Nullable Sprite sprite() {
        return sprite;
    }

    /**
     * {@return the character of the wall, door or sprite that was hit}
     *
     * @since 0.2.0
     */
    public char symbol() {
        return symbol;
    }

    /** {@return the column of the wall, door or sprite that was hit} */
    public int cellX() {
        return cellX;
    }

    /** {@return the row of the wall, door or sprite that was hit} */
    public int cellY() {
        return cellY;
    }

    /**
     * Returns the side that was hit. For example, a ray that goes north hits the south side of a wall.
     *
     * @return the side of the wall, door or sprite
     */
    public Direction face() {
        return face;
    }

    /**
     * Returns the surface that was hit. A wall's surface is named after the direction in which one looks to see it, so
     * a ray that goes north hits {@link Surface#NORTH}.
     *
     * @return one of the four wall surfaces, {@link Surface#DOOR} or {@link Surface#SPRITE}
     */
    public Surface surface() {
        return surface;
    }

    /** {@return the length of the ray, in cells} */
    public double distance() {
        return distance;
    }

    /** {@return the x of the point where the ray ended, in cells} */
    public double x() {
        return x;
    }

    /** {@return the y of the point where the ray ended, in cells} */
    public double y() {
        return y;
    }

    private static final class SpriteFilter implements Predicate<SpriteState> {
        @Nullable
        World world;

        Predicate<? super Sprite> test = Sprite::isPresent;

        @Override
        public boolean test(SpriteState sprite) {
            return test.test(Objects.requireNonNull(world).sprite(sprite.id()));
        }
    }
}
