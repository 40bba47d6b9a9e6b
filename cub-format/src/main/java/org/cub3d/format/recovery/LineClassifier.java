package org.cub3d.format.recovery;

import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.text.Lines;

/** Finds the comments and the header entries, wherever they are. It leaves every other line to {@link RowFinder}. */
final class LineClassifier implements Pass {
    @Override
    public void run(Draft draft) {
        Lines lines = draft.lines;
        LineKinds kinds = draft.kinds;
        AmbiguousLineGuess ambiguousLines = new AmbiguousLineGuess(draft);
        // The map goes on, even through misplaced entries, until a line that is blank or does not look like a row.
        boolean inMap = false;
        for (int line = 0; line < lines.count(); line++) {
            if (kinds.discarded.get(line)) {
                continue;
            }
            if (lines.isBlank(line)) {
                inMap = false;
            } else if (LineKinds.isComment(lines, line)) {
                kinds.comments.set(line);
            } else {
                Entry entry = draft.startsWithDigit(line) ? null : Entry.parse(lines, line);
                String content = draft.contentBeforeComment(line);
                if (entry != null && !ambiguousLines.isRow(entry, content, inMap)) {
                    ambiguousLines.recordEntry(entry);
                    kinds.identifiers.set(line);
                } else {
                    kinds.unknown.set(line);
                    inMap = LineShapes.looksLikeRow(draft.alphabet, content)
                            && (inMap || !LineShapes.isLoneLetter(content));
                }
            }
        }
    }
}
