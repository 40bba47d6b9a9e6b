package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.Rows;

public final class SpacedRows implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "Every row is written `1 0 0 1`, as in the 2020 subject",
                "Close up the spaces",
                "{header}1 1 1\n1 N 1\n1 1 1\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        Rows rows = file.rows();
        if (rows != null && rows.style == Rows.Style.SPACED) {
            faults.withExtensions().add(() -> describe(rows, "write 1001 for 1 0 0 1"));
            faults.withoutExtensions()
                    .add(() -> describe(rows, "write 1001 for 1 0 0 1; the lenient dialect reads both"));
        }
    }

    private static Fault describe(Rows rows, String help) {
        return Fault.at(rows.firstRow(), "the rows have a space between cells, as in the 2020 subject", help)
                .recoveredAs("they are closed up")
                .safeFix(rows::makePlain);
    }
}
