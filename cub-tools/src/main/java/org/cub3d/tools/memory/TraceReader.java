package org.cub3d.tools.memory;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Picks the reports of a sanitizer or of Valgrind out of a program's output, line by line. A graphics driver causes
 * thousands, so each is judged as it ends, and only the program's own are kept.
 */
public final class TraceReader {
    /** Valgrind is told to print these lines round each error. */
    public static final String BEGIN = "MEMORY-ERROR";

    public static final String END = "END-OF-ERROR";

    private static final int MAX_LEAKS = 12;

    private static final Pattern VALGRIND_LINE = Pattern.compile("==\\d++== (.*)");
    private static final Pattern SANITIZER_START = Pattern.compile(
            "(?:ERROR|WARNING): (?!Leak)\\w+Sanitizer: |:\\d++: runtime error: |^(?:Direct|Indirect) leak of \\d");

    private final Symbols symbols;
    private final Deque<Trace> leaks = new ArrayDeque<>();
    private @Nullable Trace error;
    private @Nullable Trace current;
    private boolean isEnding;

    public TraceReader(Symbols symbols) {
        this.symbols = symbols;
    }

    public void accept(String line) {
        // These two tests spare most of a flood of output from the patterns.
        Matcher valgrind = line.contains("== ") ? VALGRIND_LINE.matcher(line) : null;
        if (valgrind != null && valgrind.find()) {
            acceptFromValgrind(valgrind.group(1));
        } else if ((line.contains(": ") || line.contains(" leak of "))
                && SANITIZER_START.matcher(line).find()) {
            start(Trace.Reporter.SANITIZER).add(line);
            isEnding = true;
        } else if (line.startsWith("SUMMARY: ")) {
            finishTrace();
        } else if (current != null && current.reporter == Trace.Reporter.SANITIZER) {
            current.add(line);
        }
    }

    private void acceptFromValgrind(String text) {
        if (text.equals(BEGIN)) {
            start(Trace.Reporter.VALGRIND);
        } else if (text.equals(END)) {
            finishTrace();
        } else if (text.startsWith("Process terminating with default action")) {
            start(Trace.Reporter.VALGRIND).add(text);
        } else if (current != null) {
            current.add(text);
        }
    }

    private Trace start(Trace.Reporter reporter) {
        finishTrace();
        current = new Trace(reporter);
        return current;
    }

    private void finishTrace() {
        Trace trace = current;
        current = null;
        if (trace == null || error != null) {
            return;
        }
        isEnding |= trace.isLeak();
        if (!trace.isProgramsFault(symbols)) {
            return;
        }
        if (!trace.isLeak()) {
            error = trace;
        } else if (trace.reporter == Trace.Reporter.VALGRIND) {
            leaks.addFirst(trace); // It lists the largest last.
        } else {
            leaks.addLast(trace);
        }
        if (leaks.size() > MAX_LEAKS) {
            leaks.removeLast();
        }
    }

    /** Returns true once a report has begun that is printed only as the program ends. */
    public boolean isEnding() {
        return isEnding;
    }

    /** Returns the first error, or else the leaks. Call this when the output has ended. */
    public Optional<MemoryReport> report() {
        finishTrace();
        List<Trace> traces = error != null ? List.of(error) : List.copyOf(leaks);
        return traces.isEmpty() ? Optional.empty() : Optional.of(MemoryReport.of(traces, symbols));
    }
}
