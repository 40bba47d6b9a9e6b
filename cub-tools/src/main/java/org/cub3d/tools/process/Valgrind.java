package org.cub3d.tools.process;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sets Valgrind's options, whether {@code --leaks} starts it or the user's own command does. */
public final class Valgrind {
    /** Valgrind prints this line before and after each error, so a report is recognised whatever the exit code. */
    static final String REPORT_MARKER = "MEMORY-ERROR";

    private static final String EXECUTABLE = "valgrind";
    private static final String EXIT_CODE_OPTION = "--error-exitcode=";
    private static final String SUPPRESSIONS = "libraries.supp";

    /** Programs exit with these codes when they refuse a map, so they cannot also stand for a memory error. */
    private static final Pattern AMBIGUOUS_EXIT_CODE = Pattern.compile(EXIT_CODE_OPTION + "(1|2|255)");

    private static final int UNAMBIGUOUS_EXIT_CODE = 97;

    private Valgrind() {}

    /** Returns a command that runs another under Valgrind's leak check. */
    public static List<String> checkingLeaks(List<String> command) throws IOException {
        if (indexIn(command) >= 0) {
            List<String> words = new ArrayList<>(command);
            words.add(indexIn(command) + 1, "--leak-check=full");
            return words;
        }
        ProgramCommand program = ProgramCommand.resolve(command);
        if (!program.canBeStarted()) {
            return command; // Starting it will give the reason.
        }
        if (!ProgramCommand.isOnPath(EXECUTABLE)) {
            throw new IOException("checking for leaks needs Valgrind, which is not installed");
        }
        if (program.isScript()) {
            throw new IOException(
                    command.get(0) + " is a script, so Valgrind would check its interpreter. Name the program itself");
        }
        return Stream.concat(Stream.of(EXECUTABLE, "-q", "--leak-check=full"), program.words().stream())
                .toList();
    }

    /**
     * Adds our options to a command that runs Valgrind. They go before the user's own, which therefore win.
     *
     * @param folder where to write the list of errors that are not the program's fault
     */
    public static List<String> withOptions(List<String> command, Path folder) throws IOException {
        int valgrind = indexIn(command);
        if (valgrind < 0) {
            return command;
        }
        Path suppressions = folder.resolve(SUPPRESSIONS);
        try (InputStream in = requireNonNull(Valgrind.class.getResourceAsStream(SUPPRESSIONS))) {
            Files.write(suppressions, in.readAllBytes());
        }
        List<String> words = new ArrayList<>(command);
        words.replaceAll(
                word -> AMBIGUOUS_EXIT_CODE.matcher(word).matches() ? EXIT_CODE_OPTION + UNAMBIGUOUS_EXIT_CODE : word);
        words.addAll(
                valgrind + 1,
                List.of(
                        // Memory that is still reachable at exit counts as a leak in the school's evaluation.
                        "--memcheck:show-leak-kinds=all",
                        "--memcheck:errors-for-leak-kinds=all",
                        "--error-markers=" + REPORT_MARKER + "," + REPORT_MARKER,
                        "--num-callers=40",
                        "--suppressions=" + suppressions));
        return words;
    }

    /** Turns off Valgrind's debugger, whose three pipes would be left in /tmp by each run that is killed. */
    static void turnOffDebugger(Map<String, String> environment) {
        environment.merge("VALGRIND_OPTS", "--vgdb=no", (users, ours) -> ours + " " + users);
    }

    /** Returns the exit code that stands for a memory error. It is the only sign of one if Valgrind logs to a file. */
    static OptionalInt errorExitCode(List<String> command) {
        return command.stream()
                .filter(word -> word.matches(EXIT_CODE_OPTION + "[1-9]\\d{0,2}"))
                .filter(word -> !AMBIGUOUS_EXIT_CODE.matcher(word).matches())
                .mapToInt(word -> Integer.parseInt(word.substring(EXIT_CODE_OPTION.length())))
                .findFirst();
    }

    private static int indexIn(List<String> command) {
        return command.stream().map(word -> new File(word).getName()).toList().indexOf(EXECUTABLE);
    }
}
