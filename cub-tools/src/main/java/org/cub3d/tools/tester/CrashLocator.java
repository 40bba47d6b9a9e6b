package org.cub3d.tools.tester;

import java.io.IOException;
import java.time.Duration;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.process.Answer;
import org.cub3d.tools.process.Parallel;
import org.cub3d.tools.process.Program;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.process.TimeLimit;

/** Finds the line of each crash, by running its case again under a tool that reports one. */
public final class CrashLocator {
    private static final Duration TIME_FOR_ALL = Duration.ofSeconds(30);
    private static final TimeLimit TIME_FOR_ONE = TimeLimit.of(Duration.ofSeconds(6));

    private CrashLocator() {}

    /** {@code diagnosed} is the same program, under a sanitizer or Valgrind. */
    public static SuiteResult locate(SuiteResult suite, Program diagnosed) throws IOException, InterruptedException {
        long start = System.nanoTime();
        return suite.with(Parallel.map(suite.results(), Runtime.getRuntime().availableProcessors(), result -> {
            if (result.run().answer() != Answer.CRASHED || System.nanoTime() - start > TIME_FOR_ALL.toNanos()) {
                return result;
            }
            RunResult again = diagnosed.run(result.smallest().suiteCase().arguments(), TIME_FOR_ONE);
            MemoryReport report = again.memory();
            return report == null || again.isLeak() || report.place().isEmpty() ? result : result.explainedBy(report);
        }));
    }
}
