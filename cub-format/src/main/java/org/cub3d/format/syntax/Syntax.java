package org.cub3d.format.syntax;

import org.cub3d.format.grid.Grid;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.jspecify.annotations.Nullable;

/**
 * All that a file's text says.
 *
 * @param rows null if there are none
 * @param map null if there are no rows, or too many
 */
public record Syntax(
        Lines lines,
        LineKinds kinds,
        Header header,
        @Nullable Rows rows,
        @Nullable ParsedMap map) {
    public static final int MAX_BYTES = 32 << 20;

    public static Syntax parse(Lines lines) {
        LineKinds kinds = new LineKinds(lines);
        Header header = new Header(lines, kinds);
        Rows rows = kinds.rows.isEmpty() ? null : new Rows(lines, kinds);
        boolean fits = rows != null && allowsMap(rows.width(), rows.height());
        return new Syntax(lines, kinds, header, rows, rows != null && fits ? CellReader.read(rows, header) : null);
    }

    /** No file of real rows has more than the most here, since each takes a cell and a line ending. */
    public static boolean allowsMap(int width, int height) {
        return (long) width * height <= Grid.MAX_CELLS && height <= MAX_BYTES / 2;
    }

    /** Deletes a line. Below the first row, blank lines beside it go too, or they would be left as a gap in the map. */
    public void deleteLine(int line, Edits edits) {
        deleteBlanksAround(line, edits);
        edits.deleteLines(line, line + 1);
    }

    public void deleteBlanksAround(int line, Edits edits) {
        if (rows == null || line < rows.line(0)) {
            return;
        }
        int first = line;
        while (lines.isBlank(first - 1)) {
            first--;
        }
        int end = line + 1;
        while (end < lines.count() && lines.isBlank(end)) {
            end++;
        }
        edits.deleteLines(first, line);
        // If another stray line comes next, those are its blanks.
        if (end == lines.count() || kinds.rows.get(end) || kinds.comments.get(end)) {
            edits.deleteLines(line + 1, end);
        }
    }
}
