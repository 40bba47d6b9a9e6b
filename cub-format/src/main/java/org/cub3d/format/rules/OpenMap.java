package org.cub3d.format.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.cub3d.format.Direction;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Wording;

/** Reports each place where a player could see or walk out of the map. */
final class OpenMap implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A walkable cell has void or the edge of the map directly north, south, east or west of it. Neighbouring open cells count as one error, and so do all the cells that a row leaves open by being too short",
                "Walls are added where floor meets void. Enclosed spaces are read as floor if walls would trap the player.",
                "{header}1111\n1N01\n11 1\n",
                "{header}1111\n1N01\n1111\n");
    }

    @Override
    public void run(ParsedMap map, Problems problems) {
        if (map.outline.isClosed()) {
            return;
        }
        Openings openings = new Openings(map);
        OpeningFixer fixer = new OpeningFixer(map, openings);
        Problems withExtensions = problems.withExtensions();
        Problems causedByTab = problems.causedBy(Rule.TAB_IN_MAP);
        Problems causedByBlankLine = problems.causedBy(Rule.BLANK_LINE_IN_MAP);
        openings.forEach(opening -> {
            // These cells are open even if the tabs and blank lines in the map are mistakes.
            int[] certain = Arrays.stream(opening.cells())
                    .filter(cell -> !map.isNearTab(cell) && openings.isOpenIgnoringBlankLines(cell))
                    .toArray();
            // Prefer a cell whose character is not an extension, since that is an opening in every dialect.
            int shown = Arrays.stream(certain)
                    .filter(cell -> !map.isExtension(cell))
                    .findFirst()
                    .orElse(certain.length > 0 ? certain[0] : opening.cells()[0]);
            Problems target;
            if (certain.length == 0) {
                target = map.isNearTab(shown) ? causedByTab : causedByBlankLine;
            } else {
                target = map.isExtension(shown) ? withExtensions : problems;
            }
            target.add(() -> describe(map, opening, shown)
                    .unsafeFix(
                            opening.isFilledWithFloor() ? "Fill the hole with floor" : "Close the map with walls",
                            edits -> fixer.close(opening, edits)));
        });
    }

    private static Problem describe(ParsedMap map, Openings.Opening opening, int cell) {
        Grid grid = map.grid;
        List<Direction> openSides = Stream.of(Direction.values())
                .filter(side -> map.outline.voids.contains(grid.neighbor(cell, side)))
                .toList();
        String sideNames =
                Wording.list(openSides.stream().map(OpenMap::lowerCase).toList(), "and");
        int count = opening.cells().length;
        String message = "this " + lowerCase(grid.cell(cell)) + " cell is open to the " + sideNames
                + (count == 1 ? "" : " (" + count + " cells lie along this opening)");
        int openInRow = 1;
        while (map.outline.open.contains(cell + openInRow)) {
            openInRow++;
        }
        int firstHole = grid.neighbor(cell, openSides.get(0));
        String help = openSides.size() == 1 || wasMeantAsFloor(map, opening, firstHole)
                ? help(map, opening, cell, firstHole)
                : helpForEverySide(map, cell, openSides);
        Problem problem = Problem.at(map.span(cell, openInRow), message, help);
        return opening.usesSpacesAsFloor() && opening.enclosedVoid().length > 0
                ? problem.recoveredAs("the spaces inside the walls are read as floor")
                : problem;
    }

    private static boolean wasMeantAsFloor(ParsedMap map, Openings.Opening opening, int hole) {
        return opening.shouldBecomeFloor() && map.outline.enclosedVoid().contains(hole);
    }

    private static String helpForEverySide(ParsedMap map, int cell, List<Direction> openSides) {
        List<String> places = openSides.stream()
                .map(side -> "to the " + lowerCase(side) + " (" + placeOf(map, map.grid.neighbor(cell, side)) + ")")
                .toList();
        return "put a wall (1) " + Wording.list(places, "and")
                + (cell == map.spawnCell() ? "" : ", or make this cell a wall");
    }

    private static String placeOf(ParsedMap map, int hole) {
        int y = map.grid.y(hole);
        if (y < 0 || y >= map.grid.height) {
            return "in a new row";
        }
        return map.grid.x(hole) < 0 ? "in a new column" : map.span(hole, 1).describe();
    }

    /** {@code hole} is the void beside the open cell. */
    private static String help(ParsedMap map, Openings.Opening opening, int cell, int hole) {
        Grid grid = map.grid;
        int x = grid.x(hole);
        int y = grid.y(hole);
        if (x < 0 || y < 0 || y >= grid.height) {
            String walls = x < 0 ? "a column of walls to the left" : "a row of walls " + (y < 0 ? "above" : "below");
            boolean hasPlayer = Arrays.binarySearch(opening.cells(), map.spawnCell()) >= 0;
            return "add " + walls + (hasPlayer ? ", beyond the player" : ", or make this cell a wall (1)");
        }
        String position = map.span(hole, 1).describe();
        if (wasMeantAsFloor(map, opening, hole)) {
            return "a space is void, not floor: write 0 at " + position
                    + (opening.enclosedVoid().length > 1 ? ", and in the spaces joined to it" : "");
        }
        if (y != grid.y(cell) && !map.rows().isBlank(y) && x >= map.rows().length(y)) {
            return "line " + (map.rows().line(y) + 1) + " is too short: put a wall (1) at " + position
                    + (opening.cells().length > 1 ? ", and along the rest of the opening" : "");
        }
        return "put a wall (1) at " + position;
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
