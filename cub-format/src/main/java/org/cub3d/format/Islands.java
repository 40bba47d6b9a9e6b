package org.cub3d.format;

import java.util.Arrays;

/**
 * Finds the pieces of a map that touch the rest at neither side nor corner. It is a union-find over runs, the
 * stretches of a row between voids, numbered in reading order; the root of a piece is its first run.
 */
final class Islands {
    private final Grid grid;
    private int[] starts = new int[64];
    private int[] parents = new int[64];
    private int count;

    private Islands(Grid grid) {
        this.grid = grid;
    }

    static void check(Grid grid, Rows rows, Findings findings) {
        Islands islands = new Islands(grid);
        islands.joinRuns();
        for (int run = 1; run < islands.count; run++) {
            int start = islands.starts[run];
            if (islands.parents[run] == run && !rows.isAmbiguous(grid.y(start))) {
                findings.report(
                        Rule.MAP_ISLANDS,
                        () -> new Fault(
                                rows.span(grid.x(start), grid.y(start), 1),
                                "this piece of the map does not touch the first one",
                                "join the two with walls (1), or delete one"));
            }
        }
    }

    private void joinRuns() {
        // The first run that may still touch one in the current row, and where it ends.
        int above = 0;
        int aboveEnd = -1;
        for (int start = nextStart(0); start < grid.cells.length; ) {
            int end = endOf(start);
            int run = addRun(start);
            while (starts[above] <= end - grid.stride) {
                aboveEnd = aboveEnd < starts[above] ? endOf(starts[above]) : aboveEnd;
                if (aboveEnd >= start - grid.stride) {
                    join(above, run);
                }
                if (aboveEnd > end - grid.stride) {
                    break;
                }
                above++;
            }
            start = nextStart(end);
        }
    }

    private int nextStart(int from) {
        int index = from;
        while (index < grid.cells.length && grid.cells[index] == Grid.VOID) {
            index++;
        }
        return index;
    }

    private int endOf(int start) {
        int index = start;
        while (grid.cells[index] != Grid.VOID) {
            index++;
        }
        return index;
    }

    private int addRun(int start) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
            parents = Arrays.copyOf(parents, 2 * count);
        }
        starts[count] = start;
        parents[count] = count;
        return count++;
    }

    private void join(int one, int other) {
        int oneRoot = rootOf(one);
        int otherRoot = rootOf(other);
        parents[Math.max(oneRoot, otherRoot)] = Math.min(oneRoot, otherRoot);
    }

    private int rootOf(int run) {
        int root = run;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }
}
