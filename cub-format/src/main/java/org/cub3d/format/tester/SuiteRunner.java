package org.cub3d.format.tester;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.cub3d.format.TestCase.Expectation;
import org.jspecify.annotations.Nullable;

/** Runs a program over a suite that has been written to a folder. {@link #run} lists the steps. */
public final class SuiteRunner {
    private static final Duration DEFAULT_SHRINKING_TIME = Duration.ofSeconds(15);

    /** If more cases than this time out, the likely cause is a bug in the program, and not a busy machine. */
    private static final int MAX_TIMEOUTS_TO_RETRY = 12;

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
    public SuiteResult run(List<SuiteCase> cases, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        TimeLimits initialLimits = TimeLimits.fixed(userTimeout == null ? TimeLimits.INITIAL : userTimeout);
        CaseResult first = new CaseRunner(program, initialLimits).run(cases.get(0));
        List<CaseResult> results = new ArrayList<>(List.of(first));
        if (!first.passed()) {
            return summarize(results, cases, initialLimits);
        }

        TimeLimits limits = userTimeout == null ? TimeLimits.measure(program, jobs) : initialLimits;
        CaseRunner runner = new CaseRunner(program, limits);
        results.addAll(runAllButFirst(runner, cases, progress));
        replace(results, retryTimeouts(limits, results));
        replace(results, retryRefusedValidMaps(runner, results));
        replace(results, new FailureShrinker(runner, folder, shrinkingTime).shrinkAll(results, jobs));
        return summarize(results, cases, limits);
    }

    private List<CaseResult> runAllButFirst(
            CaseRunner runner, List<SuiteCase> cases, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        AtomicInteger finished = new AtomicInteger(1);
        return Parallel.map(cases.subList(1, cases.size()), jobs, suiteCase -> {
            CaseResult result = runner.run(suiteCase);
            // The listener is promised one call at a time.
            synchronized (finished) {
                progress.accept(finished.incrementAndGet(), cases.size());
            }
            return result;
        });
    }

    /** On a busy machine a refusal may only have been slow, so a few such cases get another try with twice the time. */
    private List<CaseResult> retryTimeouts(TimeLimits limits, List<CaseResult> results)
            throws IOException, InterruptedException {
        List<SuiteCase> timedOut =
                failedCases(results, failure -> failure.run().status().timedOut());
        if (userTimeout != null || timedOut.size() > MAX_TIMEOUTS_TO_RETRY) {
            return List.of();
        }
        return Parallel.map(timedOut, jobs, new CaseRunner(program, limits.doubled())::run);
    }

    /**
     * An X server resets when its last client leaves, and a program that starts just then cannot open its window. So a
     * valid map that failed gets another try, unless the program crashed.
     */
    private List<CaseResult> retryRefusedValidMaps(CaseRunner runner, List<CaseResult> results)
            throws IOException, InterruptedException {
        List<SuiteCase> refused = failedCases(
                results,
                failure -> failure.suiteCase().expectation() == Expectation.VALID
                        && failure.run().answer() != Answer.CRASHED);
        return Parallel.map(refused, jobs, runner::run);
    }

    private static List<SuiteCase> failedCases(List<CaseResult> results, Predicate<CaseResult> condition) {
        return results.stream()
                .filter(result -> !result.passed() && condition.test(result))
                .map(CaseResult::suiteCase)
                .toList();
    }

    /** Puts each newer result in the place of the earlier result for the same case. */
    private static void replace(List<CaseResult> results, List<CaseResult> newerResults) {
        Map<String, CaseResult> newerByName = new HashMap<>();
        newerResults.forEach(newer -> newerByName.put(newer.suiteCase().name(), newer));
        results.replaceAll(
                earlier -> newerByName.getOrDefault(earlier.suiteCase().name(), earlier));
    }

    private SuiteResult summarize(List<CaseResult> results, List<SuiteCase> cases, TimeLimits limits) {
        int notRun = cases.size() - results.size();
        return new SuiteResult(results, notRun, program.shellCommand(), folder.root(), limits.usual());
    }
}
