package org.cub3d.tools.evaluation;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.process.ExitStatus;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.Parallel;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.process.TimeLimit;
import org.cub3d.tools.project.DebugBuild;
import org.cub3d.tools.project.DebugBuild.Checker;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.suite.StandardCases;
import org.cub3d.tools.suite.SuiteCase;
import org.cub3d.tools.suite.SuiteFolder;
import org.cub3d.tools.suite.SuiteWriter;
import org.cub3d.tools.tester.CaseResult;
import org.cub3d.tools.tester.CrashLocator;
import org.cub3d.tools.tester.SuiteEntries;
import org.cub3d.tools.tester.SuiteResult;
import org.cub3d.tools.tester.SuiteRunner;

/** Runs the parser's suite on the program, and then on its second build, for leaks and for errors that do not crash. */
final class ParserCheck {
    private static final TimeLimit SANITIZED_LIMIT = new TimeLimit(Duration.ofSeconds(4), Duration.ofSeconds(2));
    private static final int VALGRIND_FACTOR = 8;

    /** A correct parser may be too slow for a larger file under a sanitizer. */
    private static final int LARGE_FILE_BYTES = 4000;

    private final Bench bench;
    private final SuiteFolder folder;
    private final List<SuiteCase> cases;

    ParserCheck(Bench bench) throws IOException {
        this.bench = bench;
        this.folder = SuiteFolder.create(
                bench.folder().resolve("parser"), bench.found().setup());
        this.cases = SuiteWriter.write(folder, StandardCases.all(), null);
    }

    SuiteCase plainCase() {
        return cases.get(0);
    }

    /** Runs every case, or only the plain map, which shows whether the program runs at all. */
    SuiteResult run(boolean isWhole, BiConsumer<Integer, Integer> progress) throws IOException, InterruptedException {
        SuiteResult result;
        try (ExternalProgram program = bench.open(List.of(bench.program().toString()))) {
            result = new SuiteRunner(program, folder, SuiteRunner.USUAL_JOBS, null)
                    .run(isWhole ? cases : List.of(plainCase()), progress);
        }
        if (bench.checked().isEmpty()) {
            return result;
        }
        try (ExternalProgram diagnosed =
                bench.open(bench.checked().orElseThrow().command())) {
            return CrashLocator.locate(result, diagnosed);
        }
    }

    List<ReportEntry> checkMemory(DebugBuild.Product debug, SuiteResult plain, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        boolean isSlow = debug.checker() == Checker.VALGRIND;
        List<SuiteCase> chosen = isSlow ? oneOfEachKind() : cases;
        Set<String> crashed = plain.failures().stream()
                .filter(result -> result.run().isCrashOrMemoryError())
                .map(result -> result.suiteCase().name())
                .collect(Collectors.toSet());
        AtomicInteger finished = new AtomicInteger();
        try (ExternalProgram stopping = bench.open(DebugBuild.withVariable("CUB3D_STOP_AT_LOOP=1", debug.command()));
                ExternalProgram repeated = bench.open(debug.command())) {
            List<CaseResult> results = Parallel.map(chosen, Runtime.getRuntime().availableProcessors() + 1, each -> {
                RunResult run = stopping.run(each.arguments(), SANITIZED_LIMIT.times(isSlow ? VALGRIND_FACTOR : 1));
                progress.accept(finished.incrementAndGet(), chosen.size());
                MemoryReport report = run.memory();
                // A sanitizer fills new memory with junk, so a pointer that was never set crashes only there.
                return new CaseResult(
                        each,
                        report == null || crashed.contains(each.name()) ? run : run.explainedBy(report.asMisuse()));
            });
            List<CaseResult> faults = results.stream()
                    .filter(result -> isFault(
                            result.run(), crashed.contains(result.suiteCase().name())))
                    .toList();
            List<ReportEntry> entries = new ArrayList<>(SuiteEntries.failures(
                    new SuiteResult(faults, 0, repeated.shellCommand(), folder.root(), SANITIZED_LIMIT.clock())));
            long unfinished = results.stream()
                    .filter(result -> result.run().status().timedOut()
                            && result.suiteCase().definition().text().length() < LARGE_FILE_BYTES)
                    .count();
            if (unfinished > 0) {
                entries.add(ReportEntry.of(
                        ReportEntry.Level.UNCHECKED,
                        "On " + ReportEntry.count(unfinished, "small map")
                                + ", it neither exited nor reached mlx_loop in time"));
            }
            return entries;
        }
    }

    private static boolean isFault(RunResult run, boolean crashesPlainBuild) {
        boolean wasStopped = run.status().equals(ExitStatus.of(DebugBuild.STOPPED));
        // A sanitizer makes each call take more of the stack.
        boolean isOurOverflow = run.describeEnding().contains("stack-overflow") && !crashesPlainBuild;
        return run.isCrashOrMemoryError() && !(run.isLeak() && wasStopped) && !isOurOverflow;
    }

    /** Valgrind takes a second for each case, so it gets one for each reason to refuse a file. */
    private List<SuiteCase> oneOfEachKind() {
        Set<String> seen = new HashSet<>();
        return cases.stream()
                .filter(each -> seen.add(each.reason().replaceAll("'.*'|\\d+", "")))
                .toList();
    }
}
