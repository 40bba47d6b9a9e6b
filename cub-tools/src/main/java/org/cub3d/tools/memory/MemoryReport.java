package org.cub3d.tools.memory;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.source.SourceLine;

/**
 * What a sanitizer or Valgrind found in one run.
 *
 * @param summary the tool and the kind of error, without the addresses and sizes that differ from run to run
 * @param lines the report, with control characters escaped
 * @param ownLines the student's lines on the stack, innermost first. For a leak, that is where the block was allocated
 */
public record MemoryReport(Kind kind, String summary, List<String> lines, List<SourceLine> ownLines) {
    /** From the worst to the mildest. */
    public enum Kind {
        CRASH,
        MISUSE,
        LEAK
    }

    private static final Pattern SANITIZER = Pattern.compile("(\\w+Sanitizer): (.*)");
    private static final Pattern UNDEFINED_BEHAVIOR = Pattern.compile(": runtime error: (.*)");
    private static final Pattern SIGNAL = Pattern.compile("Process terminating .*\\((SIG\\w+)\\)");
    private static final Pattern CRASH = Pattern.compile(".*: (SEGV|FPE|ABRT|BUS|ILL|stack-overflow|SIG\\w+)");

    /** Matches from where a description turns to the details of one run. */
    private static final Pattern DETAILS = Pattern.compile("(?: on | of size | at | in |: | \\(| -?\\d).*");

    private static final Pattern GENERAL_CODE = Pattern.compile(
            "(?i).*(libft|get_?next_?line|gnl)[^/]*/.*|.*/(get_next_line[^/]*|ft_(str(len|n?cmp|dup|join|trim|r?chr|lcpy)|substr|split|calloc|atoi|mem(set|cpy)|bzero)\\.c)");

    /** Describes the first trace, and quotes them all. */
    static MemoryReport of(List<Trace> traces, Symbols symbols) {
        Trace first = traces.get(0);
        String summary = summaryOf(first);
        Kind kind = first.isLeak() ? Kind.LEAK : CRASH.matcher(summary).matches() ? Kind.CRASH : Kind.MISUSE;
        List<String> lines = traces.stream()
                .flatMap(trace -> trace.text(symbols).stream())
                .map(line -> SafeText.escape(line.replace('\t', ' ')))
                .toList();
        return new MemoryReport(kind, SafeText.escape(summary), lines, ownLinesOf(first.stack(symbols)));
    }

    private static String summaryOf(Trace trace) {
        boolean isValgrind = trace.reporter == Trace.Reporter.VALGRIND;
        if (trace.isLeak()) {
            return isValgrind ? "Valgrind: memory is not freed" : "LeakSanitizer: detected memory leaks";
        }
        Matcher signal = SIGNAL.matcher(trace.heading());
        if (isValgrind) {
            return "Valgrind: " + (signal.find() ? signal.group(1) : withoutDetails(trace.heading()));
        }
        Matcher sanitizer = SANITIZER.matcher(trace.heading());
        Matcher undefined = UNDEFINED_BEHAVIOR.matcher(trace.heading());
        return sanitizer.find()
                ? sanitizer.group(1) + ": " + withoutDetails(sanitizer.group(2))
                : "UndefinedBehaviorSanitizer: " + (undefined.find() ? withoutDetails(undefined.group(1)) : "error");
    }

    private static String withoutDetails(String description) {
        return DETAILS.matcher(description).replaceFirst("");
    }

    public static List<SourceLine> ownLinesOf(List<Call> stack) {
        return stack.stream().flatMap(call -> call.ownLine().stream()).toList();
    }

    /** Returns the line to look at. A mistake in a call to libft is usually its caller's. */
    public static Optional<SourceLine> placeIn(List<SourceLine> stack) {
        return stack.stream()
                .filter(line -> !GENERAL_CODE.matcher(line.file().toString()).matches())
                .findFirst()
                .or(() -> stack.stream().findFirst());
    }

    public Optional<SourceLine> place() {
        return placeIn(ownLines);
    }

    /** Returns words such as " at parse.c:12", or nothing if the program has no line numbers. */
    public String at() {
        return place().map(line -> " at " + line).orElse("");
    }

    /** Returns a sentence that is the same for every run that has this bug. */
    public String cause() {
        String where = place().isPresent() ? at() : " (" + summary + ")";
        return switch (kind) {
            case CRASH -> "Crashes" + where;
            case MISUSE -> "Misuses memory" + where;
            case LEAK -> place().isPresent() ? "Leaks what it allocates" + where : "Leaks memory" + where;
        };
    }

    /** Returns a crash as what it is in a build that survives it. */
    public MemoryReport asMisuse() {
        return kind == Kind.CRASH ? new MemoryReport(Kind.MISUSE, summary, lines, ownLines) : this;
    }
}
