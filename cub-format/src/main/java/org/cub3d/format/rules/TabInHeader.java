package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

/** Reports tabs above the map, which some parsers do not accept as separators. */
final class TabInHeader implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The header has a tab", Explanation.UNCHANGED, "NO\twall.xpm\n{others}{map}", "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Lines lines = file.lines();
        Rows rows = file.rows();
        for (int line = 0; line < (rows == null ? lines.count() : rows.line(0)); line++) {
            int number = line;
            int tab = lines.firstTab(line);
            if (tab >= 0) {
                problems.add(() -> describe(lines, number, tab));
            }
        }
    }

    private static Problem describe(Lines lines, int line, int tab) {
        Span rest = Span.between(lines, tab, lines.terminatorStart(line));
        // A tab within a path may be part of a file's name.
        boolean isInValue =
                lines.content(line).replaceFirst("^\\S++[ \t]*+", "").contains("\t");
        return Problem.at(rest.part(0, 1), "this line has a tab", "use spaces")
                .fix(
                        "Replace the tabs with spaces",
                        !isInValue,
                        edits -> edits.replace(rest, rest.text().replace('\t', ' ')));
    }
}
