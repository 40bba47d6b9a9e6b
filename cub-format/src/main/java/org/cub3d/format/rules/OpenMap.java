package org.cub3d.format.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Direction;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ParsedMap;

public final class OpenMap implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A walkable cell has void, or the edge, directly north, south, east or west of it. Open cells that touch, or lie along one short row, are reported as one",
                "Wall up the void. Spaces that shut the player in are floor",
                "{header}1111\n1N01\n11 1\n",
                "{header}1111\n1N01\n1111\n");
    }

    @Override
    public void run(ParsedMap map, Faults faults) {
        if (map.outline.isClosed()) {
            return;
        }
        Openings openings = new Openings(map);
        Faults admitted = faults.withExtensions();
        Faults afterTab = faults.following(Rule.TAB_IN_MAP);
        Faults afterBlank = faults.following(Rule.BLANK_LINE_IN_MAP);
        openings.forEach(opening -> {
            int[] real = Arrays.stream(opening.cells())
                    .filter(cell -> !map.isNearTab(cell) && openings.isOpenAcrossGaps(cell))
                    .toArray();
            int lead = Arrays.stream(real)
                    .filter(cell -> !map.isExtension(cell))
                    .findFirst()
                    .orElse(real.length > 0 ? real[0] : opening.cells()[0]);
            Faults kind = real.length == 0
                    ? (map.isNearTab(lead) ? afterTab : afterBlank)
                    : map.isExtension(lead) ? admitted : faults;
            kind.add(() -> describe(map, opening, lead).unsafeFix(edits -> openings.close(opening, edits)));
        });
    }

    private static Fault describe(ParsedMap map, Openings.Opening opening, int lead) {
        Grid grid = map.grid;
        List<Direction> sides = Stream.of(Direction.values())
                .filter(side -> map.outline.voids.has(grid.neighbor(lead, side)))
                .toList();
        String names = sides.stream()
                .map(OpenMap::lowerCase)
                .collect(Collectors.joining(", "))
                .replaceFirst(", (\\w+)$", " and $1");
        int count = opening.cells().length;
        int length = 1;
        while (map.outline.open.has(lead + length)) {
            length++;
        }
        String message = "this " + lowerCase(grid.cell(lead)) + " cell is open to the " + names
                + (count == 1 ? "" : " (" + count + " cells lie along this opening)");
        return Fault.at(map.span(lead, length), message, help(map, opening, lead, grid.neighbor(lead, sides.get(0))))
                .recoveredAs(
                        opening.hasSpacesForFloor() && opening.hollow().length > 0
                                ? "the spaces inside the walls are read as floor"
                                : "");
    }

    private static String help(ParsedMap map, Openings.Opening opening, int lead, int hole) {
        Grid grid = map.grid;
        int x = grid.x(hole);
        int y = grid.y(hole);
        if (x < 0 || y < 0 || y >= grid.height) {
            String where =
                    y < 0 ? "a row of walls above" : x < 0 ? "a column of walls to the left" : "a row of walls below";
            boolean hasPlayer = Arrays.binarySearch(opening.cells(), map.spawnCell()) >= 0;
            return "add " + where + (hasPlayer ? ", beyond the player" : ", or make this cell a wall (1)");
        }
        String place = map.span(hole, 1).describe();
        if (opening.fillsHollow() && map.outline.hollows().has(hole)) {
            return "a space is void, not floor: write 0 at " + place
                    + (opening.hollow().length > 1 ? ", and for the spaces that join it" : "");
        }
        if (y != grid.y(lead) && !map.rows().isGap(y) && x >= map.rows().length(y)) {
            return "line " + (map.rows().line(y) + 1) + " is too short: put a wall (1) at " + place
                    + (opening.cells().length > 1 ? ", and on along the opening" : "");
        }
        return "put a wall (1) at " + place;
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
