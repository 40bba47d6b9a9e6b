package org.cub3d.format;

import org.cub3d.format.text.Lines;
import org.jspecify.annotations.Nullable;

/** Reads the map, as a list of its steps: rows, cells, player, closure. */
final class LevelReader {
    private LevelReader() {}

    /** Returns null if the findings then hold an error. */
    static @Nullable Level read(Lines lines, Layout layout, Header header, Findings findings) {
        if (layout.rows().isEmpty()) {
            findings.report(
                    Rule.MISSING_MAP,
                    Fault.ofFile("there is no map", "end the file with rows such as 111, 1N1 and 111, one to a line"));
            return null;
        }
        Rows rows = new Rows(lines, layout, findings);
        if (!Limits.allowsMap(rows.width(), rows.height())) {
            findings.report(Rule.TOO_LARGE, Limits.mapTooLarge(rows.width(), rows.height()));
            return null;
        }
        Grid grid = new Grid(rows.width(), rows.height());
        Spawn spawn = new CellReader(lines, rows, grid, header, findings).read();
        if (findings.caresAbout(Rule.MAP_ISLANDS)) {
            Islands.check(grid, rows, findings);
        }
        new Closure(grid, rows, findings).checkAndSeal();
        if (header.needs(Surface.DOOR)) {
            checkDoorFrames(grid, rows, findings);
        }
        return spawn == null || findings.hasErrors() ? null : Refitting.fit(grid, spawn);
    }

    private static void checkDoorFrames(Grid grid, Rows rows, Findings findings) {
        byte[] cells = grid.cells;
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] == Grid.DOOR
                    && !isBetweenWalls(cells, index, 1)
                    && !isBetweenWalls(cells, index, grid.stride)) {
                int door = index;
                findings.report(
                        Rule.DOOR_FRAME,
                        () -> new Fault(
                                rows.span(grid.x(door), grid.y(door), 1),
                                "this door is not between two opposite walls, so it is a whole block",
                                "put walls (1) to its left and right, or above and below it"));
            }
        }
    }

    private static boolean isBetweenWalls(byte[] cells, int index, int step) {
        return cells[index - step] == Grid.WALL && cells[index + step] == Grid.WALL;
    }
}
