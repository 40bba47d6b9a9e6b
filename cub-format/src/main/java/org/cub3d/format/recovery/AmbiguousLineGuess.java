package org.cub3d.format.recovery;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.syntax.StrictParser;
import org.cub3d.format.text.Lines;

/**
 * Decides about a line that starts with an identifier but is spelt entirely with map characters. {@code S 1 1} is a
 * row, and so is {@code F CC} when the legend makes F and C walls. Such a file can be valid.
 */
final class AmbiguousLineGuess {
    private final Draft draft;
    private final Set<Identifier> seen = EnumSet.noneOf(Identifier.class);

    AmbiguousLineGuess(Draft draft) {
        this.draft = draft;
    }

    /** Notes a line that was classified as an entry, since the decision on later lines depends on it. */
    void recordEntry(Entry entry) {
        seen.add(entry.identifier());
    }

    /** Returns whether a line that parses as an entry is really a row. {@code content} excludes any comment. */
    boolean isRow(Entry entry, String content, boolean inMap) {
        boolean hasPlausibleValue = content.contains(",")
                || ValueGuess.fits(entry.identifier(), entry.value().text());
        if (entry.word().text().length() == 1 && !hasPlausibleValue && liesAmongOtherLines(entry)) {
            return true;
        }
        if (!draft.alphabet.hasOnlyCells(content)) {
            return false;
        }
        if (inMap || isPlainlyRow(entry, content)) {
            return true;
        }
        if (entry.identifier() == Identifier.HEIGHT && StrictParser.hasValidValue(entry)) {
            // Its E would be a spawn in the outer wall, which is likely only if the map has no other.
            return !seen.contains(Identifier.HEIGHT) && isFollowedByRow(entry.line()) && !hasPlayerBelow(entry.line());
        }
        if (entry.identifier().setsAtmosphere()) {
            return entry.value().isEmpty() || (isFollowedByRow(entry.line()) && isLastOfHeader(entry));
        }
        // It could only be the map's first row. That row is all walls, so it needs a legend and has no player.
        if (!draft.alphabet.hasLegend() || content.chars().anyMatch(Legend::isPlayer)) {
            return false;
        }
        if (seen.contains(entry.identifier())) {
            return true; // As an entry it would be a duplicate.
        }
        return seen.containsAll(Identifier.REQUIRED)
                && isFollowedByRow(entry.line())
                && (isBelowBlankLine(entry.line())
                        || !ValueGuess.fits(entry.identifier(), entry.value().text()));
    }

    /** In {@code D x}, between two lines that are not entries, the D only happens to start the line. */
    private boolean liesAmongOtherLines(Entry entry) {
        int below = draft.lineBelow(entry.line());
        return draft.isUnknown(draft.lineAbove(entry.line()))
                && below < draft.lines.count()
                && !draft.lines.isBlank(below)
                && Entry.parse(draft.lines, below) == null;
    }

    /** A line with a value but no comment, and only built-in cells, is not a plausible entry. */
    private static boolean isPlainlyRow(Entry entry, String content) {
        boolean hasComment =
                content.length() < entry.value().to() - entry.word().from();
        return !hasComment && !entry.value().isEmpty() && content.chars().allMatch(Alphabet::isBuiltInCell);
    }

    /** SKY starts with a player's letter, so it cannot be a valid first row, and an entry below it is taken as one. */
    private boolean isLastOfHeader(Entry entry) {
        return (seen.containsAll(Identifier.REQUIRED) && entry.identifier() != Identifier.SKY)
                || Entry.parse(draft.lines, draft.lineBelow(entry.line())) == null;
    }

    private boolean hasPlayerBelow(int line) {
        return IntStream.range(line + 1, draft.lines.count())
                .anyMatch(below -> !LineKinds.isComment(draft.lines, below)
                        && draft.contentBeforeComment(below).chars().anyMatch(Legend::isPlayer));
    }

    private boolean isBelowBlankLine(int line) {
        int above = draft.lineAbove(line);
        return above >= 0 && draft.lines.isBlank(above);
    }

    private boolean isFollowedByRow(int line) {
        Lines lines = draft.lines;
        int next = draft.lineBelow(line);
        return next < lines.count()
                && !lines.isBlank(next)
                && !lines.content(next).startsWith("CELL ")
                && draft.alphabet.hasOnlyCells(draft.contentBeforeComment(next));
    }
}
