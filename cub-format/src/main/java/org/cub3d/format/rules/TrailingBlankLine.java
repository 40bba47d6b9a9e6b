package org.cub3d.format.rules;

import java.util.stream.IntStream;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

/** Reports blank lines after the map, which some parsers reject. */
final class TrailingBlankLine implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A blank line follows the map", Explanation.UNCHANGED, "{header}{map}\n", "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Lines lines = file.lines();
        int afterMap = file.kinds().rows.length();
        if (afterMap > 0 && afterMap < lines.count() && lines.isBlank(afterMap) && lines.isBlank(lines.count() - 1)) {
            problems.add(() -> Problem.at(
                            Span.between(lines, lines.start(afterMap), lines.start(afterMap)),
                            "a blank line follows the map",
                            "end the file with the map's last row")
                    .safeFix(
                            "Delete the blank lines",
                            edits -> IntStream.range(afterMap, lines.count())
                                    .filter(lines::isBlank)
                                    .forEach(line -> edits.deleteLines(line, line + 1))));
        }
    }
}
