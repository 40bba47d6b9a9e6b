package org.cub3d.format.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import org.cub3d.format.Position;

/**
 * A text and an index of its lines, which may end in LF, CRLF or CR. Lines count from 0 in this class, and a position
 * is an offset into the text. A blank is a space or a tab.
 */
public final class Lines {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String text;

    // These let most files skip the slow, character-by-character paths.
    private final boolean isAscii;
    private final boolean hasTabs;
    private final boolean hasSurrogates;

    /** The offset at which each line starts, followed by the length of the text. */
    private int[] starts = new int[64];

    private int count;

    public Lines(String text) {
        this.text = text;
        this.isAscii = text.equals(new String(text.getBytes(US_ASCII), US_ASCII)); // Vectorised, unlike a loop.
        this.hasTabs = text.indexOf('\t') >= 0;
        this.hasSurrogates = text.codePointCount(0, text.length()) != text.length();
        int nextLf = -1;
        int nextCr = -1;
        int start = hasByteOrderMark() ? 1 : 0;
        while (start < text.length()) {
            addLine(start);
            // Each search is repeated only once its result has been passed, so the text is scanned once.
            nextLf = nextLf < start ? indexOrLength('\n', start) : nextLf;
            nextCr = nextCr < start ? indexOrLength('\r', start) : nextCr;
            boolean endsInLoneCr = nextCr + 1 < nextLf;
            start = (endsInLoneCr ? nextCr : nextLf) + 1;
        }
        starts[count] = text.length();
    }

    private Lines(Lines old, String sameLayout) {
        this.text = sameLayout;
        this.isAscii = old.isAscii;
        this.hasTabs = old.hasTabs;
        this.hasSurrogates = old.hasSurrogates;
        this.count = old.count;
        this.starts = old.starts;
    }

    /**
     * Returns the changed text. If printable characters only take each other's places, the index is not built again.
     */
    public Lines with(List<Edits.Change> changes) {
        String changed = Edits.apply(text, changes);
        boolean keepsLayout = changes.stream()
                .allMatch(change -> change.text().length() == change.to() - change.from()
                        && isPrintable(change.text())
                        && isPrintable(text.substring(change.from(), change.to())));
        return keepsLayout ? new Lines(this, changed) : new Lines(changed);
    }

    private static boolean isPrintable(String text) {
        return text.chars().allMatch(c -> c >= ' ' && c <= '~');
    }

    private void addLine(int start) {
        if (count + 1 == starts.length) {
            starts = Arrays.copyOf(starts, Math.min(2 * starts.length, text.length() + 2));
        }
        starts[count++] = start;
    }

    private int indexOrLength(char wanted, int from) {
        int found = text.indexOf(wanted, from);
        return found < 0 ? text.length() : found;
    }

    public boolean hasByteOrderMark() {
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK;
    }

    public String text() {
        return text;
    }

    public int count() {
        return count;
    }

    /** Returns the offset of a line. For {@code line == count()}, returns the end of the text. */
    public int start(int line) {
        return starts[line];
    }

    /** Returns the offset of a line's first character after its indentation. */
    public int contentStart(int line) {
        return skipBlanks(start(line), contentEnd(line));
    }

    /** Returns the offset at which a line's trailing blanks and terminator begin. */
    public int contentEnd(int line) {
        return skipBlanksBackward(starts[line], starts[line + 1]);
    }

    /** Returns the offset of a line's LF, CRLF or CR, or the end of the text if it has none. */
    public int terminatorStart(int line) {
        int end = starts[line + 1];
        while (end > starts[line] && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return end;
    }

    /** Returns a line without its indentation, trailing blanks and terminator. */
    public String content(int line) {
        return text.substring(contentStart(line), contentEnd(line));
    }

    public boolean isBlank(int line) {
        return contentEnd(line) == start(line);
    }

    /** Returns the terminator to give a new line: the same as the first line's. */
    public String newline() {
        return count > 0 && terminatorStart(0) < start(1) ? text.substring(terminatorStart(0), start(1)) : "\n";
    }

    /** Returns the number of code points between two offsets. */
    public int length(int from, int to) {
        return hasSurrogates ? text.codePointCount(from, to) : to - from;
    }

    /** Converts an offset to a line and column from 1. The offset after a final newline is on a line of its own. */
    public Position position(int offset) {
        int line = lineAt(offset);
        return offset > terminatorStart(line) && offset == start(line + 1)
                ? new Position(line + 2, 1)
                : new Position(line + 1, length(start(line), offset) + 1);
    }

    /** Converts a line and column to an offset. One that is past the end of its line gives that end. */
    public int offset(Position position) {
        int line = position.line() - 1;
        if (line >= count) {
            return text.length();
        }
        int columns = Math.min(position.column() - 1, length(start(line), terminatorStart(line)));
        return text.offsetByCodePoints(start(line), columns);
    }

    /** Returns the offset of the code point that follows the one at an offset. */
    public int after(int offset) {
        return offset + Character.charCount(text.codePointAt(offset));
    }

    /** Returns the line that contains an offset. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(starts, 0, count, offset);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    /** Returns the first offset in a range that is not a blank, or the end of the range. */
    public int skipBlanks(int from, int to) {
        int at = from;
        while (at < to && isBlankOrTerminator(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Returns the end of a range without its trailing blanks. */
    public int skipBlanksBackward(int from, int to) {
        int end = to;
        while (end > from && isBlankOrTerminator(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    /** Returns the first offset in a range that is a blank, or the end of the range. */
    public int skipWord(int from, int to) {
        int at = from;
        while (at < to && !isBlankOrTerminator(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Returns the offset of a line's first tab, even one among its trailing blanks, or -1. */
    public int firstTab(int line) {
        for (int at = starts[line]; hasTabs && at < starts[line + 1]; at++) {
            if (text.charAt(at) == '\t') {
                return at;
            }
        }
        return -1;
    }

    public boolean hasNonAscii(int from, int to) {
        if (isAscii) {
            return false;
        }
        int allBits = 0;
        for (int at = from; at < to; at++) {
            allBits |= text.charAt(at);
        }
        return allBits > 0x7F;
    }

    private static boolean isBlankOrTerminator(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }
}
