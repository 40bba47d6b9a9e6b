package org.cub3d.format.rules;

import java.util.List;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Span;

/** The part of {@link MapCharacter} that checks comments after rows. */
final class RowComments {
    private RowComments() {}

    static void check(Rows rows, Problems problems) {
        List<Integer> commented = rows.rowsWithComments();
        if (!commented.isEmpty()) {
            problems.withoutExtensions().add(() -> notAllowed(rows, commented));
        }
        List<Integer> malformed = commented.stream()
                .filter(y -> lacksSpace(rows, y) || !comment(rows, y).text().startsWith("//"))
                .toList();
        if (!malformed.isEmpty()) {
            problems.withExtensions().add(() -> wrongMarker(rows, malformed));
        }
    }

    private static Problem notAllowed(Rows rows, List<Integer> commented) {
        return Problem.at(
                        comment(rows, commented.get(0)),
                        "this row ends in a comment" + Problem.firstOf(commented.size()),
                        "delete it, or use the bonus dialect, where comments start with //")
                .unsafeFix(
                        "Delete the comments",
                        edits -> commented.forEach(
                                y -> edits.replace(rows.end(y), comment(rows, y).to(), "")));
    }

    private static Problem wrongMarker(Rows rows, List<Integer> malformed) {
        return Problem.at(
                        comment(rows, malformed.get(0)),
                        "this comment does not start with a space and //" + Problem.firstOf(malformed.size()),
                        "write it as in '1001 // the hall'")
                .recoveredAs("it is skipped")
                .safeFix("Start the comments with //", edits -> malformed.forEach(y -> correctMarker(rows, y, edits)));
    }

    private static void correctMarker(Rows rows, int y, Edits edits) {
        Span comment = comment(rows, y);
        if (lacksSpace(rows, y)) {
            edits.replace(comment.part(0, 0), " ");
        } else {
            int markerLength = comment.text().matches("[#;].*") ? 1 : 2;
            edits.replace(comment.part(0, markerLength), "//");
        }
    }

    private static boolean lacksSpace(Rows rows, int y) {
        return rows.commentStart(y) == rows.end(y);
    }

    private static Span comment(Rows rows, int y) {
        return Span.between(rows.lines, rows.commentStart(y), rows.lines.contentEnd(rows.line(y)));
    }
}
