package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

/** Reports Windows or classic Mac line endings, which many C parsers do not expect. */
final class LineEnding implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "Lines end in CRLF or CR", Explanation.UNCHANGED, "{header}111\r\n1N1\r\n111\r\n", "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Lines lines = file.lines();
        int first = lines.text().indexOf('\r');
        if (first >= 0) {
            problems.add(() -> Problem.at(
                            Span.between(lines, first, first),
                            "lines end in CRLF or CR",
                            "save the file with Unix (LF) line endings")
                    .safeFix("End every line with LF", edits -> {
                        for (int line = 0; line < lines.count(); line++) {
                            if (lines.text().startsWith("\r", lines.terminatorStart(line))) {
                                edits.replace(lines.terminatorStart(line), lines.start(line + 1), "\n");
                            }
                        }
                    }));
        }
    }
}
