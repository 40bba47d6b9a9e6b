package org.cub3d.format.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import org.cub3d.format.Position;

/**
 * A text cut into lines at LF, CRLF or CR, without copying it. Lines count from 0 here, and a place in the text is
 * its offset.
 */
public final class Lines {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String text;
    private final boolean isAscii;
    private final boolean hasTabs;
    private final boolean hasSurrogates;
    /** Where each line starts, and then where the text ends. */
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
            nextLf = nextLf < start ? find('\n', start) : nextLf;
            nextCr = nextCr < start ? find('\r', start) : nextCr;
            start = (nextCr + 1 < nextLf ? nextCr : nextLf) + 1;
        }
        starts[count] = text.length();
    }

    private void addLine(int start) {
        if (count + 1 == starts.length) {
            starts = Arrays.copyOf(starts, Math.min(2 * starts.length, text.length() + 2));
        }
        starts[count++] = start;
    }

    private int find(char wanted, int from) {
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

    public int start(int line) {
        return starts[line];
    }

    /** Where a line's content ends: before its trailing blanks and its line ending. */
    public int end(int line) {
        int end = starts[line + 1];
        while (end > starts[line] && isBlankOrLineEnd(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    /** Where a line's ending starts, after any trailing blanks. */
    public int lineEnding(int line) {
        int end = starts[line + 1];
        while (end > starts[line] && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return end;
    }

    /** Where a line's first visible character is. */
    public int indented(int line) {
        return skipBlanks(start(line), end(line));
    }

    /** A line without the blanks at its ends. */
    public String content(int line) {
        return text.substring(indented(line), end(line));
    }

    /** The ending that new lines should have, to match the first one's. */
    public String newline() {
        return count > 1 ? text.substring(lineEnding(0), start(1)) : "\n";
    }

    /** How many code points lie between two offsets. */
    public int length(int from, int to) {
        return hasSurrogates ? text.codePointCount(from, to) : to - from;
    }

    /** The end of a text that ends in a newline is on a line of its own. */
    public Position position(int offset) {
        int line = lineAt(offset);
        return offset > lineEnding(line) && offset == start(line + 1)
                ? new Position(line + 2, 1)
                : new Position(line + 1, length(start(line), offset) + 1);
    }

    public boolean isBlank(int line) {
        return end(line) == start(line);
    }

    /** The offset of the next code point. */
    public int after(int offset) {
        return offset + Character.charCount(text.codePointAt(offset));
    }

    public int lineAt(int offset) {
        int found = Arrays.binarySearch(starts, 0, count, offset);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    /** The first offset in a range that is not a space or a tab, or the range's end. */
    public int skipBlanks(int from, int to) {
        int at = from;
        while (at < to && isBlankOrLineEnd(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The first offset in a range that is a space or a tab, or the range's end. */
    public int skipWord(int from, int to) {
        int at = from;
        while (at < to && !isBlankOrLineEnd(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The offset of a line's first tab, trailing blanks included, or -1. */
    public int firstTab(int line) {
        for (int at = starts[line]; hasTabs && at < starts[line + 1]; at++) {
            if (text.charAt(at) == '\t') {
                return at;
            }
        }
        return -1;
    }

    private static boolean isBlankOrLineEnd(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }

    public boolean hasNonAscii(int from, int to) {
        if (isAscii) {
            return false;
        }
        int bits = 0;
        for (int at = from; at < to; at++) {
            bits |= text.charAt(at);
        }
        return bits > 0x7F;
    }
}
