package org.cub3d.format.tester;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.text.Printable;

/**
 * Reads one output stream of a program, and looks for a line that starts with {@code Error}. It drops ANSI escape
 * sequences, such as colour codes. A program may print without end, so only two short parts are kept: the start of the
 * output, and what follows {@code Error}.
 */
final class OutputScanner {
    private static final byte[] ERROR = "Error".getBytes(UTF_8);
    private static final int MAX_KEPT_BYTES = 2000;
    private static final int ESCAPE = 0x1B;

    /** Where the scanner is with respect to an escape sequence. */
    private enum State {
        IN_TEXT,
        AFTER_ESCAPE,
        IN_SEQUENCE
    }

    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private final ByteArrayOutputStream afterError = new ByteArrayOutputStream();
    private State state = State.IN_TEXT;

    /** How many bytes at the start of the current line match the start of {@code Error}. */
    private int matchedBytes;

    private boolean lineCanMatch = true;
    private volatile boolean sawError;

    /** Reads a stream to its end, and closes it. */
    void scan(InputStream in) {
        byte[] buffer = new byte[8192];
        try (in) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    acceptByte(buffer[i] & 0xFF);
                }
            }
        } catch (IOException e) {
            // The program was killed, so what has been read is all that it printed.
        }
    }

    private void acceptByte(int next) {
        if (next == ESCAPE) {
            state = State.AFTER_ESCAPE;
        } else if (state == State.IN_TEXT || next == '\n') {
            // A newline also ends a sequence that was never finished.
            state = State.IN_TEXT;
            acceptText(next);
        } else if (state == State.AFTER_ESCAPE) {
            boolean startsLongSequence = next == '[' || next == '(';
            state = startsLongSequence ? State.IN_SEQUENCE : State.IN_TEXT;
        } else if (next >= '@') {
            // The parameters of a sequence are all below '@', so this is its final byte.
            state = State.IN_TEXT;
        }
    }

    private void acceptText(int next) {
        keep(start, next);
        if (sawError) {
            keep(afterError, next);
        } else if (next == '\n' || next == '\r') {
            matchedBytes = 0;
            lineCanMatch = true;
        } else if (lineCanMatch && next == ERROR[matchedBytes]) {
            matchedBytes++;
            sawError = matchedBytes == ERROR.length;
        } else {
            lineCanMatch = false;
        }
    }

    private static void keep(ByteArrayOutputStream kept, int next) {
        if (kept.size() < MAX_KEPT_BYTES) {
            kept.write(next);
        }
    }

    boolean sawError() {
        return sawError;
    }

    /** Returns the first lines that are not blank, with control characters escaped. */
    List<String> firstLines() {
        return start.toString(UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Printable.escape(line.replace('\t', ' ')))
                .toList();
    }

    /** Returns the first words after {@code Error}, on the same line or a later one, with control characters escaped. */
    Optional<String> messageAfterError() {
        return afterError
                .toString(UTF_8)
                .lines()
                .map(line -> line.replaceFirst("^[\\s:!.]+", "").strip())
                .filter(line -> !line.isEmpty())
                .map(Printable::escape)
                .findFirst();
    }
}
