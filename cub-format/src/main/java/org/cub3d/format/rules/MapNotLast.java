package org.cub3d.format.rules;

import java.util.BitSet;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;

/** Reports header lines that come after the first row of the map. */
final class MapNotLast implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "An identifier comes after the first row of the map",
                "The line is read as if it were above the map.",
                "{walls}{map}{colours}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Rows rows = file.rows();
        if (rows == null) {
            return;
        }
        BitSet late = (BitSet) file.kinds().identifiers.clone();
        // These add the entries whose identifier is misspelt.
        file.header().entries().forEach(entry -> late.set(entry.line()));
        file.header().cellLines().forEach(line -> late.set(line.entry.line()));
        late.clear(0, rows.line(0));
        BitSet toMove = (BitSet) late.clone();
        toMove.andNot(file.header().duplicateLines);
        if (!toMove.isEmpty()) {
            problems.add(() -> describe(file, toMove, rows.line(0)));
        } else if (!late.isEmpty()) {
            // A duplicate has to be deleted, so its place matters only if duplicates are allowed.
            problems.causedBy(Rule.DUPLICATE_IDENTIFIER).onlyAsError().add(() -> describe(file, late, rows.line(0)));
        }
    }

    private static Problem describe(Document file, BitSet late, int firstRow) {
        int count = late.cardinality();
        String subject = count == 1 ? "this identifier comes" : "this identifier and " + (count - 1) + " more come";
        // Moving lines could bring an ignored line next to the map, where it might be read as a row.
        boolean isSafe = file.header().ignoredLines.nextSetBit(firstRow) < 0;
        return Problem.at(
                        Entry.firstWord(file.lines(), late.nextSetBit(0)),
                        subject + " after the map has begun",
                        "move every identifier above the map's first row, line " + (firstRow + 1))
                .fix(
                        "Move the lines above the map",
                        isSafe,
                        edits -> linesToMove(file, late).stream().forEach(line -> moveToHeader(file, line, edits)));
    }

    /** An entry takes along a value on the next line, and the comments directly above it unless they are in the map. */
    private static BitSet linesToMove(Document file, BitSet late) {
        BitSet moved = (BitSet) late.clone();
        file.header().entries().stream()
                .filter(entry -> late.get(entry.line()))
                .forEach(entry -> moved.set(entry.value().line()));
        int lastRow = file.kinds().rows.length() - 1;
        for (int line = moved.length() - 2; line > lastRow; line--) {
            if (file.kinds().comments.get(line) && moved.get(line + 1)) {
                moved.set(line);
            }
        }
        return moved;
    }

    private static void moveToHeader(Document file, int line, Edits edits) {
        Lines lines = file.lines();
        edits.insertLine(
                file.kinds().endOfHeader(), lines.text().substring(lines.start(line), lines.terminatorStart(line)));
        LineEdits.deleteLine(file, line, edits);
    }
}
