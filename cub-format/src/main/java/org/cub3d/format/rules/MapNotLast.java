package org.cub3d.format.rules;

import java.util.BitSet;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Rows;

public final class MapNotLast implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "An identifier follows the first row", "Read it", "{walls}{map}{colours}", "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        Rows rows = file.rows();
        if (rows == null) {
            return;
        }
        BitSet late = (BitSet) file.kinds().identifiers.clone();
        for (Entry entry : file.header().entries()) {
            late.set(entry.line());
        }
        file.header().cellLines().forEach(line -> late.set(line.entry.line()));
        late.clear(0, rows.line(0));
        if (!late.isEmpty()) {
            faults.add(() -> describe(file, late, rows.line(0)));
        }
    }

    private static Fault describe(Document file, BitSet late, int firstRow) {
        int count = late.cardinality();
        String subject = count == 1 ? "this identifier comes" : "this identifier and " + (count - 1) + " more come";
        BitSet moved = (BitSet) late.clone();
        file.header().entries().stream()
                .filter(entry -> late.get(entry.line()))
                .forEach(entry -> moved.set(entry.value().line()));
        // A comment just above a line goes with it, unless it is among the rows.
        int lastRow = file.kinds().rows.length() - 1;
        for (int line = moved.length() - 2; line > lastRow; line--) {
            moved.set(line, moved.get(line) || (file.kinds().comments.get(line) && moved.get(line + 1)));
        }
        return Fault.at(
                        Entry.firstWord(file.lines(), late.nextSetBit(0)),
                        subject + " after the map has begun",
                        "move every identifier above the map's first row, line " + (firstRow + 1))
                // A stray line that the move brings next to the map could become a row.
                .fix(
                        file.header().strays.nextSetBit(firstRow) < 0,
                        edits -> moved.stream().forEach(line -> {
                            edits.insertLine(
                                    file.kinds().endOfHeader(),
                                    file.lines()
                                            .text()
                                            .substring(
                                                    file.lines().start(line),
                                                    file.lines().lineEnding(line)));
                            file.syntax().deleteLine(line, edits);
                        }));
    }
}
