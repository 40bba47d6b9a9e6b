package org.cub3d.tools.tester;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.cub3d.tools.process.Parallel;
import org.cub3d.tools.process.Program;
import org.cub3d.tools.suite.SuiteCase;
import org.cub3d.tools.suite.SuiteFolder;
import org.jspecify.annotations.Nullable;

/** Runs a program over a suite that has been written to a folder. {@link #run} lists the steps. */
public final class SuiteRunner {
    /**
     * A program that accepts a map runs until the time limit, and may be idle, so this helps even on two processors.
     */
    public static final int USUAL_JOBS = 8;

    private static final Duration DEFAULT_SHRINKING_TIME = Duration.ofSeconds(15);

    private final Program program;
    private final SuiteFolder folder;
    private final int jobs;
    private final @Nullable Duration userTimeout;
    private final Duration shrinkingTime;

    /**
     * Creates a runner.
     *
     * @param jobs how many cases to run at once
     * @param userTimeout the time limit that the user chose, or null to choose one by timing the program
     */
    public SuiteRunner(Program program, SuiteFolder folder, int jobs, @Nullable Duration userTimeout) {
        this(program, folder, jobs, userTimeout, DEFAULT_SHRINKING_TIME);
    }

    SuiteRunner(Program program, SuiteFolder folder, int jobs, @Nullable Duration userTimeout, Duration shrinkingTime) {
        this.program = program;
        this.folder = folder;
        this.jobs = jobs;
        this.userTimeout = userTimeout;
        this.shrinkingTime = shrinkingTime;
    }

    /** Runs the cases. The first must be a plain valid map: if the program refuses that, no other case is run. */
    public SuiteResult run(List<SuiteCase> cases, BiConsumer<Integer, Integer> listener)
            throws IOException, InterruptedException {
        // 1. Choose the time limits.
        TimeLimits limits;
        if (userTimeout != null) {
            limits = TimeLimits.fixed(userTimeout);
        } else {
            CaseResult refusal = new RefusalTimer(program, folder).slowestRefusal();
            if (refusal.run().status().timedOut()) {
                return summarize(List.of(refusal), cases, TimeLimits.fixed(RefusalTimer.LONGEST_WAIT));
            }
            limits = TimeLimits.forRefusalTime(refusal.run().elapsed());
        }

        // 2. Check that the program works at all.
        CaseResult first = new CaseRunner(program, limits).run(cases.get(0));
        Program judged = first.run().status().timedOut() ? program.asGame() : program;
        CaseRunner runner = new CaseRunner(judged, limits);
        FailureConfirmer confirmer = new FailureConfirmer(judged, limits);
        List<CaseResult> results = new ArrayList<>(List.of(first.passed() ? first : confirmer.confirm(first)));
        if (!results.get(0).passed()) {
            return summarize(results, cases, limits);
        }

        // 3. Run the other cases, several at a time.
        Progress progress = new Progress(listener, cases.size());
        results.addAll(Parallel.map(cases.subList(1, cases.size()), jobs, suiteCase -> {
            CaseResult result = runner.run(suiteCase);
            if (result.passed()) {
                progress.advance();
            }
            return result;
        }));

        // 4. Run each failure again, alone.
        for (int i = 0; i < results.size(); i++) {
            if (!results.get(i).passed()) {
                results.set(i, confirmer.confirm(results.get(i)));
                progress.advance();
            }
        }

        // 5. Make the generated files that failed smaller.
        return summarize(new FailureShrinker(runner, folder, shrinkingTime).shrinkAll(results, jobs), cases, limits);
    }

    private SuiteResult summarize(List<CaseResult> results, List<SuiteCase> cases, TimeLimits limits) {
        Set<String> run =
                results.stream().map(result -> result.suiteCase().name()).collect(Collectors.toSet());
        int notRun =
                (int) cases.stream().filter(each -> !run.contains(each.name())).count();
        return new SuiteResult(
                results,
                notRun,
                program.shellCommand(),
                folder.root(),
                limits.usual().clock());
    }

    /** Counts the cases whose verdict is final, starting after the first. */
    private static final class Progress {
        private final BiConsumer<Integer, Integer> listener;
        private final int total;
        private int finished = 1;

        Progress(BiConsumer<Integer, Integer> listener, int total) {
            this.listener = listener;
            this.total = total;
        }

        /** The listener is promised one call at a time. */
        synchronized void advance() {
            listener.accept(++finished, total);
        }
    }
}
