package org.cub3d.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.TemporaryFolder;
import org.cub3d.tools.process.Valgrind;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.setup.SetupFinder;
import org.cub3d.tools.suite.SuiteFolder;
import org.cub3d.tools.tester.CrashLocator;
import org.cub3d.tools.tester.SuiteResult;
import org.cub3d.tools.tester.SuiteRunner;
import org.jspecify.annotations.Nullable;

/**
 * A tester for another program's .cub parser. It runs the program on each case of a {@link TestSuite}, and checks that
 * the program accepts the valid files and refuses the invalid ones. A tester is immutable: each setting returns a new
 * one.
 *
 * <pre>{@code
 * TestReport report = ParserTester.of(List.of("./cub3D")).run(TestSuite.standard());
 * System.out.print(report.text());
 * }</pre>
 *
 * @since 0.2.0
 */
public final class ParserTester {
    private static final int MAX_JOBS = 256;
    private static final Duration MAX_TIMEOUT = Duration.ofHours(1);

    private final List<String> command;
    private final @Nullable Duration timeout;
    private final int jobs;
    private final @Nullable Path workingDirectory;
    private final @Nullable String display;
    private final boolean checksLeaks;

    private ParserTester(
            List<String> command,
            @Nullable Duration timeout,
            int jobs,
            @Nullable Path workingDirectory,
            @Nullable String display,
            boolean checksLeaks) {
        this.command = command;
        this.timeout = timeout;
        this.jobs = jobs;
        this.workingDirectory = workingDirectory;
        this.display = display;
        this.checksLeaks = checksLeaks;
    }

    /**
     * Creates a tester for a program.
     *
     * @param command the program, followed by any arguments that go before the map's path. Relative paths are resolved
     *     against this JVM's working directory
     * @return a tester with the default settings
     * @throws IllegalArgumentException if the list is empty
     */
    public static ParserTester of(List<String> command) {
        if (command.isEmpty()) {
            throw new IllegalArgumentException("name a program to test");
        }
        return new ParserTester(List.copyOf(command), null, SuiteRunner.USUAL_JOBS, null, null, false);
    }

    /**
     * Sets the time limit for each case. A program that is still running at the limit has accepted the map, and is
     * killed. The default is one second, or longer for a large file or a program that starts slowly, and it ends
     * sooner for a program that keeps a processor busy. On Linux, time spent waiting for a processor does not count.
     *
     * @param limit the time limit, which must be positive and at most an hour
     * @return a copy of this tester with that time limit
     * @throws IllegalArgumentException if the limit is out of range
     */
    public ParserTester timeout(Duration limit) {
        if (limit.isNegative() || limit.isZero() || limit.compareTo(MAX_TIMEOUT) > 0) {
            throw new IllegalArgumentException(
                    "the timeout must be over 0 and at most " + MAX_TIMEOUT.toSeconds() + " seconds");
        }
        return new ParserTester(command, limit, jobs, workingDirectory, display, checksLeaks);
    }

    /**
     * Sets how many cases run at once. The default is 8.
     *
     * @param count the number of cases to run at once, from 1 to 256
     * @return a copy of this tester with that number of jobs
     * @throws IllegalArgumentException if the count is out of range
     */
    public ParserTester jobs(int count) {
        if (count < 1 || count > MAX_JOBS) {
            throw new IllegalArgumentException("the number of jobs must be from 1 to " + MAX_JOBS + ", not " + count);
        }
        return new ParserTester(command, timeout, count, workingDirectory, display, checksLeaks);
    }

    /**
     * Sets the folder in which the program runs, for a program that loads files of its own. By default the tester
     * finds that out. The tester writes nothing into the folder that is set here.
     *
     * @param folder the program's working directory
     * @return a copy of this tester with that working directory
     */
    public ParserTester workingDirectory(Path folder) {
        return new ParserTester(command, timeout, jobs, Objects.requireNonNull(folder), display, checksLeaks);
    }

    /**
     * Sets the X display on which the program opens its windows. The default is this JVM's own. If it is an Xvfb, start
     * that with {@code -noreset}: otherwise it restarts between cases, and the program cannot always connect.
     *
     * @param name the value for the {@code DISPLAY} variable, such as {@code :1}
     * @return a copy of this tester with that display
     * @since 0.3.0
     */
    public ParserTester display(String name) {
        return new ParserTester(command, timeout, jobs, workingDirectory, Objects.requireNonNull(name), checksLeaks);
    }

    /**
     * Runs the program under Valgrind, which must be installed. A case then also fails if the program misuses memory,
     * or exits without freeing all of it. What Xlib and OpenGL keep for themselves is ignored.
     *
     * @return a copy of this tester that checks for leaks
     * @since 0.3.0
     */
    public ParserTester checkLeaks() {
        return new ParserTester(command, timeout, jobs, workingDirectory, display, true);
    }

    /**
     * Runs the program on each case of a suite. The cases are written to a temporary folder, which is deleted
     * afterwards unless a case fails. A wrong answer counts only if its cause shows again when a case is run alone.
     *
     * @param suite the cases to run
     * @return the results
     * @throws IOException if the suite cannot be written, or the program cannot be started
     * @throws InterruptedException if this thread is interrupted, in which case the program's processes are killed
     */
    public TestReport run(TestSuite suite) throws IOException, InterruptedException {
        return run(suite, (finished, total) -> {});
    }

    /**
     * Runs a suite as {@link #run(TestSuite)} does, and reports its progress.
     *
     * @param suite the cases to run
     * @param progress receives the number of finished cases and the total number. It may be called on any thread, but
     *     never on two at once
     * @return the results
     * @throws IOException if the suite cannot be written, or the program cannot be started
     * @throws InterruptedException if this thread is interrupted, in which case the program's processes are killed
     */
    public TestReport run(TestSuite suite, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        try (TemporaryFolder temporary = new TemporaryFolder("cub3d-test-")) {
            List<String> words = checksLeaks ? Valgrind.checkingLeaks(command) : command;
            FoundSetup found = new SetupFinder(
                            command, display, temporary.path().resolve("trial"))
                    .find(workingDirectory, suite.imageType());
            SuiteResult result = runIn(SuiteFolder.create(temporary.path(), found.setup()), words, suite, progress);
            if (result.needsFiles()) {
                temporary.keep();
            }
            return new TestReport(result, found);
        }
    }

    private SuiteResult runIn(
            SuiteFolder folder, List<String> words, TestSuite suite, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        SuiteResult result;
        try (ExternalProgram program = new ExternalProgram(words, folder.workingDirectory(), display)) {
            result = new SuiteRunner(program, folder, jobs, timeout).run(suite.writeCases(folder), progress);
        }
        boolean hasLineNumbers = ProgramCommand.resolve(command).content().contains(".debug_line");
        if (!hasLineNumbers || !Valgrind.isInstalled() || Valgrind.isUsedBy(words)) {
            return result;
        }
        List<String> diagnosed = Stream.concat(
                        Stream.of("valgrind", "-q"), ProgramCommand.resolve(command).words().stream())
                .toList();
        try (ExternalProgram program = new ExternalProgram(diagnosed, folder.workingDirectory(), display)) {
            return CrashLocator.locate(result, program);
        }
    }
}
