package org.cub3d.format.tester;

import java.util.List;
import java.util.OptionalInt;

/**
 * Recognises that a memory checker found a leak or another memory error. The user runs the program under Valgrind, and
 * chooses the exit code for such errors with Valgrind's {@code --error-exitcode} option.
 *
 * @param errorExitCode the exit code that means a memory error, or empty if the command sets none
 */
record MemoryChecker(OptionalInt errorExitCode) {
    private static final String EXIT_CODE_OPTION = "--error-exitcode=";

    static MemoryChecker fromCommand(List<String> words) {
        return new MemoryChecker(words.stream()
                .filter(word -> word.matches(EXIT_CODE_OPTION + "[1-9]\\d{0,2}"))
                .mapToInt(word -> Integer.parseInt(word.substring(EXIT_CODE_OPTION.length())))
                .findFirst());
    }

    boolean foundError(ExitStatus status) {
        return errorExitCode.isPresent() && errorExitCode.equals(status.code());
    }
}
