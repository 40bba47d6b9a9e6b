package org.cub3d.format.rules;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Span;

/** Reports tabs in the rows of the map. */
final class TabInMap implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A row has a tab in it or at its end",
                "Tabs are expanded, with a tab stop every 4 columns.",
                "{header}    111\n\t1N1\n    111\n",
                "{header}    111\n    1N1\n    111\n");
    }

    @Override
    public void run(Document file, Problems problems) {
        ParsedMap map = file.map();
        if (map == null || file.lines().text().indexOf('\t') < 0) {
            return;
        }
        Rows rows = map.rows();
        if (rows.hasTabs()) {
            problems.add(() -> amongCells(map));
        }
        int[] endingInTab = IntStream.range(0, rows.height())
                .filter(y -> !rows.isBlank(y)
                        && rows.commentStart(y) < 0
                        && trailingBlanks(rows, y).text().contains("\t"))
                .toArray();
        if (endingInTab.length > 0) {
            problems.add(() -> atEnd(rows, endingInTab));
        }
    }

    private static Problem amongCells(ParsedMap map) {
        Rows rows = map.rows();
        int tab = rows.lines.firstTab(rows.line(rows.rowsWithTabs.nextSetBit(0)));
        return Problem.at(
                        Span.between(rows.lines, tab, tab + 1),
                        "this row has a tab, whose width is ambiguous"
                                + Problem.firstOf(rows.rowsWithTabs.cardinality()),
                        "replace it with spaces")
                .recoveredAs("tab stops are put every 4 columns")
                .unsafeFix(
                        "Replace the tabs with spaces",
                        edits -> new OpeningFixer(map, new Openings(map)).expandTabs(edits));
    }

    private static Problem atEnd(Rows rows, int[] endingInTab) {
        Span blanks = trailingBlanks(rows, endingInTab[0]);
        Span fromTab = blanks.part(blanks.text().indexOf('\t'), blanks.text().length());
        return Problem.at(fromTab, "this row ends in a tab" + Problem.firstOf(endingInTab.length), "delete it")
                .safeFix(
                        "Delete the trailing tabs",
                        edits -> Arrays.stream(endingInTab).forEach(y -> edits.replace(trailingBlanks(rows, y), "")));
    }

    private static Span trailingBlanks(Rows rows, int y) {
        return Span.between(rows.lines, rows.end(y), rows.lines.terminatorStart(rows.line(y)));
    }
}
