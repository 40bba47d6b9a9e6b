package org.cub3d.tools.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.memory.Symbols;
import org.cub3d.tools.memory.TraceReader;
import org.cub3d.tools.output.SafeText;

/**
 * Reads one output stream of a program, and looks for a line that starts with {@code Error} and for a {@link
 * MemoryReport}. It drops ANSI escape sequences, such as colour codes. A program may print without end, so only short
 * parts are kept: the start of the output, and what follows each of those two.
 */
final class OutputScanner {
    private static final String ERROR = "Error";
    private static final int MAX_KEPT_CHARACTERS = 2000;
    private static final int MAX_LINE_BYTES = MAX_KEPT_CHARACTERS + ERROR.length();
    private static final int ESCAPE = 0x1B;

    /** Where the scanner is with respect to an escape sequence. */
    private enum State {
        IN_TEXT,
        AFTER_ESCAPE,
        IN_SEQUENCE
    }

    private final ByteBuffer line = ByteBuffer.allocate(MAX_LINE_BYTES);
    private State state = State.IN_TEXT;

    // Another thread reads these, so they are guarded by this object's lock.
    private final StringBuilder start = new StringBuilder();
    private final StringBuilder afterError = new StringBuilder();
    private final TraceReader traces;
    private RunResult.ErrorLine errorLine = RunResult.ErrorLine.NONE;

    OutputScanner(Symbols symbols) {
        traces = new TraceReader(symbols);
    }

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
        endLine();
    }

    private void acceptByte(int next) {
        if (next == '\n' || next == '\r') {
            state = State.IN_TEXT; // This also ends a sequence that was never finished.
            endLine();
        } else if (next == ESCAPE) {
            state = State.AFTER_ESCAPE;
        } else if (state == State.AFTER_ESCAPE) {
            boolean startsLongSequence = next == '[' || next == '(';
            state = startsLongSequence ? State.IN_SEQUENCE : State.IN_TEXT;
        } else if (state == State.IN_SEQUENCE) {
            // The parameters of a sequence are all below '@', so any other byte is its last.
            state = next >= '@' ? State.IN_TEXT : State.IN_SEQUENCE;
        } else if (line.hasRemaining()) {
            line.put((byte) next);
        }
    }

    private synchronized void endLine() {
        String text = new String(line.array(), 0, line.position(), UTF_8);
        line.clear();
        if (text.isBlank()) {
            return;
        }
        keep(start, text);
        if (errorLine != RunResult.ErrorLine.NONE) {
            keep(afterError, text);
        } else if (text.regionMatches(true, 0, ERROR, 0, ERROR.length())) {
            errorLine = RunResult.ErrorLine.of(text);
            keep(afterError, text.substring(ERROR.length()));
        }
        traces.accept(text);
    }

    private static void keep(StringBuilder kept, String text) {
        int room = MAX_KEPT_CHARACTERS - kept.length();
        if (room > 0) {
            kept.append(text, 0, Math.min(room, text.length())).append('\n');
        }
    }

    synchronized RunResult.ErrorLine errorLine() {
        return errorLine;
    }

    /** Returns the first lines that are not blank, with control characters escaped. */
    synchronized List<String> firstLines() {
        return printableLines(start);
    }

    /**
     * Returns the first words after {@code Error}, on the same line or a later one, with control characters escaped.
     */
    synchronized Optional<String> messageAfterError() {
        return printableLines(afterError).stream()
                .map(text -> text.replaceFirst("^[\\s:!.]+", "").strip())
                .filter(text -> !text.isEmpty())
                .findFirst();
    }

    synchronized boolean isEnding() {
        return traces.isEnding();
    }

    synchronized Optional<MemoryReport> memoryReport() {
        return traces.report();
    }

    private static List<String> printableLines(StringBuilder kept) {
        return kept.toString()
                .lines()
                .map(text -> SafeText.escape(text.replace('\t', ' ')))
                .toList();
    }
}
