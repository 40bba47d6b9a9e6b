package org.cub3d.raycast.cast;

import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.cub3d.format.Surface;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.SpriteCursor;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Terrain;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * Casts one ray, and finds the nearest wall, door, step or sprite that it hits. A sprite counts as a flat target, as
 * wide as its scale, that faces the ray. One object serves for any number of casts, and holds the result of the last.
 */
public final class HitFinder {
    // Choices of which sprites a ray can hit.
    public static final Predicate<SpriteState> NO_SPRITES = sprite -> false;
    public static final Predicate<SpriteState> ALL_SPRITES = sprite -> true;
    public static final Predicate<SpriteState> SOLID_OR_BREAKABLE = sprite -> sprite.isSolid() || sprite.isBreakable();

    /** A sprite must be more than this far ahead to count, so a ray that starts at a sprite does not hit it. */
    public static final double MIN_SPRITE_DISTANCE = 1e-6;

    /** Set this before each cast. */
    public final Line line = new Line();

    private final Ray ray = new Ray();
    private final BoxCaster boxes = new BoxCaster();
    private final SpriteCursor cursor = new SpriteCursor();
    private final IntConsumer spriteTester = this::testSpritesIn;

    // The current cast.
    private @Nullable WorldState world;
    private Predicate<SpriteState> targets = NO_SPRITES;
    private boolean isFlat;

    // Its result.
    private int face;
    private @Nullable SpriteState nearestSprite;
    private double distance;

    /** Casts a ray along {@link #line}. What lies beyond {@code range} need not be found. */
    public void cast(WorldState state, Predicate<SpriteState> wanted, double range) {
        world = state;
        targets = wanted;
        nearestSprite = null;
        distance = Double.POSITIVE_INFINITY;
        isFlat = !state.tiles.kinds.hasHeights() && line.height == Terrain.EYE_HEIGHT && line.rise == 0;
        IntConsumer spriteCells = wanted == NO_SPRITES ? Ray.IGNORE_SPRITES : spriteTester;
        double distanceToFace;
        if (isFlat) {
            ray.start(state.tiles, line.x, line.y, line.east, line.south);
            face = ray.cast(state, spriteCells);
            distanceToFace = ray.distanceTo(face, state);
        } else {
            boxes.cast(state, line, range, spriteCells);
            face = boxes.face;
            distanceToFace = boxes.distance;
        }
        if (distanceToFace <= distance) {
            nearestSprite = null;
            distance = distanceToFace;
        }
    }

    /**
     * Returns true if nothing solid lies between the start of {@link #line} and a point. It casts a ray, which may end
     * at that point.
     */
    public boolean isInSight(WorldState state, double toX, double toY, double toHeight) {
        double length = line.aimAt(toX, toY, toHeight);
        if (length == 0) {
            return true;
        }
        cast(state, NO_SPRITES, length);
        return distance >= length;
    }

    /** Returns the {@link Face} that the ray hit, or would have hit if no sprite had been in the way. */
    public int face() {
        return face;
    }

    /** Returns the wall, door or floor that has that face. It is the void if the ray left the map. */
    public Kind kind() {
        return isFlat ? Objects.requireNonNull(world).tiles.kind(Face.cell(face)) : boxes.kind;
    }

    public Surface surface() {
        return isFlat ? Face.surface(face, Objects.requireNonNull(world)) : boxes.surface;
    }

    /** Returns the sprite that the ray hit, or null if it hit something else first. */
    public @Nullable SpriteState sprite() {
        return nearestSprite;
    }

    /** Returns the length of the ray, as seen from above. */
    public double distance() {
        return distance;
    }

    /** Returns true if the ray passed through bars or a see-through door before it hit anything. */
    public boolean passedPanel() {
        if (!isFlat) {
            return boxes.panelDistance < distance;
        }
        return ray.panelCount() > 0 && ray.distanceTo(ray.panel(0), Objects.requireNonNull(world)) < distance;
    }

    private void testSpritesIn(int cell) {
        WorldState state = Objects.requireNonNull(world);
        for (SpriteState sprite = cursor.first(state.sprites, cell); sprite != null; sprite = cursor.next()) {
            double east = sprite.x() - line.x;
            double south = sprite.y() - line.y;
            double ahead = east * line.east + south * line.south;
            double aside = south * line.east - east * line.south;
            boolean isInTheWay = ahead > MIN_SPRITE_DISTANCE && Math.abs(aside) <= sprite.targetRadius();
            if (isInTheWay
                    && isNearestSoFar(sprite, ahead)
                    && (isFlat || isAtHeightOfRay(state, sprite, ahead))
                    && targets.test(sprite)
                    && !isBeyondCorner(state, sprite, ahead)) {
                nearestSprite = sprite;
                distance = ahead;
            }
        }
    }

    /** However small its picture, a sprite counts as a cell tall, as it does in a level with no heights. */
    private boolean isAtHeightOfRay(WorldState state, SpriteState sprite, double ahead) {
        double aboveFeet = line.heightAt(ahead) - state.footing.feetOf(sprite);
        return aboveFeet >= 0 && aboveFeet <= Math.max(1, sprite.elevation() + sprite.scale());
    }

    private boolean isBeyondCorner(WorldState state, SpriteState sprite, double ahead) {
        int cell = state.sprites.cellBeyondCorner(sprite);
        return cell != Tiles.OFF_MAP
                && cell == state.tiles.cellAt(line.x + ahead * line.east, line.y + ahead * line.south);
    }

    /** A tie goes to the lower id, so the result does not depend on the order in which sprites are tested. */
    private boolean isNearestSoFar(SpriteState sprite, double ahead) {
        return nearestSprite == null || ahead < distance || (ahead == distance && sprite.id() < nearestSprite.id());
    }
}
