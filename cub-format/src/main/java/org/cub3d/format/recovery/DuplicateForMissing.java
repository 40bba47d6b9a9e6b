package org.cub3d.format.recovery;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;

/**
 * Repairs a line that was copied without changing its identifier. A second wall texture stands in for a missing wall
 * texture, and a second colour for the missing colour.
 */
final class DuplicateForMissing implements Pass {
    @Override
    public void run(Draft draft) {
        Header header = draft.header;
        BitSet duplicates = header.duplicateLines;
        for (int line = duplicates.nextSetBit(0);
                line >= 0 && !header.missing().isEmpty();
                line = duplicates.nextSetBit(line + 1)) {
            Entry duplicate = requireNonNull(Entry.parse(draft.lines, line));
            Optional<Identifier> intended = intendedIdentifier(duplicate, header.missing());
            if (intended.isPresent()) {
                header.put(duplicate.withIdentifier(intended.get(), Entry.Form.REASSIGNED_DUPLICATE));
                duplicates.clear(line);
            }
        }
    }

    /** If several are missing, prefers the one that the value mentions, as {@code south.xpm} mentions SO. */
    private static Optional<Identifier> intendedIdentifier(Entry duplicate, List<Identifier> missing) {
        if (duplicate.isExtension()) {
            return Optional.empty();
        }
        String value = duplicate.value().text();
        List<Identifier> candidates = missing.stream()
                .filter(candidate ->
                        candidate.isWall() == duplicate.identifier().isWall())
                .filter(candidate -> ValueGuess.fits(candidate, value))
                .toList();
        return candidates.stream()
                .filter(candidate -> value.toUpperCase(Locale.ROOT).contains(String.valueOf(candidate.surface)))
                .findFirst()
                .or(() -> candidates.stream().findFirst());
    }
}
