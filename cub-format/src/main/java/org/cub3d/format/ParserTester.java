package org.cub3d.format;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.cub3d.format.tester.Examination;
import org.cub3d.format.tester.Findings;
import org.cub3d.format.tester.Program;
import org.cub3d.format.tester.SuiteFolder;
import org.jspecify.annotations.Nullable;

/**
 * Runs someone's program over a {@link TestSuite}. It is immutable; each setting returns a new tester.
 *
 * <pre>{@code
 * TestReport report = ParserTester.of(List.of("./cub3D")).run(TestSuite.standard());
 * System.out.print(report.text());
 * }</pre>
 */
public final class ParserTester {
    private static final int MOST_JOBS = 256;
    /** An accepted map waits out the time limit, so even two processors need several at once. */
    private static final int USUAL_JOBS =
            Math.max(4, Math.min(8, Runtime.getRuntime().availableProcessors()));

    private final List<String> command;
    private final @Nullable Duration timeout;
    private final int jobs;
    private final @Nullable Path workingDirectory;

    private ParserTester(List<String> command, @Nullable Duration timeout, int jobs, @Nullable Path workingDirectory) {
        this.command = command;
        this.timeout = timeout;
        this.jobs = jobs;
        this.workingDirectory = workingDirectory;
    }

    /**
     * Makes a tester.
     *
     * @param command the program, and any arguments that go before a map's path; paths count from the working directory
     * @return the tester
     * @throws IllegalArgumentException if the list is empty
     */
    public static ParserTester of(List<String> command) {
        if (command.isEmpty()) {
            throw new IllegalArgumentException("name a program to test");
        }
        return new ParserTester(List.copyOf(command), null, USUAL_JOBS, null);
    }

    /**
     * Sets how long a program must run to have accepted a map. By default it is a second, or more if it starts slowly.
     *
     * @param limit more than nothing, and at most an hour
     * @return a tester with that setting
     * @throws IllegalArgumentException if it is out of range
     */
    public ParserTester timeout(Duration limit) {
        if (limit.isNegative() || limit.isZero() || limit.compareTo(Duration.ofHours(1)) > 0) {
            throw new IllegalArgumentException("the timeout must be over 0 and at most 3600 seconds");
        }
        return new ParserTester(command, limit, jobs, workingDirectory);
    }

    /**
     * Sets how many run at once. By default it is from 4 to 8.
     *
     * @param count from 1 to 256
     * @return a tester with that setting
     * @throws IllegalArgumentException if it is out of range
     */
    public ParserTester jobs(int count) {
        if (count < 1 || count > MOST_JOBS) {
            throw new IllegalArgumentException("the number of jobs must be from 1 to " + MOST_JOBS + ", not " + count);
        }
        return new ParserTester(command, timeout, count, workingDirectory);
    }

    /**
     * Runs the program somewhere other than in the suite's folder. Nothing is written there.
     *
     * @param folder where it finds files of its own
     * @return a tester with that setting
     */
    public ParserTester workingDirectory(Path folder) {
        return new ParserTester(command, timeout, jobs, Objects.requireNonNull(folder));
    }

    /**
     * Runs a suite, in a temporary folder that is kept only if a case fails.
     *
     * @param suite the cases
     * @return what was found
     * @throws IOException if the suite cannot be written, or the program cannot be started
     * @throws InterruptedException if this thread is interrupted; the program's processes are ended
     */
    public TestReport run(TestSuite suite) throws IOException, InterruptedException {
        return run(suite, (done, total) -> {});
    }

    /**
     * Runs a suite, and tells how far it has got.
     *
     * @param suite the cases
     * @param progress given how many are done and how many there are, on any thread but one at a time
     * @return what was found
     * @throws IOException if the suite cannot be written, or the program cannot be started
     * @throws InterruptedException if this thread is interrupted; the program's processes are ended
     */
    public TestReport run(TestSuite suite, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        if (workingDirectory != null && !Files.isDirectory(workingDirectory)) {
            throw new IOException(workingDirectory + " is not a folder");
        }
        Path root = Files.createTempDirectory("cub3d-test-");
        boolean isKept = false;
        try (Program program = new Program(command)) {
            SuiteFolder folder = suite.folderAt(root, workingDirectory);
            Findings findings = new Examination(program, folder, jobs, timeout).run(suite.writeTo(folder), progress);
            isKept = findings.failed() > 0;
            return new TestReport(findings);
        } finally {
            if (!isKept) {
                try (Stream<Path> files = Files.walk(root)) {
                    files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
                }
            }
        }
    }
}
