package org.cub3d.tools;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Helpers for tests that run a {@link ParserTester} on real processes. */
public final class Testers {
    /** A time limit that no program of these tests reaches, even on a busy machine. */
    public static final Duration AMPLE_TIME = Duration.ofMinutes(5);

    private Testers() {}

    /** Returns a tester for a shell script, which gets the case's path as $1. */
    static ParserTester forScript(String script) {
        return ParserTester.of(List.of("sh", "-c", script, "parser")).timeout(AMPLE_TIME);
    }

    /** Runs a suite, and deletes the files that the tester keeps after a failure. */
    public static TestReport runAndDeleteFiles(ParserTester tester, TestSuite suite)
            throws IOException, InterruptedException {
        TestReport report = tester.run(suite);
        deleteFiles(report);
        return report;
    }

    static void deleteFiles(TestReport report) throws IOException {
        if (report.folder().isPresent()) {
            try (Stream<Path> files = Files.walk(report.folder().get())) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }
}
