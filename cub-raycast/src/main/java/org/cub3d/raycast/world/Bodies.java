package org.cub3d.raycast.world;

import org.jspecify.annotations.Nullable;

/** Collision. A body slides along walls, round corners and round solid bodies, and overlaps no cell that blocks. */
public final class Bodies {
    private static final double RADIUS = Body.RADIUS;

    /** Merely touching, as after walking into something, is not overlapping. */
    private static final double TOUCH = 1e-6;

    private final WorldState world;
    private final Tiles tiles;

    Bodies(WorldState world, Tiles tiles) {
        this.world = world;
        this.tiles = tiles;
    }

    /** Whether a body is kept out of a cell. */
    public boolean blocks(int cell) {
        Kind kind = tiles.kind(cell);
        return kind.blocksBodies && !(kind.isDoor() && world.doors.at(cell).isFullyOpen());
    }

    /** Goes to a point in a free cell. One that a body could have walked to is kept exactly. */
    public void place(Body body, double x, double y) {
        keepOffCells(body, x, y);
        if (Math.abs(body.x - x) + Math.abs(body.y - y) < 2 * TOUCH) {
            body.x = x;
            body.y = y;
        }
    }

    /**
     * Takes a step shorter than the radius, which always ends in a free cell, so that nothing can be stepped through.
     * Returns whether the body moved.
     */
    boolean step(Body body, double east, double south, boolean meetsPlayers) {
        return stepTo(body, body.x + east, body.y + south, meetsPlayers);
    }

    boolean stepTo(Body body, double x, double y, boolean meetsPlayers) {
        double oldX = body.x;
        double oldY = body.y;
        keepOffCells(body, x, y);
        Body other = nearestOverlapping(body, meetsPlayers);
        if (other != null) {
            slideRound(body, other, oldX, oldY, meetsPlayers);
        }
        return body.x != oldX || body.y != oldY;
    }

    /** A body that already overlapped the other may move away, but no nearer. */
    private void slideRound(Body body, Body other, double oldX, double oldY, boolean meetsPlayers) {
        double allowed = Math.min(2 * RADIUS, distance(oldX - other.x, oldY - other.y));
        double apart = distance(body.x - other.x, body.y - other.y);
        if (apart < allowed && apart > 0) {
            double x = other.x + (body.x - other.x) / apart * allowed;
            double y = other.y + (body.y - other.y) / apart * allowed;
            if (!blocks(tiles.cellAt(x, y))) {
                keepOffCells(body, x, y);
            }
        }
        Body still = nearestOverlapping(body, meetsPlayers);
        if (still != null
                && distance(body.x - still.x, body.y - still.y)
                        < distance(oldX - still.x, oldY - still.y) - TOUCH / 2) {
            body.x = oldX;
            body.y = oldY;
        }
    }

    /** Of equally near ones, the choice depends only on where they are. */
    private @Nullable Body nearestOverlapping(Body body, boolean meetsPlayers) {
        Body nearest = null;
        for (int y = (int) (body.y - RADIUS); world.things.mayHaveSolidBodies && y <= (int) (body.y + RADIUS); y++) {
            for (int x = (int) (body.x - RADIUS); x <= (int) (body.x + RADIUS); x++) {
                for (int link = firstLink(tiles.index(x, y));
                        link != CellIndex.NONE;
                        link = world.things.index.after(link)) {
                    Thing thing = world.things.linkedBy(link);
                    nearest = thing.isSolid && !thing.isAnchored && thing != body
                            ? nearer(body, thing, nearest)
                            : nearest;
                }
            }
        }
        for (int i = 0; meetsPlayers && i < world.walkers.size(); i++) {
            nearest = nearer(body, world.walkers.get(i), nearest);
        }
        return nearest;
    }

    private static @Nullable Body nearer(Body body, Body other, @Nullable Body best) {
        double apart = distance(body.x - other.x, body.y - other.y);
        if (best == null) {
            return apart < 2 * RADIUS - TOUCH ? other : null;
        }
        double least = distance(body.x - best.x, body.y - best.y);
        boolean comesFirst = other.x < best.x || (other.x == best.x && other.y < best.y);
        return apart < least || (apart == least && comesFirst) ? other : best;
    }

    /** Whether a player, or a sprite that is not anchored, overlaps a cell. */
    boolean anyIn(int cell) {
        for (int i = 0; i < world.walkers.size(); i++) {
            if (overlaps(world.walkers.get(i), cell)) {
                return true;
            }
        }
        for (int link = firstLink(cell); link != CellIndex.NONE; link = world.things.index.after(link)) {
            Thing thing = world.things.linkedBy(link);
            if (!thing.isAnchored && overlaps(thing, cell)) {
                return true;
            }
        }
        return false;
    }

    int firstLink(int cell) {
        return tiles.hasSprites(cell) ? world.things.index.first(cell) : CellIndex.NONE;
    }

    private boolean overlaps(Body body, int cell) {
        double outsideX = Math.max(0, Math.abs(body.x - tiles.x(cell) - 0.5) - 0.5);
        double outsideY = Math.max(0, Math.abs(body.y - tiles.y(cell) - 0.5) - 0.5);
        return distance(outsideX, outsideY) < RADIUS - TOUCH;
    }

    /** Goes to a point in a free cell, then backs out of the cells that it overlaps. */
    private void keepOffCells(Body body, double x, double y) {
        int column = (int) x;
        int row = (int) y;
        int cell = tiles.index(column, row);
        body.x = keepOffSides(x, column, cell, 1);
        body.y = keepOffSides(y, row, cell, tiles.width);
        int towardX = body.x - column < 0.5 ? -1 : 1;
        int towardY = body.y - row < 0.5 ? -1 : 1;
        if (blocks(cell + towardY * tiles.width + towardX)) {
            keepOffCorner(body, column + Math.max(0, towardX), row + Math.max(0, towardY), towardX, towardY);
        }
    }

    private double keepOffSides(double position, int start, int cell, int step) {
        double lowest = blocks(cell - step) ? start + RADIUS : start;
        double highest = blocks(cell + step) ? start + 1 - RADIUS : start + 1;
        return Math.max(lowest, Math.min(highest, position));
    }

    private static void keepOffCorner(Body body, int cornerX, int cornerY, int towardX, int towardY) {
        double awayX = body.x - cornerX;
        double awayY = body.y - cornerY;
        double distance = distance(awayX, awayY);
        if (distance == 0) {
            body.x -= towardX * RADIUS;
            body.y -= towardY * RADIUS;
        } else if (distance < RADIUS) {
            body.x = cornerX + awayX / distance * RADIUS;
            body.y = cornerY + awayY / distance * RADIUS;
        }
    }

    private static double distance(double east, double south) {
        return Math.sqrt(east * east + south * south);
    }
}
