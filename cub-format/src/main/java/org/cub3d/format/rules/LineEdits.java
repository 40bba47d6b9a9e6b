package org.cub3d.format.rules;

import org.cub3d.format.check.Document;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;

/** Removes lines without leaving a blank line in or below the map, which would be a new error. */
final class LineEdits {
    private LineEdits() {}

    static void deleteLine(Document file, int line, Edits edits) {
        deleteBlankLinesAround(file, line, edits);
        edits.deleteLines(line, line + 1);
    }

    /** Does nothing for a line above the map, where blank lines are harmless. */
    static void deleteBlankLinesAround(Document file, int line, Edits edits) {
        Rows rows = file.rows();
        if (rows == null || line < rows.line(0)) {
            return;
        }
        Lines lines = file.lines();
        int first = line;
        while (lines.isBlank(first - 1)) {
            first--;
        }
        int end = line + 1;
        while (end < lines.count() && lines.isBlank(end)) {
            end++;
        }
        edits.deleteLines(first, line);
        // If another misplaced line comes next, its own fix deletes the blank lines above it.
        if (end == lines.count()
                || file.kinds().rows.get(end)
                || file.kinds().comments.get(end)) {
            edits.deleteLines(line + 1, end);
        }
    }
}
