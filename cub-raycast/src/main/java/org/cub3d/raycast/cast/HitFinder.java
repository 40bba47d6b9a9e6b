package org.cub3d.raycast.cast;

import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.cub3d.raycast.world.SpriteCursor;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * Casts one ray, and finds the nearest wall, door or sprite that it hits. A sprite counts as a flat target, as wide as
 * its scale, that faces the ray. One object serves for any number of casts, and holds the result of the last.
 */
public final class HitFinder {
    // Choices of which sprites a ray can hit.
    public static final Predicate<SpriteState> NO_SPRITES = sprite -> false;
    public static final Predicate<SpriteState> ALL_SPRITES = sprite -> true;
    public static final Predicate<SpriteState> SOLID_OR_BREAKABLE = sprite -> sprite.isSolid() || sprite.isBreakable();

    /** A sprite must be more than this far ahead to count, so a ray that starts at a sprite does not hit it. */
    public static final double MIN_SPRITE_DISTANCE = 1e-6;

    private final Ray ray = new Ray();
    private final SpriteCursor cursor = new SpriteCursor();
    private final IntConsumer spriteTester = this::testSpritesIn;

    // The current cast.
    private @Nullable WorldState world;
    private Predicate<SpriteState> targets = NO_SPRITES;
    private double originX;
    private double originY;
    private double directionX;
    private double directionY;

    // Its result.
    private int face;
    private @Nullable SpriteState nearestSprite;
    private double distance;

    /** Casts a ray from (x, y) along the unit vector (east, south). */
    public void cast(WorldState world, double x, double y, double east, double south, Predicate<SpriteState> wanted) {
        this.world = world;
        targets = wanted;
        originX = x;
        originY = y;
        directionX = east;
        directionY = south;
        nearestSprite = null;
        distance = Double.POSITIVE_INFINITY;
        ray.start(world.tiles, x, y, east, south);
        face = ray.cast(world, wanted == NO_SPRITES ? Ray.IGNORE_SPRITES : spriteTester);
        double distanceToFace = ray.distanceTo(face, world);
        if (distanceToFace <= distance) {
            nearestSprite = null;
            distance = distanceToFace;
        }
    }

    /** Returns true if no wall or door lies between two points. It overwrites the result of the last cast. */
    public boolean isInSight(WorldState state, double fromX, double fromY, double toX, double toY) {
        double east = toX - fromX;
        double south = toY - fromY;
        double length = Math.sqrt(east * east + south * south);
        if (length == 0) {
            return true;
        }
        cast(state, fromX, fromY, east / length, south / length, NO_SPRITES);
        return distance >= length;
    }

    /** Returns the {@link Face} that the ray hit, or would have hit if no sprite had been in the way. */
    public int face() {
        return face;
    }

    /** Returns the sprite that the ray hit, or null if it hit a wall or a door first. */
    public @Nullable SpriteState sprite() {
        return nearestSprite;
    }

    public double distance() {
        return distance;
    }

    /** Returns true if the ray passed through bars or a see-through door before it hit anything. */
    public boolean passedPanel() {
        return ray.panelCount() > 0 && ray.distanceTo(ray.panel(0), Objects.requireNonNull(world)) < distance;
    }

    private void testSpritesIn(int cell) {
        WorldState state = Objects.requireNonNull(world);
        for (SpriteState sprite = cursor.first(state.sprites, cell); sprite != null; sprite = cursor.next()) {
            double east = sprite.x() - originX;
            double south = sprite.y() - originY;
            double ahead = east * directionX + south * directionY;
            double aside = south * directionX - east * directionY;
            boolean isInTheWay = ahead > MIN_SPRITE_DISTANCE && Math.abs(aside) <= sprite.scale() / 2;
            if (isInTheWay
                    && isNearestSoFar(sprite, ahead)
                    && targets.test(sprite)
                    && !isBeyondCorner(state, sprite, ahead)) {
                nearestSprite = sprite;
                distance = ahead;
            }
        }
    }

    private boolean isBeyondCorner(WorldState state, SpriteState sprite, double ahead) {
        int cell = state.sprites.cellBeyondCorner(sprite);
        return cell != Tiles.OFF_MAP
                && cell == state.tiles.cellAt(originX + ahead * directionX, originY + ahead * directionY);
    }

    /** A tie goes to the lower id, so the result does not depend on the order in which sprites are tested. */
    private boolean isNearestSoFar(SpriteState sprite, double ahead) {
        return nearestSprite == null || ahead < distance || (ahead == distance && sprite.id() < nearestSprite.id());
    }
}
