package org.cub3d.tools.process;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The result of running the program once. Its text is safe to print: control characters have been escaped.
 *
 * @param answer what the run counts as
 * @param status how the process ended
 * @param errorLine what kind of line that starts with {@code Error} it printed
 * @param message the line that best explains a refusal, or an empty string if there is none
 * @param output the first lines of standard error, and then those of standard output. If there is a memory report,
 *     these are its lines instead
 * @param memoryError the summary of a {@link MemoryReport}, or an empty string if there is none
 * @param elapsed how long the run took, not counting time spent waiting for a processor
 */
public record RunResult(
        Answer answer,
        ExitStatus status,
        ErrorLine errorLine,
        String message,
        List<String> output,
        String memoryError,
        Duration elapsed) {

    /** The kinds of line that start with {@code Error}, from worst to best. */
    public enum ErrorLine {
        NONE,
        WITH_MORE_TEXT,
        ON_ITS_OWN
    }

    /** {@code memoryErrorCode} is the exit code that means a memory error, if there is one. */
    public static RunResult of(
            ExitStatus status, List<OutputScanner> streams, OptionalInt memoryErrorCode, Duration elapsed) {
        ErrorLine errorLine =
                Collections.max(streams.stream().map(OutputScanner::errorLine).toList());
        Optional<MemoryReport> report = streams.stream()
                .flatMap(stream -> stream.memoryReport().stream())
                .findFirst();
        List<String> output = report.map(MemoryReport::lines)
                .orElseGet(() -> streams.stream()
                        .flatMap(stream -> stream.firstLines().stream())
                        .toList());
        String message = streams.stream()
                .flatMap(stream -> stream.messageAfterError().stream())
                .findFirst()
                .or(() -> firstLineOtherThanError(output))
                .orElse("");
        boolean hasMemoryError =
                report.isPresent() || (!status.timedOut() && status.code().equals(memoryErrorCode));
        Answer answer = hasMemoryError ? Answer.MEMORY_ERROR : Answer.of(status, errorLine != ErrorLine.NONE);
        return new RunResult(
                answer,
                status,
                errorLine,
                message,
                output,
                report.map(MemoryReport::summary).orElse(""),
                elapsed);
    }

    private static Optional<String> firstLineOtherThanError(List<String> output) {
        return output.stream().filter(line -> !line.startsWith("Error")).findFirst();
    }

    public boolean printedError() {
        return errorLine != ErrorLine.NONE;
    }

    /** Returns how the run ended, such as {@code SIGSEGV} or {@code exit code 1}. */
    public String describeEnding() {
        if (!memoryError.isEmpty()) {
            return memoryError;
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
}
