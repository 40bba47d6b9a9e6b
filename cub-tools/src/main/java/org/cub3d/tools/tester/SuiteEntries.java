package org.cub3d.tools.tester;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Level;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.suite.PlainFile;
import org.cub3d.tools.suite.SuiteCase;

/** Turns a {@link SuiteResult} into the entries of a report, with one for each cause. */
public final class SuiteEntries {
    private static final Comparator<CaseResult> SMALLEST_FIRST = Comparator.comparingInt(SuiteEntries::size);

    private SuiteEntries() {}

    public static List<ReportEntry> of(SuiteResult suite, FoundSetup found) {
        List<ReportEntry> entries = new ArrayList<>(failures(suite));
        if (suite.firstCaseFailed()) {
            String title = suite.neverExited()
                    ? "No other case was run, because the program was still running "
                            + suite.timeLimit().toSeconds() + " seconds after it was given a bad file"
                    : "No other case was run, because the program did not accept the first, which is a plain valid map";
            entries.add(ReportEntry.of(Level.UNCHECKED, title, suite.hints(found)));
        }
        List<CaseResult> intermittent = suite.intermittentFailures();
        if (!intermittent.isEmpty()) {
            entries.add(entry(
                    suite,
                    Level.NOTE,
                    "Intermittent: gave a wrong answer once, and the right one when run alone",
                    intermittent));
        }
        suite.notes().forEach(note -> entries.add(ReportEntry.of(Level.NOTE, note)));
        return entries;
    }

    /** Returns only the failures, worst first. */
    public static List<ReportEntry> failures(SuiteResult suite) {
        return suite.failuresByCause().stream()
                .map(group -> entry(suite, levelOf(group.get(0).run()), FailureCause.of(group.get(0)), group))
                .sorted(ReportEntry.WORST_FIRST)
                .toList();
    }

    private static Level levelOf(RunResult run) {
        return run.isCrashOrMemoryError() && !run.isLeak() ? Level.CRASH : Level.FAILURE;
    }

    private static ReportEntry entry(SuiteResult suite, Level level, String title, List<CaseResult> group) {
        List<CaseResult> sorted =
                group.stream().map(CaseResult::smallest).sorted(SMALLEST_FIRST).toList();
        SuiteCase smallest = sorted.get(0).suiteCase();
        RunResult run = sorted.get(0).run();

        return ReportEntry.of(level, title, smallest.name() + " (" + why(smallest) + "): " + run.describeEnding())
                .inCases(
                        group.size(),
                        PlainFile.unusualLines(smallest.definition().text()).stream()
                                .limit(100)
                                .map(SafeText::line)
                                .toList())
                .quoting(run.output(), run.ownLines())
                .repeatedBy(suite.commandFor(smallest))
                .listing(sorted.stream()
                        .map(CaseResult::suiteCase)
                        .map(each -> new ReportEntry.Example(
                                SafeText.escape(each.name() + ": " + why(each)), null, suite.commandFor(each)))
                        .toList());
    }

    private static int size(CaseResult result) {
        return result.suiteCase().definition().text().length();
    }

    private static String why(SuiteCase suiteCase) {
        return switch (suiteCase.expectation()) {
            case VALID -> "a valid map";
            case INVALID -> suiteCase.reason();
            case DISPUTED -> "it may be accepted or refused";
        };
    }
}
