package org.cub3d.format.recovery;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

/**
 * Repairs a line such as {@code N0 wall.xpm} or {@code Nord wall.xpm} when a required identifier is missing. The six
 * required identifiers start with six different letters, so the first letter is enough. Two letters may also be
 * swapped, as in {@code ON}.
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
        String swapped = new StringBuilder(word).reverse().toString();
        return Stream.concat(
                        missing.stream().filter(candidate -> candidate.name().equalsIgnoreCase(swapped)),
                        missing.stream().filter(candidate -> word.regionMatches(true, 0, candidate.name(), 0, 1)))
                .flatMap(candidate ->
                        ValueGuess.entry(Span.ofLine(lines, line), 0, word.length(), candidate, Entry.Form.GUESSED)
                                .stream())
                .filter(guess -> !guess.isExtension()) // A C and then a path is too weak a clue for a ceiling texture.
                .findFirst();
    }
}
