package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.RowStyle;
import org.cub3d.format.syntax.Rows;

/** Reports a map that was copied from source code or a spreadsheet along with its punctuation. */
final class RowPunctuation implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The rows have commas, quotes or brackets, as in a program or a spreadsheet",
                "The punctuation is skipped.",
                "{header}{1, 1, 1},\n{1, N, 1},\n{1, 1, 1},\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Rows rows = file.rows();
        if (rows != null && (rows.layout.style == RowStyle.QUOTED || rows.layout.style == RowStyle.COMMAS)) {
            String what = rows.layout.style == RowStyle.QUOTED
                    ? "are in quotes, as in a program"
                    : "have commas between cells, as in a program or a spreadsheet";
            problems.add(() -> Problem.at(rows.firstRow(), "the rows " + what, "write only the cells, as in 1001")
                    .recoveredAs("the punctuation is skipped")
                    .safeFix("Remove the punctuation", edits -> {
                        RowEdits.makePlain(rows, edits);
                        file.kinds().brackets.stream().forEach(line -> edits.deleteLines(line, line + 1));
                    }));
        }
    }
}
