package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.RowStyle;
import org.cub3d.format.syntax.Rows;

/** Reports a map that has a space after every cell. */
final class SpacedRows implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "Every row is written `1 0 0 1`, as in the 2020 subject",
                "The spaces between the cells are skipped.",
                "{header}1 1 1\n1 N 1\n1 1 1\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Rows rows = file.rows();
        if (rows != null && rows.layout.style == RowStyle.SPACED) {
            problems.withExtensions().add(() -> describe(rows, "write 1001 for 1 0 0 1"));
            problems.withoutExtensions()
                    .add(() -> describe(rows, "write 1001 for 1 0 0 1; the lenient dialect reads both"));
        }
    }

    private static Problem describe(Rows rows, String help) {
        return Problem.at(rows.firstRow(), "the rows have a space between cells, as in the 2020 subject", help)
                .recoveredAs("the spaces are skipped")
                .safeFix("Remove the spaces between cells", edits -> RowEdits.makePlain(rows, edits));
    }
}
