package org.cub3d.format.tester;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Outline;

/** Edits the map in the text of a case. */
final class MapText {
    private static final Pattern MAP_ROW = Pattern.compile("[01NSEW ]*");

    private MapText() {}

    /** Returns the same file with a wall in place of each space that cannot be reached from outside the map. */
    static String fillEnclosedSpaces(String text) {
        String[] lines = text.split("\n", -1);
        Grid grid = gridOf(lines);
        // Flood the void from the grid's margin, and keep what the flood does not reach. Unlike Outline.enclosedVoid,
        // this does not cross corners: a space with a cell on each of its four sides counts as enclosed.
        CellSet enclosed = new Outline(grid).voids.copy();
        enclosed.removeRegion(grid.index(-1, -1), CellSet.Connectivity.SIDES);
        enclosed.forEach(cell -> {
            int x = grid.x(cell);
            int y = grid.y(cell);
            lines[y] = lines[y].substring(0, x) + '1' + lines[y].substring(x + 1);
        });
        return String.join("\n", lines);
    }

    /** Returns a grid with one row for each line. A line that is not a map row is left void. */
    private static Grid gridOf(String[] lines) {
        int width = Stream.of(lines).mapToInt(String::length).max().orElse(0);
        Grid grid = new Grid(width, lines.length, Legend.EMPTY);
        for (int y = 0; y < lines.length; y++) {
            if (MAP_ROW.matcher(lines[y]).matches()) {
                for (int x = 0; x < lines[y].length(); x++) {
                    grid.symbols[grid.index(x, y)] = (byte) lines[y].charAt(x);
                }
            }
        }
        return grid;
    }
}
