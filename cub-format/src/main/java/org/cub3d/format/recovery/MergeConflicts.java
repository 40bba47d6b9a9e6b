package org.cub3d.format.recovery;

import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.text.Lines;

/** Repairs a file that was saved with Git's conflict markers in it, by keeping the first version of each conflict. */
final class MergeConflicts implements Pass {
    @Override
    public void run(Draft draft) {
        Lines lines = draft.lines;
        if (draft.alphabet.isCell('<') || lines.text().indexOf('<') < 0) {
            return; // If the legend defines <, what looks like a marker is a row.
        }
        int opening = -1;
        int separator = -1;
        for (int line = 0; line < lines.count(); line++) {
            if (isMarker(lines, line, "<<<<<<<")) {
                opening = line;
                separator = -1;
            } else if (opening >= 0 && separator < 0 && isSeparator(lines, line)) {
                separator = line;
            } else if (separator >= 0 && isMarker(lines, line, ">>>>>>>")) {
                draft.kinds.conflicts.add(new LineKinds.Conflict(opening, separator, line));
                draft.kinds.discarded.set(opening);
                draft.kinds.discarded.set(separator, line + 1);
                opening = -1;
                separator = -1;
            }
        }
    }

    /** In Git's diff3 style, the first version ends at a row of bars instead of equals signs. */
    private static boolean isSeparator(Lines lines, int line) {
        return isMarker(lines, line, "=======") || isMarker(lines, line, "|||||||");
    }

    private static boolean isMarker(Lines lines, int line, String marker) {
        int start = lines.start(line);
        return lines.text().startsWith(marker, start)
                && lines.skipWord(start, lines.contentEnd(line)) == start + marker.length();
    }
}
