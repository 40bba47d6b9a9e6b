package org.cub3d.format.recovery;

import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.Values;

/** Repairs an entry that was wrapped onto two lines. The second must be one word that is a plausible value. */
final class ValueOnNextLine implements Pass {
    @Override
    public void run(Draft draft) {
        Header header = draft.header;
        for (Entry entry : header.entries()) {
            int next = draft.lineBelow(entry.line());
            if (entry.value().isEmpty() && header.ignoredLines.get(next)) {
                Span value = Span.ofLine(draft.lines, next);
                if (Values.isOneWord(value.text()) && ValueGuess.fits(entry.identifier(), value.text())) {
                    header.ignoredLines.clear(next);
                    header.put(entry.withValue(value, Entry.Form.VALUE_ON_NEXT_LINE));
                }
            }
        }
    }
}
