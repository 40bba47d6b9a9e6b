package org.cub3d.raycast.world;

import org.jspecify.annotations.Nullable;

/**
 * Collision detection and response. A {@link Body} never overlaps a cell that blocks it. It slides along walls, round
 * corners and round solid bodies. {@link Ledges} does the same for heights.
 */
public final class Collisions {
    /** An overlap smaller than this, in cells, is a rounding error: the two are only touching. */
    private static final double TOLERANCE = 1e-6;

    private final WorldState world;
    private final Tiles tiles;
    private final SpriteCursor cursor = new SpriteCursor();
    private final Ledges ledges;

    /** Where the body that is taking a step was before it. */
    private final Body before = new Body();

    Collisions(WorldState world, Tiles tiles) {
        this.world = world;
        this.tiles = tiles;
        this.ledges = new Ledges(tiles, world.terrain, world.footing);
    }

    /** Returns true if bodies cannot enter a cell. */
    public boolean blocks(int cell) {
        Kind kind = tiles.kind(cell);
        return kind.blocksBodies && !(kind.isDoor() && world.doors.at(cell).isFullyOpen());
    }

    /** Returns true if a player, or a sprite that is not anchored, overlaps a cell. */
    boolean isOccupied(int cell) {
        for (int i = 0; i < world.players.size(); i++) {
            if (overlaps(world.players.get(i), cell)) {
                return true;
            }
        }
        for (SpriteState sprite = cursor.first(world.sprites, cell); sprite != null; sprite = cursor.next()) {
            if (!sprite.isAnchored && overlaps(sprite, cell)) {
                return true;
            }
        }
        return false;
    }

    private static boolean passesThrough(Body body, SpriteState sprite) {
        return sprite == body
                || sprite.avatarOf == body
                || (body instanceof SpriteState mover && mover.squeezesPast(sprite));
    }

    private boolean overlaps(Body body, int cell) {
        return overlaps(body, cell, TOLERANCE);
    }

    boolean overlaps(Body body, int cell, double tolerance) {
        double outsideX = Math.max(0, Math.abs(body.x - tiles.x(cell) - 0.5) - 0.5);
        double outsideY = Math.max(0, Math.abs(body.y - tiles.y(cell) - 0.5) - 0.5);
        return length(outsideX, outsideY) < body.radius - tolerance;
    }

    /**
     * Puts a body at a point in a free cell, and pushes it clear of any wall. A push as small as a rounding error is
     * not made, so placing a body where it already stands changes nothing.
     */
    void place(Body body, double x, double y) {
        if (tiles.kinds.hasHeights()) {
            body.x = x;
            body.y = y;
            Footing.land(body);
            ledges.pushClear(body);
            moveClearOfCells(body, body.x, body.y);
        } else {
            moveClearOfCells(body, x, y);
        }
        if (Math.abs(body.x - x) + Math.abs(body.y - y) < 2 * TOLERANCE) {
            body.x = x;
            body.y = y;
        }
    }

    /**
     * Moves a body one step toward a point, sliding along whatever it meets. The step must be shorter than the body's
     * radius. It then always ends in a free cell, so a body cannot jump through anything.
     *
     * @return true if the body moved at all
     */
    boolean stepTo(Body body, double x, double y, boolean collidesWithPlayers) {
        double oldX = body.x;
        double oldY = body.y;
        before.copyPoseFrom(body);
        advance(body, x, y);
        Body obstacle = nearestOverlapping(body, collidesWithPlayers);
        if (obstacle != null) {
            slideRound(body, obstacle, oldX, oldY);
            undoIfOverlapGrew(body, collidesWithPlayers);
        }
        return body.x != oldX || body.y != oldY;
    }

    private void advance(Body body, double x, double y) {
        if (tiles.kinds.hasHeights()) {
            ledges.step(body, x, y);
            moveClearOfCells(body, body.x, body.y);
        } else {
            moveClearOfCells(body, x, y);
        }
    }

    /** Returns false while a body has yet to slide off a ledge, to fall, or to ease after a step. */
    boolean isSettled(Body body) {
        return !tiles.kinds.hasHeights() || (body.altitude == 0 && body.lag == 0 && !ledges.isOnLedge(body));
    }

    /** Runs one tick of those. No other body stops the slide, because there is no way back onto the ledge. */
    void settle(Body body) {
        if (ledges.isOnLedge(body)) {
            advance(body, body.x, body.y);
        } else {
            Footing.fall(body);
        }
        Footing.ease(body);
    }

    /** Pushes a body out to an obstacle's rim or, if the two already overlapped, back to the distance they had. */
    private void slideRound(Body body, Body obstacle, double oldX, double oldY) {
        double minDistance = Math.min(body.radius + obstacle.radius, length(oldX - obstacle.x, oldY - obstacle.y));
        double distance = distance(body, obstacle);
        if (distance < minDistance && distance > 0) {
            double x = obstacle.x + (body.x - obstacle.x) / distance * minDistance;
            double y = obstacle.y + (body.y - obstacle.y) / distance * minDistance;
            if (!blocks(tiles.cellAt(x, y))) {
                advance(body, x, y);
            }
        }
    }

    /** Cancels a step that has left the body deeper inside another, as in a gap that is too narrow for it. */
    private void undoIfOverlapGrew(Body body, boolean collidesWithPlayers) {
        Body obstacle = nearestOverlapping(body, collidesWithPlayers);
        if (obstacle != null && distance(body, obstacle) < distance(before, obstacle) - TOLERANCE / 2) {
            body.copyPoseFrom(before);
        }
    }

    /** Returns the nearest solid body that overlaps the given one, or null. */
    private @Nullable Body nearestOverlapping(Body body, boolean collidesWithPlayers) {
        Body nearest = world.sprites.mayHaveSolidBodies() ? nearestOverlappingSprite(body) : null;
        if (collidesWithPlayers) {
            for (int i = 0; i < world.players.size(); i++) {
                nearest = nearerOverlapping(body, world.players.get(i), nearest);
            }
        }
        return nearest;
    }

    private @Nullable Body nearestOverlappingSprite(Body body) {
        Body nearest = null;
        for (int y = (int) (body.y - body.radius); y <= (int) (body.y + body.radius); y++) {
            for (int x = (int) (body.x - body.radius); x <= (int) (body.x + body.radius); x++) {
                int cell = tiles.index(x, y);
                for (SpriteState sprite = cursor.first(world.sprites, cell); sprite != null; sprite = cursor.next()) {
                    if (sprite.isSolid && !sprite.isAnchored && !passesThrough(body, sprite)) {
                        nearest = nearerOverlapping(body, sprite, nearest);
                    }
                }
            }
        }
        return nearest;
    }

    /**
     * Returns the candidate if it overlaps the body and is nearer than the best so far, and otherwise the best so far.
     * A tie goes to the western one, then the northern, so the result does not depend on the order of the search.
     */
    private @Nullable Body nearerOverlapping(Body body, Body candidate, @Nullable Body best) {
        double distance = distance(body, candidate);
        if (distance >= body.radius + candidate.radius - TOLERANCE || world.footing.gapBetween(body, candidate) >= 0) {
            return best;
        }
        if (best == null) {
            return candidate;
        }
        double bestDistance = distance(body, best);
        boolean winsTie = candidate.x < best.x || (candidate.x == best.x && candidate.y < best.y);
        return distance < bestDistance || (distance == bestDistance && winsTie) ? candidate : best;
    }

    /** Moves a body to a point in a free cell, then pushes it out of any blocking cell that it overlaps. */
    private void moveClearOfCells(Body body, double x, double y) {
        int column = (int) x;
        int row = (int) y;
        int cell = tiles.index(column, row);
        body.x = clampBetweenSides(x, body.radius, column, cell, 1);
        body.y = clampBetweenSides(y, body.radius, row, cell, tiles.width());
        // Of the four diagonal neighbours, the body can overlap only the nearest.
        int towardX = body.x - column < 0.5 ? -1 : 1;
        int towardY = body.y - row < 0.5 ? -1 : 1;
        if (blocks(cell + towardY * tiles.width() + towardX)) {
            pushFromCorner(
                    body, column + Math.max(0, towardX), row + Math.max(0, towardY), towardX, towardY, body.radius);
        }
    }

    /** Keeps one coordinate a radius away from each of the cell's two neighbours on that axis, if it blocks. */
    private double clampBetweenSides(double position, double radius, int cellStart, int cell, int neighborOffset) {
        double min = blocks(cell - neighborOffset) ? cellStart + radius : cellStart;
        double max = blocks(cell + neighborOffset) ? cellStart + 1 - radius : cellStart + 1;
        return Math.max(min, Math.min(max, position));
    }

    static void pushFromCorner(Body body, double cornerX, double cornerY, int towardX, int towardY, double clearance) {
        double awayX = body.x - cornerX;
        double awayY = body.y - cornerY;
        double distance = length(awayX, awayY);
        if (distance == 0) {
            body.x -= towardX * clearance;
            body.y -= towardY * clearance;
        } else if (distance < clearance) {
            body.x = cornerX + awayX / distance * clearance;
            body.y = cornerY + awayY / distance * clearance;
        }
    }

    static double distance(Body first, Body second) {
        return length(first.x - second.x, first.y - second.y);
    }

    static double length(double east, double south) {
        return Math.sqrt(east * east + south * south);
    }
}
