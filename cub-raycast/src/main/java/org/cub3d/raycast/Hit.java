package org.cub3d.raycast;

import java.util.Objects;
import java.util.function.Predicate;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.cast.HitFinder;
import org.cub3d.raycast.cast.Line;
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
    private double height;

    /** Creates a hit. Its values mean nothing until a cast has filled it in. */
    public Hit() {}

    /** Adapts a caller's test of sprites to the engine's, without allocating. The result serves until the next call. */
    Predicate<SpriteState> adapt(World world, Predicate<? super Sprite> test) {
        filter.world = world;
        filter.test = test;
        return filter;
    }

    /** Returns the line that the next cast follows. */
    Line line() {
        return finder.line;
    }

    /** Casts a ray along the line, and stores the result in this object. */
    Hit cast(World world, Predicate<SpriteState> targets) {
        finder.cast(world.state, targets, Double.POSITIVE_INFINITY);
        Line line = finder.line;
        Tiles tiles = world.state.tiles;
        SpriteState target = finder.sprite();
        int cell;
        if (target == null) {
            cell = Face.cell(finder.face());
            sprite = null;
            symbol = finder.kind().symbol;
            surface = finder.surface();
            face = Face.side(finder.face());
        } else {
            cell = tiles.cellAt(target.x(), target.y());
            sprite = world.sprite(target.id());
            symbol = target.symbol();
            surface = Surface.SPRITE;
            face = sideFacingRay(line.east, line.south);
        }
        cellX = tiles.x(cell);
        cellY = tiles.y(cell);
        distance = finder.distance();
        x = line.x + line.east * distance;
        y = line.y + line.south * distance;
        height = line.heightAt(distance);
        return this;
    }

    /** Checks for a line of sight from the start of the line, and stores what the ray hits, even beyond the point. */
    boolean canSee(World world, double toX, double toY, double toHeight) {
        double length = finder.line.aimAt(toX, toY, toHeight);
        // An infinite length has overflowed, so the point is far outside the map.
        return length == 0
                || (length < Double.POSITIVE_INFINITY && cast(world, HitFinder.NO_SPRITES).distance >= length);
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
     * {@return the character of the wall, door, floor or sprite that was hit, or a space if the ray
     * {@linkplain #leftMap left the map}}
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
     * @return one of the four wall surfaces, {@link Surface#DOOR} or {@link Surface#SPRITE}. A ray that goes up or down
     *     can also hit {@link Surface#CEILING} or {@link Surface#FLOOR}, which is the top of anything
     */
    public Surface surface() {
        return surface;
    }

    /** {@return the length of the ray as seen from above, in cells} */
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

    /**
     * {@return the height of the point where the ray ended}
     *
     * @since 0.4.0
     */
    public double height() {
        return height;
    }

    /**
     * {@return true if the ray passed over every wall, and ended at the edge of the map}
     *
     * @since 0.4.0
     */
    public boolean leftMap() {
        return symbol == Cell.VOID.symbol();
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
