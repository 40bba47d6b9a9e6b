package org.cub3d.format.tester;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.text.Printable;

/** Reads one of a program's outputs to its end, however long, and keeps the start and what follows {@code Error}. */
final class Transcript implements Runnable {
    private static final byte[] WANTED = "Error".getBytes(UTF_8);
    private static final int KEPT = 2000;
    private static final int ESCAPE = 0x1B;
    private static final int NO_MATCH = -1;

    private enum State {
        TEXT,
        AFTER_ESCAPE,
        IN_SEQUENCE
    }

    private final InputStream in;
    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private final ByteArrayOutputStream afterError = new ByteArrayOutputStream();
    private State state = State.TEXT;
    /** How many letters of the word this line has begun with. */
    private int matched;

    private int keptAtStart;
    private int keptAfterError;
    private volatile boolean saidError;

    Transcript(InputStream in) {
        this.in = in;
    }

    @Override
    public void run() {
        byte[] buffer = new byte[8192];
        try (in) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    take(buffer[i] & 0xFF);
                }
            }
        } catch (IOException e) {
            // The program has been ended, and what it said so far is all there is.
        }
    }

    /** Colour codes are dropped, wherever they are. */
    private void take(int next) {
        if (next == ESCAPE) {
            state = State.AFTER_ESCAPE;
        } else if (state == State.TEXT || next == '\n') {
            state = State.TEXT;
            takeText(next);
        } else if (state == State.AFTER_ESCAPE) {
            state = next == '[' || next == '(' ? State.IN_SEQUENCE : State.TEXT;
        } else if (next >= '@') {
            state = State.TEXT;
        }
    }

    private void takeText(int next) {
        if (keptAtStart < KEPT) {
            keptAtStart++;
            start.write(next);
        }
        if (!saidError) {
            matched = next == '\n' || next == '\r'
                    ? 0
                    : matched != NO_MATCH && next == WANTED[matched] ? matched + 1 : NO_MATCH;
            saidError = matched == WANTED.length;
        } else if (keptAfterError < KEPT) {
            keptAfterError++;
            afterError.write(next);
        }
    }

    boolean saidError() {
        return saidError;
    }

    /** Safe to print, as is {@link #complaint}. */
    List<String> lines() {
        return start.toString(UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Printable.escape(line.replace('\t', ' ')))
                .toList();
    }

    /** The first words after {@code Error}. */
    Optional<String> complaint() {
        return afterError
                .toString(UTF_8)
                .lines()
                .map(line -> line.replaceFirst("^[\\s:!.]+", "").strip())
                .filter(line -> !line.isEmpty())
                .map(Printable::escape)
                .findFirst();
    }
}
