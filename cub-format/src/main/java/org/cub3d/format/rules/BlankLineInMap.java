package org.cub3d.format.rules;

import java.util.stream.IntStream;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Span;

/** Reports blank lines between the rows of the map. */
final class BlankLineInMap implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "There is a blank line between two rows",
                "It is read as a row of void, with walls added where floor meets it. If that adds no wall, one is put at the start of the row, so that it is not empty. If a blank line follows every row, they are all skipped.",
                "{header}111\n\n1N1\n111\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Rows rows = file.rows();
        if (rows != null) {
            check(rows, problems);
        }
    }

    @Override
    public void run(ParsedMap map, Problems problems) {
        if (IntStream.range(0, map.grid.height).anyMatch(y -> map.grid.rowLength(y) == 0)) {
            check(map.rows(), problems);
        }
    }

    private static void check(Rows rows, Problems problems) {
        if (rows.layout.doubleSpaced) {
            problems.add(() -> doubleSpaced(rows));
        } else {
            rows.gapStarts.stream().forEach(line -> problems.add(() -> gap(rows, line, rows.lineAfterGap(line))));
        }
    }

    private static Problem doubleSpaced(Rows rows) {
        return Problem.at(
                        startOf(rows, rows.gapStarts.nextSetBit(0)),
                        "a blank line follows every row of the map",
                        "delete the blank lines")
                .safeFix(
                        "Delete the blank lines",
                        edits -> rows.gapStarts.stream().forEach(line -> edits.deleteLines(line, line + 1)));
    }

    /** The gap may have comments among its blank lines. Those are kept. */
    private static Problem gap(Rows rows, int from, int to) {
        boolean allBlank = IntStream.range(from, to).allMatch(rows.lines::isBlank);
        String help = "delete the blank lines";
        if (allBlank) {
            help = to == from + 1 ? "delete the blank line" : "delete lines " + (from + 1) + " to " + to;
        }
        return Problem.at(
                        startOf(rows, from), "the map continues at line " + (to + 1) + ", after this blank line", help)
                .unsafeFix("Delete the blank lines", edits -> {
                    if (allBlank) {
                        edits.deleteLines(from, to);
                    } else {
                        IntStream.range(from, to)
                                .filter(rows.lines::isBlank)
                                .forEach(line -> edits.deleteLines(line, line + 1));
                    }
                });
    }

    private static Span startOf(Rows rows, int line) {
        return Span.inMap(rows.lines, rows.lines.start(line), rows.lines.start(line));
    }
}
