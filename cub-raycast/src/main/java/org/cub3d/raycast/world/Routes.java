package org.cub3d.raycast.world;

import java.util.Arrays;
import org.cub3d.format.Direction;

/**
 * Finds the next step of a shortest way to a goal. All the chasers of one player share one search, which goes only as
 * far as the farthest of them, and starts again when the goal moves to another cell or the map changes. This is only a
 * cache: no answer depends on what was asked before.
 */
final class Routes {
    private static final int UNKNOWN = -1;
    private static final Direction[] SIDES = Direction.values();

    private final WorldState world;
    private final BreadthFirstSearch search;
    private final int[] marks;
    private int goal = Tiles.OFF_MAP;
    private long obstacleVersion;
    private int base;

    /** A search that starts in a cell with an obstacle joins parts of the map that are otherwise separate. */
    private boolean wasGoalBlocked;

    /**
     * Once a search has run out of cells, this is its base. A lower mark then belongs to a cell that is cut off, for as
     * long as the map stays the same and the goal stays in the same part of it. So a chaser behind a closed door does
     * not cause a search of the whole map for each step that the player takes.
     */
    private int cutOffBelow = UNKNOWN;

    Routes(WorldState world, int cellCount) {
        this.world = world;
        this.search = new BreadthFirstSearch(world, this::isBlocked);
        this.marks = new int[cellCount];
        Arrays.fill(marks, BreadthFirstSearch.UNREACHED);
    }

    int cellCount() {
        return marks.length;
    }

    /** Returns the cell to head for, which may be diagonal, or {@link Tiles#OFF_MAP} if there is no way. */
    int nextCell(int from, int to) {
        if (to != goal || obstacleVersion != world.obstacleVersion()) {
            restart(to);
        }
        if (from != to && isBlocked(from)) {
            return bestNeighborOf(from); // An obstacle has come to rest in the chaser's own cell.
        }
        int distance = distanceOf(from);
        if (distance == BreadthFirstSearch.UNREACHED) {
            return Tiles.OFF_MAP;
        }
        int alongX = stepAlong(1, from, distance);
        int alongY = stepAlong(world.tiles.width(), from, distance);
        // If both steps lead closer, then both of their cells are free, and a body fits through on the diagonal.
        boolean isDiagonal = alongX != 0
                && alongY != 0
                && search.knownDistance(from + alongX + alongY) == distance - 2
                && distance >= 2
                && world.terrain.allowsStep(from + alongX, from + alongX + alongY)
                && world.terrain.allowsStep(from + alongY, from + alongX + alongY);
        if (isDiagonal) {
            return from + alongX + alongY;
        }
        return from + (alongX != 0 ? alongX : alongY);
    }

    private boolean isBlocked(int cell) {
        return world.collisions.blocks(cell) || world.sprites.hasObstacleIn(cell);
    }

    private int distanceOf(int cell) {
        boolean isCutOff = marks[cell] >= BreadthFirstSearch.UNREACHED && marks[cell] < cutOffBelow;
        int distance = isCutOff ? BreadthFirstSearch.UNREACHED : search.searchFor(cell);
        if (search.isFinished()) {
            cutOffBelow = base;
        }
        return distance;
    }

    private int bestNeighborOf(int cell) {
        int best = Tiles.OFF_MAP;
        for (Direction side : SIDES) {
            int neighbor = cell + world.tiles.index(side.dx(), side.dy());
            boolean isOpen = (neighbor == goal || !isBlocked(neighbor))
                    && world.terrain.allowsStep(cell, neighbor)
                    && distanceOf(neighbor) != BreadthFirstSearch.UNREACHED;
            if (isOpen && (best == Tiles.OFF_MAP || distanceOf(neighbor) < distanceOf(best))) {
                best = neighbor;
            }
        }
        return best;
    }

    /** Returns {@code offset} or {@code -offset}, whichever leads closer, or 0 if neither does. */
    private int stepAlong(int offset, int from, int distance) {
        if (distance == 0) {
            return 0;
        }
        if (leadsCloser(from, from + offset, distance)) {
            return offset;
        }
        return leadsCloser(from, from - offset, distance) ? -offset : 0;
    }

    private boolean leadsCloser(int from, int to, int distance) {
        return search.knownDistance(to) == distance - 1 && world.terrain.allowsStep(from, to);
    }

    private void restart(int newGoal) {
        base = search.stop();
        if (base > Integer.MAX_VALUE - marks.length - 2) {
            Arrays.fill(marks, BreadthFirstSearch.UNREACHED);
            base = 0;
            cutOffBelow = UNKNOWN;
        }
        if (obstacleVersion != world.obstacleVersion()
                || marks[newGoal] < cutOffBelow
                || isBlocked(newGoal)
                || wasGoalBlocked) {
            cutOffBelow = UNKNOWN;
        }
        goal = newGoal;
        wasGoalBlocked = isBlocked(newGoal);
        obstacleVersion = world.obstacleVersion();
        search.start(marks, base, goal);
    }
}
