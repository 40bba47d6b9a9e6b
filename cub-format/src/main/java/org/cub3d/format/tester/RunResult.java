package org.cub3d.format.tester;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The result of running the program once. Its text is safe to print: control characters have been escaped.
 *
 * @param answer what the run counts as
 * @param status how the process ended
 * @param printedError true if a line of its output started with {@code Error}
 * @param message the line that best explains a refusal, or an empty string if there is none
 * @param output the first lines of standard error, and then those of standard output
 * @param elapsed how long the run took
 */
public record RunResult(
        Answer answer, ExitStatus status, boolean printedError, String message, List<String> output, Duration elapsed) {

    static RunResult of(ExitStatus status, List<OutputScanner> streams, MemoryChecker memoryChecker, Duration elapsed) {
        boolean printedError = streams.stream().anyMatch(OutputScanner::sawError);
        List<String> output =
                streams.stream().flatMap(stream -> stream.firstLines().stream()).toList();
        String message = streams.stream()
                .flatMap(stream -> stream.messageAfterError().stream())
                .findFirst()
                .or(() -> firstLineOtherThanError(output))
                .orElse("");
        Answer answer = Answer.of(status, printedError, memoryChecker);
        return new RunResult(answer, status, printedError, message, output, elapsed);
    }

    private static Optional<String> firstLineOtherThanError(List<String> output) {
        return output.stream().filter(line -> !line.startsWith("Error")).findFirst();
    }
}
