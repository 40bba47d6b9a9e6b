package org.cub3d.raycast.world;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A breadth-first search for the free cells from which a body can walk to a start, which can pause and go on. It needs
 * only one int for each cell, its
 * <em>mark</em>, because the queue is a linked list within the same array:
 *
 * <ul>
 *   <li>A mark of {@code base} or more is a finished cell's distance from the start, plus {@code base}.
 *   <li>A mark from -1 up to {@code base - 1} belongs to a cell that this search has not found. So a new search need
 *       not clear the array: it only takes a higher base.
 *   <li>A mark below -1 belongs to a cell in the queue, and encodes the cell after it.
 * </ul>
 */
public final class BreadthFirstSearch {
    public static final int UNREACHED = -1;

    private static final int NO_CELL = -1;

    private final WorldState world;
    private final IntPredicate isBlocked;
    private int[] marks = new int[0];
    private int base;
    private int head = NO_CELL;
    private int tail;

    /** The distance of the cell at the head of the queue. */
    private int distance;

    /** The last cell in the queue that has that same distance. */
    private int lastAtDistance;

    /** Every wall must count as blocked, which keeps the search on the map. */
    public BreadthFirstSearch(WorldState world, IntPredicate isBlocked) {
        this.isBlocked = isBlocked;
        this.world = world;
    }

    /** Writes every cell's distance from a start, or {@link #UNREACHED}, to an array. */
    public void fill(int[] distances, int startCell) {
        Arrays.fill(distances, 0, world.tiles.width() * world.tiles.height(), UNREACHED);
        start(distances, 0, startCell);
        while (!isFinished()) {
            visitNext();
        }
    }

    /** Starts a search. Every mark must be from -1 to {@code newBase - 1}. */
    void start(int[] newMarks, int newBase, int startCell) {
        marks = newMarks;
        base = newBase;
        head = startCell;
        tail = startCell;
        lastAtDistance = startCell;
        distance = 0;
        marks[startCell] = link(startCell);
    }

    /** Empties the queue, and returns a base that suits the next search in the same array. */
    int stop() {
        while (!isFinished()) {
            int cell = takeHead();
            marks[cell] = base + distance; // Any mark will do that says that this search found the cell.
        }
        return base + distance + 1;
    }

    boolean isFinished() {
        return head == NO_CELL;
    }

    /** Searches until it knows a cell's distance, and returns that or {@link #UNREACHED}. */
    int searchFor(int cell) {
        while (marks[cell] < base && !isFinished()) {
            visitNext();
        }
        return knownDistance(cell);
    }

    /** Returns a cell's distance if the search has got that far, and otherwise {@link #UNREACHED}. */
    int knownDistance(int cell) {
        return marks[cell] < base ? UNREACHED : marks[cell] - base;
    }

    private void visitNext() {
        int width = world.tiles.width();
        addIfNew(head - width);
        addIfNew(head + 1);
        addIfNew(head + width);
        addIfNew(head - 1);
        int cell = takeHead();
        marks[cell] = base + distance;
        if (cell == lastAtDistance) {
            lastAtDistance = tail;
            distance++;
        }
    }

    private int takeHead() {
        int cell = head;
        head = cell == tail ? NO_CELL : link(marks[cell]);
        return cell;
    }

    private void addIfNew(int cell) {
        int mark = marks[cell];
        if (mark >= UNREACHED && mark < base && !isBlocked.test(cell) && world.terrain.allowsStep(cell, head)) {
            marks[tail] = link(cell);
            marks[cell] = link(cell);
            tail = cell;
        }
    }

    /** Turns a cell into the mark that links to it, or such a mark back into the cell. */
    private static int link(int value) {
        return -2 - value;
    }
}
