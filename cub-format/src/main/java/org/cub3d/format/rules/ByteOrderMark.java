package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.text.Span;

/** Reports a byte-order mark at the start of the file, which most C parsers take for part of the first line. */
final class ByteOrderMark implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The file starts with a byte-order mark",
                Explanation.UNCHANGED,
                "\uFEFF{header}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        if (file.lines().hasByteOrderMark()) {
            problems.add(() -> Problem.at(
                            Span.between(file.lines(), 1, 1),
                            "the file starts with a byte-order mark",
                            "save it as UTF-8 without BOM")
                    .safeFix("Delete the byte-order mark", edits -> edits.replace(0, 1, "")));
        }
    }
}
