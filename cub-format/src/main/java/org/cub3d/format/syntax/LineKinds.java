package org.cub3d.format.syntax;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.cub3d.format.text.Lines;

/** What each line of a file is, as sets of line numbers that count from 0. A blank line is in none of the sets. */
public final class LineKinds {
    /**
     * A Git merge conflict.
     *
     * @param opening the line of the {@code <<<<<<<} marker
     * @param separator the line of the marker that ends the first version
     * @param closing the line of the {@code >>>>>>>} marker
     */
    public record Conflict(int opening, int separator, int closing) {}

    /** Lines that start with a correctly spelt identifier. */
    public final BitSet identifiers = new BitSet();

    public final BitSet rows = new BitSet();
    public final BitSet comments = new BitSet();

    // The rest are empty in a well-formed file.

    /** Lines that are none of the other kinds. Recovery may still read one as a misspelt header entry. */
    public final BitSet unknown = new BitSet();

    /** Lines that hold only the brackets around a map that was copied from a program's array. */
    public final BitSet brackets = new BitSet();

    /** The markers and the second version of each merge conflict. */
    public final BitSet discarded = new BitSet();

    public final List<Conflict> conflicts = new ArrayList<>();

    public static boolean isComment(Lines lines, int line) {
        return lines.text().startsWith("//", lines.contentStart(line));
    }

    /** Reclassifies an unknown line as a map row. */
    public void markAsRow(int line) {
        unknown.clear(line);
        rows.set(line);
    }

    /** Returns whether a line is treated as if it were not in the file. */
    public boolean isSkipped(int line) {
        return comments.get(line) || discarded.get(line);
    }

    /** Returns whether the file has nothing but blank lines and comments. */
    public boolean isEmpty() {
        return identifiers.isEmpty() && rows.isEmpty() && unknown.isEmpty() && conflicts.isEmpty();
    }

    /** Returns the line above which a new header entry belongs: after the last entry, and before the map. */
    public int endOfHeader() {
        int firstRow = rows.isEmpty() ? identifiers.length() : rows.nextSetBit(0);
        int afterLastEntry = identifiers.previousSetBit(firstRow) + 1;
        // An unknown line just below the last entry may be that entry's value, so the two stay together.
        int below = comments.nextClearBit(afterLastEntry);
        return unknown.get(below) ? below + 1 : afterLastEntry;
    }
}
