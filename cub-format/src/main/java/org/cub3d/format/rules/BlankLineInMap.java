package org.cub3d.format.rules;

import java.util.stream.IntStream;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Span;

public final class BlankLineInMap implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A blank line lies between rows",
                "It is a row of void, walled up where floor meets it and given a wall at its start. If one follows every row, skip them",
                "{header}111\n\n1N1\n111\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        Rows rows = file.rows();
        if (rows != null) {
            check(rows, faults);
        }
    }

    @Override
    public void run(ParsedMap map, Faults faults) {
        if (IntStream.range(0, map.grid.height).anyMatch(y -> map.grid.rowLength(y) == 0)) {
            check(map.rows(), faults);
        }
    }

    private static void check(Rows rows, Faults faults) {
        if (rows.doubleSpaced) {
            faults.add(() -> Fault.at(
                            blank(rows, rows.gaps.nextSetBit(0)),
                            "a blank line follows every row of the map",
                            "delete the blank lines")
                    .safeFix(edits -> rows.gaps.stream().forEach(line -> edits.deleteLines(line, line + 1))));
        } else {
            rows.gaps.stream().forEach(line -> faults.add(() -> describe(rows, rows.gapAt(line))));
        }
    }

    private static Fault describe(Rows rows, Rows.Gap gap) {
        int from = gap.firstLine();
        int to = gap.endLine();
        boolean allBlank = IntStream.range(from, to).allMatch(rows.lines::isBlank);
        String help = to == from + 1
                ? "delete the blank line"
                : allBlank ? "delete lines " + (from + 1) + " to " + to : "delete the blank lines";
        return Fault.at(blank(rows, from), "the map goes on at line " + (to + 1) + ", after this blank line", help)
                .unsafeFix(edits -> {
                    if (allBlank) {
                        edits.deleteLines(from, to);
                    } else {
                        IntStream.range(from, to)
                                .filter(rows.lines::isBlank)
                                .forEach(line -> edits.deleteLines(line, line + 1));
                    }
                });
    }

    private static Span blank(Rows rows, int line) {
        return new Span(rows.lines, rows.lines.start(line), rows.lines.start(line), 0, true);
    }
}
