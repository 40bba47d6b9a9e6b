package org.cub3d.format.rules;

import java.util.List;
import java.util.Objects;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Span;

/** The part of {@link MapCharacter} that is about comments after rows. */
final class RowComments {
    private RowComments() {}

    static void check(Rows rows, Faults faults) {
        List<Integer> commented = List.copyOf(rows.comments.keySet());
        if (!commented.isEmpty()) {
            faults.withoutExtensions()
                    .add(() -> Fault.at(
                                    comment(rows, commented.get(0)),
                                    "this row ends in a comment" + Fault.firstOf(commented.size()),
                                    "delete it, or use the bonus dialect, where comments start with //")
                            .unsafeFix(edits -> commented.forEach(y ->
                                    edits.replace(rows.end(y), comment(rows, y).to(), ""))));
        }
        List<Integer> misspelt = commented.stream()
                .filter(y -> isStuck(rows, y) || !comment(rows, y).text().startsWith("//"))
                .toList();
        if (!misspelt.isEmpty()) {
            faults.withExtensions()
                    .add(() -> Fault.at(
                                    comment(rows, misspelt.get(0)),
                                    "this comment does not start with a blank and //" + Fault.firstOf(misspelt.size()),
                                    "write it as in '1001 // the hall'")
                            .recoveredAs("it is skipped")
                            .safeFix(edits -> misspelt.forEach(y -> edits.replace(
                                    comment(rows, y)
                                            .part(
                                                    0,
                                                    isStuck(rows, y)
                                                            ? 0
                                                            : comment(rows, y)
                                                                            .text()
                                                                            .matches("[#;].*")
                                                                    ? 1
                                                                    : 2),
                                    isStuck(rows, y) ? " " : "//"))));
        }
    }

    private static boolean isStuck(Rows rows, int y) {
        return comment(rows, y).from() == rows.end(y);
    }

    private static Span comment(Rows rows, int y) {
        return Span.between(rows.lines, Objects.requireNonNull(rows.comments.get(y)), rows.lines.end(rows.line(y)));
    }
}
