package org.cub3d.format.rules;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Span;

public final class TabInMap implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A row has a tab, even at its end",
                "Tab stops every 4 columns",
                "{header}    111\n\t1N1\n    111\n",
                "{header}    111\n    1N1\n    111\n");
    }

    @Override
    public void run(Document file, Faults faults) {
        ParsedMap map = file.map();
        if (map == null || file.lines().text().indexOf('\t') < 0) {
            return;
        }
        Rows rows = map.rows();
        if (!rows.tabbed.isEmpty()) {
            int tab = file.lines().firstTab(rows.line(rows.tabbed.nextSetBit(0)));
            faults.add(() -> Fault.at(
                            Span.between(file.lines(), tab, tab + 1),
                            "this row has a tab, whose width is ambiguous" + Fault.firstOf(rows.tabbed.cardinality()),
                            "replace it with spaces")
                    .recoveredAs("tab stops are put every 4 columns")
                    .unsafeFix(edits -> new Openings(map).replaceTabs(edits)));
        }
        int[] ended = IntStream.range(0, rows.height())
                .filter(y -> !rows.isGap(y)
                        && !rows.comments.containsKey(y)
                        && tail(rows, y).text().contains("\t"))
                .toArray();
        if (ended.length > 0) {
            Span first = tail(rows, ended[0]);
            faults.add(() -> Fault.at(
                            first.part(first.text().indexOf('\t'), first.text().length()),
                            "this row ends in a tab" + Fault.firstOf(ended.length),
                            "delete it")
                    .safeFix(edits -> Arrays.stream(ended).forEach(y -> edits.replace(tail(rows, y), ""))));
        }
    }

    private static Span tail(Rows rows, int y) {
        return Span.between(rows.lines, rows.end(y), rows.lines.lineEnding(rows.line(y)));
    }
}
