package org.cub3d.tools.process;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cub3d.tools.memory.TraceReader;

/** Sets Valgrind's options, whether {@code --leaks} starts it or the user's own command does. */
public final class Valgrind {
    private static final String EXECUTABLE = "valgrind";

    /** Memory that is still reachable at exit counts as a leak in the school's evaluation. */
    private static final String ALL_LEAKS = "--memcheck:show-leak-kinds=all";

    /**
     * Without these, the report could not be read. A library's errors would set the exit code, and each run that is
     * killed would leave the debugger's pipes in /tmp.
     */
    private static final List<String> REQUIRED_OPTIONS = List.of(
            "--log-fd=2",
            "--xml=no",
            "--error-markers=" + TraceReader.BEGIN + "," + TraceReader.END,
            "--error-exitcode=0",
            "--error-limit=no",
            "--fullpath-after=",
            "--vgdb=no");

    private Valgrind() {}

    public static boolean isInstalled() {
        return ProgramCommand.isOnPath(EXECUTABLE);
    }

    public static boolean isUsedBy(List<String> command) {
        return indexIn(command) >= 0;
    }

    /** Returns a command that runs another under Valgrind's leak check. */
    public static List<String> checkingLeaks(List<String> command) throws IOException {
        if (isUsedBy(command)) {
            List<String> words = new ArrayList<>(command);
            words.add(indexIn(command) + 1, "--leak-check=full");
            return words;
        }
        ProgramCommand program = ProgramCommand.resolve(command);
        if (!program.canBeStarted()) {
            return command; // Starting it will give the reason.
        }
        if (!isInstalled()) {
            throw new IOException("checking for leaks needs Valgrind, which is not installed");
        }
        if (program.isScript()) {
            throw new IOException(
                    command.get(0) + " is a script, so Valgrind would check its interpreter. Name the program itself");
        }
        return Stream.concat(
                        Stream.of(EXECUTABLE, "-q", "--leak-check=full", "--show-leak-kinds=all"),
                        program.words().stream())
                .toList();
    }

    /** Adds our options to a command that runs Valgrind. A later option wins, and all win over VALGRIND_OPTS. */
    static List<String> withOptions(List<String> command) {
        if (!isUsedBy(command)) {
            return command;
        }
        List<String> words = new ArrayList<>(command);
        int first = indexIn(command) + 1;
        int end = first;
        while (end < words.size() && words.get(end).matches("-(?!-$).*")) {
            end++;
        }
        words.addAll(end, REQUIRED_OPTIONS);
        words.addAll(first, List.of(ALL_LEAKS, "--memcheck:errors-for-leak-kinds=all", "--num-callers=24"));
        return words;
    }

    private static int indexIn(List<String> command) {
        return command.stream().map(word -> new File(word).getName()).toList().indexOf(EXECUTABLE);
    }
}
