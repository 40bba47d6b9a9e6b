package org.cub3d.format.recovery;

import static java.util.Objects.requireNonNull;

import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;

/**
 * Reads every line that starts with a correctly spelt identifier, wherever it is. Of two duplicates, the first is kept.
 * Every unknown line is marked as ignored until a later pass makes sense of it.
 */
final class CorrectEntries implements Pass {
    @Override
    public void run(Draft draft) {
        Header header = draft.header;
        header.ignoredLines.or(draft.kinds.unknown);
        draft.kinds.identifiers.stream().forEach(line -> add(requireNonNull(Entry.parse(draft.lines, line)), header));
    }

    private static void add(Entry entry, Header header) {
        if (entry.identifier() != Identifier.CELL) {
            header.duplicateLines.set(entry.line(), !header.add(entry));
            return;
        }
        CellLine line = CellLineGuess.read(entry);
        if (!line.definesKind()) {
            header.unusableCellLines.set(entry.line());
        } else if (!header.add(line)) {
            header.duplicateLines.set(entry.line());
        }
    }
}
