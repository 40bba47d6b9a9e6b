package org.cub3d.tools.process;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.source.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * The result of running the program once. Its text is safe to print: control characters have been escaped.
 *
 * @param answer what the run counts as
 * @param status how the process ended
 * @param errorLine what kind of line that starts with {@code Error} it printed
 * @param message the line that best explains a refusal, or an empty string if there is none
 * @param printed the first lines of standard error, and then those of standard output
 * @param memory what a sanitizer or Valgrind found, if anything
 * @param elapsed how long the run took, not counting time spent waiting for a processor
 */
public record RunResult(
        Answer answer,
        ExitStatus status,
        ErrorLine errorLine,
        String message,
        List<String> printed,
        @Nullable MemoryReport memory,
        Duration elapsed) {

    /** The kinds of line that start with {@code Error}, from worst to best. */
    public enum ErrorLine {
        NONE,
        IN_OTHER_CASE,
        WITH_MORE_TEXT,
        ON_ITS_OWN;

        static ErrorLine of(String line) {
            return line.equals("Error") ? ON_ITS_OWN : line.startsWith("Error") ? WITH_MORE_TEXT : IN_OTHER_CASE;
        }
    }

    public static RunResult of(ExitStatus status, List<OutputScanner> streams, Duration elapsed) {
        ErrorLine errorLine =
                Collections.max(streams.stream().map(OutputScanner::errorLine).toList());
        MemoryReport memory = streams.stream()
                .flatMap(stream -> stream.memoryReport().stream())
                .findFirst()
                .orElse(null);
        List<String> printed =
                streams.stream().flatMap(stream -> stream.firstLines().stream()).toList();
        String message = streams.stream()
                .flatMap(stream -> stream.messageAfterError().stream())
                .findFirst()
                .or(() -> printed.stream()
                        .filter(line -> !line.startsWith("Error"))
                        .findFirst())
                .orElse("");
        Answer answer = memory != null ? Answer.MEMORY_ERROR : Answer.of(status, errorLine != ErrorLine.NONE);
        return new RunResult(answer, status, errorLine, message, printed, memory, elapsed);
    }

    /** Adds what another run on the same input found. */
    public RunResult explainedBy(MemoryReport report) {
        return new RunResult(answer, status, errorLine, message, printed, report, elapsed);
    }

    /** Returns what this run means for a game, which accepts a map only by going on running. */
    public RunResult asGame() {
        return answer == Answer.ACCEPTED && !status.timedOut()
                ? new RunResult(Answer.REFUSED_WITHOUT_MESSAGE, status, errorLine, message, printed, memory, elapsed)
                : this;
    }

    /** Returns the lines that are worth quoting. */
    public List<String> output() {
        return memory == null ? printed : memory.lines();
    }

    /** Returns the student's lines on the stack of a crash or a leak. */
    public List<SourceLine> ownLines() {
        return memory == null ? List.of() : memory.ownLines();
    }

    public boolean printedError() {
        return errorLine != ErrorLine.NONE;
    }

    /** Returns how the run ended, such as {@code SIGSEGV} or {@code exit code 1}. */
    public String describeEnding() {
        if (memory != null) {
            return (answer == Answer.CRASHED ? status.crashName() : memory.summary()) + memory.at();
        }
        if (status.timedOut()) {
            return "still running at the time limit" + (printedError() ? ", although it printed Error" : "");
        }
        return answer == Answer.CRASHED
                ? status.crashName()
                : "exit code " + status.code().orElseThrow();
    }

    public boolean isCrashOrMemoryError() {
        return answer == Answer.CRASHED || answer == Answer.MEMORY_ERROR;
    }

    public boolean isLeak() {
        return memory != null && memory.kind() == MemoryReport.Kind.LEAK;
    }
}
