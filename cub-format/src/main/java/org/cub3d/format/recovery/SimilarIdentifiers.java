package org.cub3d.format.recovery;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

/**
 * Repairs a line such as {@code N0 wall.xpm} or {@code Nord wall.xpm} when a required identifier is missing. The six
 * required identifiers start with six different letters, so the first letter is enough. In a word of two letters the
 * second is tried too, in case they were swapped, as in {@code ON}.
 */
final class SimilarIdentifiers implements Pass {
    @Override
    public void run(Draft draft) {
        Header header = draft.header;
        BitSet ignored = header.ignoredLines;
        for (int line = ignored.nextSetBit(0);
                line >= 0 && !header.missing().isEmpty();
                line = ignored.nextSetBit(line + 1)) {
            Optional<Entry> entry = read(draft.lines, line, header.missing());
            if (entry.isPresent()) {
                header.put(entry.get());
                ignored.clear(line);
            }
        }
    }

    private static Optional<Entry> read(Lines lines, int line, List<Identifier> missing) {
        String word = Entry.firstWord(lines, line).text();
        int lettersToTry = word.length() == 2 ? 2 : 1;
        for (int letter = 0; letter < lettersToTry; letter++) {
            for (Identifier candidate : missing) {
                if (word.regionMatches(true, letter, candidate.name(), 0, 1)) {
                    // A word that starts with C and is followed by a path is too weak a clue for a ceiling texture.
                    Optional<Entry> entry = ValueGuess.entry(
                                    Span.ofLine(lines, line), 0, word.length(), candidate, Entry.Form.GUESSED)
                            .filter(guess -> !guess.isExtension());
                    if (entry.isPresent()) {
                        return entry;
                    }
                }
            }
        }
        return Optional.empty();
    }
}
