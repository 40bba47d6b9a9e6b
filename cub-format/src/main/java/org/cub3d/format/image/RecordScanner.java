package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;

/**
 * Steps through the records of an XPM or XPM42 file. A record is a line or a quoted string, depending on the format.
 * The current record is a range of offsets in the file, so nothing is copied.
 */
final class RecordScanner {
    /** No real header or colour has this many words. The limit keeps a huge record from using up memory. */
    private static final int MAX_WORDS = 32;

    private final byte[] file;
    private int recordStart;
    private int recordEnd;

    /** The offset at which the search for the next record starts. */
    private int position;

    private int quotedStringCount;
    private boolean sawLineComment;

    RecordScanner(byte[] file) {
        this.file = file;
    }

    /** Returns the offset of the current record's first byte. */
    int start() {
        return recordStart;
    }

    /** Returns the number of bytes in the current record. */
    int length() {
        return recordEnd - recordStart;
    }

    /** Returns how many quoted strings have been read. */
    int quotedStringCount() {
        return quotedStringCount;
    }

    boolean sawLineComment() {
        return sawLineComment;
    }

    /** Moves to the next line, which ends in LF, CRLF or CR. Returns false at the end of the file. */
    boolean nextLine() {
        if (position >= file.length) {
            return false;
        }
        recordStart = position;
        skipToLineEnd();
        recordEnd = position;
        position += isAt('\r', '\n') ? 2 : 1;
        return true;
    }

    /** Moves to the next quoted string of C source, skipping comments. Returns false at the end of the file. */
    boolean nextQuotedString() throws ImageException {
        while (position < file.length && file[position] != '"') {
            skipCommentOrCharacter();
        }
        if (position >= file.length) {
            return false;
        }
        recordStart = position + 1;
        // Unlike C, XPM has no escapes: inside a string, a backslash is an ordinary pixel.
        int end = recordStart;
        while (end < file.length && file[end] != '"' && file[end] != '\n') {
            end++;
        }
        if (end == file.length || file[end] != '"') {
            throw error("this string has no closing quote");
        }
        recordEnd = end;
        position = end + 1;
        quotedStringCount++;
        return true;
    }

    private void skipCommentOrCharacter() {
        if (isAt('/', '*')) {
            position += 2;
            while (position < file.length && !isAt('*', '/')) {
                position++;
            }
            position += 2;
        } else if (isAt('/', '/')) {
            sawLineComment = true;
            skipToLineEnd();
        } else {
            position++;
        }
    }

    private void skipToLineEnd() {
        int offset = position;
        while (offset < file.length && !isLineEnd(offset)) {
            offset++;
        }
        position = offset;
    }

    private boolean isAt(char first, char second) {
        return position + 1 < file.length && file[position] == first && file[position + 1] == second;
    }

    private boolean isLineEnd(int offset) {
        return file[offset] == '\n' || file[offset] == '\r';
    }

    /** Splits the current record at spaces and tabs. */
    List<String> words() {
        return wordsAfter(0);
    }

    /** Splits the current record at spaces and tabs, after skipping its first bytes. */
    List<String> wordsAfter(int skippedBytes) {
        List<String> words = new ArrayList<>(4);
        int offset = recordStart + skippedBytes;
        while (offset < recordEnd && words.size() < MAX_WORDS) {
            int wordStart = offset;
            while (offset < recordEnd && file[offset] != ' ' && file[offset] != '\t') {
                offset++;
            }
            if (offset > wordStart) {
                words.add(new String(file, wordStart, offset - wordStart, ISO_8859_1));
            }
            offset++;
        }
        return words;
    }

    /** Returns an exception for the current record's line. Lines are counted only here, since errors are rare. */
    ImageException error(String message) {
        int line = 1;
        for (int offset = 0; offset < recordStart; offset++) {
            boolean isSecondHalfOfCrLf = offset > 0 && file[offset - 1] == '\r' && file[offset] == '\n';
            if (isLineEnd(offset) && !isSecondHalfOfCrLf) {
                line++;
            }
        }
        return new ImageException("line " + line + ": " + message);
    }
}
