package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.Rows;

public final class RowPunctuation implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The rows have the commas, quotes or brackets of a program or a spreadsheet",
                "Read the cells between them",
                "{header}{1, 1, 1},\n{1, N, 1},\n{1, 1, 1},\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        Rows rows = file.rows();
        if (rows != null && (rows.style == Rows.Style.QUOTED || rows.style == Rows.Style.COMMAS)) {
            String what = rows.style == Rows.Style.QUOTED
                    ? "are in quotes, as in a program"
                    : "have commas between cells, as in a program or a spreadsheet";
            faults.add(() -> Fault.at(rows.firstRow(), "the rows " + what, "write the cells alone, as in 1001")
                    .recoveredAs("the cells are read")
                    .safeFix(edits -> {
                        rows.makePlain(edits);
                        file.kinds().brackets.stream().forEach(line -> edits.deleteLines(line, line + 1));
                    }));
        }
    }
}
