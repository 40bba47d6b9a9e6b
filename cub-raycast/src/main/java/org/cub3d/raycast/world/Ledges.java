package org.cub3d.raycast.world;

/**
 * Keeps bodies away from <em>ledges</em>: the cells beside their own that are too high to step onto, or too low to
 * walk into. A centre crosses only one side of a cell at a time, and only if {@link Terrain#allowsStep} says so. The
 * format's {@code unreachable} rule relies on that.
 *
 * <p>A ledge stops a body as a wall does, but a body that has just walked off one still overlaps it. It then slides
 * clear before it falls.
 */
final class Ledges {
    /** How far a body slides off a ledge in one step. Added to any step, it is still less than the body's radius. */
    private static final double SLIDE = 0.02;

    /** An overlap smaller than this, in cells, is a rounding error. */
    private static final double TOLERANCE = 1e-6;

    private final Tiles tiles;
    private final Terrain terrain;
    private final Footing footing;

    Ledges(Tiles tiles, Terrain terrain, Footing footing) {
        this.tiles = tiles;
        this.terrain = terrain;
        this.footing = footing;
    }

    /** Moves a body toward a point that is less than its radius away, as far as the ledges let it. */
    void step(Body body, double x, double y) {
        move(body, x, y, SLIDE);
    }

    /** Pushes a body clear of the ledges round it, at once. */
    void pushClear(Body body) {
        move(body, body.x, body.y, body.radius);
    }

    private void move(Body body, double x, double y, double slide) {
        double oldX = body.x;
        double oldY = body.y;
        moveTo(body, clamp(body, body.x, x, 1, slide), body.y);
        double newY = clamp(body, body.y, y, tiles.width(), slide);
        // A player spends a tick in each cell on the way, and so touches any key or exit there.
        if ((int) body.x == (int) oldX || (int) newY == (int) oldY || !(body instanceof PlayerState)) {
            moveTo(body, body.x, newY);
        }
        if (facesCorner(body)) {
            double cornerX = Math.rint(body.x);
            double cornerY = Math.rint(body.y);
            double clearance = Math.min(body.radius, Collisions.length(oldX - cornerX, oldY - cornerY) + slide);
            Collisions.pushFromCorner(body, cornerX, cornerY, towardNearer(body.x), towardNearer(body.y), clearance);
        }
    }

    private void moveTo(Body body, double x, double y) {
        boolean changesCell = (int) x != (int) body.x || (int) y != (int) body.y;
        double feet = footing.feetOf(body);
        body.x = x;
        body.y = y;
        if (changesCell) {
            footing.keepFeetAt(body, feet);
        }
    }

    /**
     * Keeps one coordinate a radius away from a ledge on either side or, if it is nearer now, a slide further than now.
     */
    private double clamp(Body body, double now, double wanted, int neighborOffset, double slide) {
        int start = (int) now;
        double min = start + Math.min(body.radius, now - start + slide);
        double max = start + 1 - Math.min(body.radius, start + 1 - now + slide);
        if (wanted < min && isLedge(body, -neighborOffset)) {
            return min;
        }
        return wanted > max && isLedge(body, neighborOffset) ? max : wanted;
    }

    private boolean isLedge(Body body, int neighborOffset) {
        int cell = tiles.cellAt(body.x, body.y);
        return !tiles.kind(cell + neighborOffset).stopsRays && !canEnter(body, cell, cell + neighborOffset);
    }

    private boolean canEnter(Body body, int from, int to) {
        return !tiles.kind(to).stopsRays
                && terrain.allowsStep(from, to)
                && terrain.at(to).hasRoomAt(footing.feetOf(body));
    }

    /**
     * Returns true if a body overlaps the cell on a diagonal, and could enter it neither from here nor from a cell
     * between.
     */
    private boolean facesCorner(Body body) {
        double distance = Collisions.length(body.x - Math.rint(body.x), body.y - Math.rint(body.y));
        if (distance >= body.radius - TOLERANCE) {
            return false;
        }
        int cell = tiles.cellAt(body.x, body.y);
        int besideX = cell + towardNearer(body.x);
        int besideY = cell + towardNearer(body.y) * tiles.width();
        int diagonal = besideX + besideY - cell;
        return canEnter(body, cell, besideX)
                && canEnter(body, cell, besideY)
                && !tiles.kind(diagonal).stopsRays
                && !canEnter(body, cell, diagonal)
                && !canEnter(body, besideX, diagonal)
                && !canEnter(body, besideY, diagonal);
    }

    /** Returns true if a body has yet to slide clear of a ledge. */
    boolean isOnLedge(Body body) {
        return (overlapsSide(body, body.x) && isLedge(body, towardNearer(body.x)))
                || (overlapsSide(body, body.y) && isLedge(body, towardNearer(body.y) * tiles.width()))
                || facesCorner(body);
    }

    private static boolean overlapsSide(Body body, double position) {
        return Math.abs(position - Math.rint(position)) < body.radius - TOLERANCE;
    }

    /** Returns -1 or 1, whichever leads to the nearer side of the cell. */
    private static int towardNearer(double position) {
        return position - (int) position < 0.5 ? -1 : 1;
    }
}
