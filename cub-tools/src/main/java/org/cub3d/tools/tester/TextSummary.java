package org.cub3d.tools.tester;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.tools.process.Answer;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Level;
import org.cub3d.tools.report.ShortReport;
import org.cub3d.tools.setup.FoundSetup;

/** Formats a {@link SuiteResult} for people: the failures, worst first, and then the totals. */
public final class TextSummary {
    private TextSummary() {}

    public static String of(SuiteResult result, FoundSetup found) {
        List<String> after = new ArrayList<>();
        if (result.results().stream()
                .anyMatch(each ->
                        each.run().answer() == Answer.CRASHED && each.run().memory() == null)) {
            after.add("To see the line of each crash, run cub3D evaluate in the project's folder.");
        }
        if (result.needsFiles()) {
            after.add("The files are kept in " + result.folder());
        }
        after.add(totals(result));
        return ShortReport.of(
                found.notes(),
                SuiteEntries.of(result, found),
                entry -> (entry.level() == Level.NOTE ? "Note: " : "") + entry.heading(),
                after);
    }

    private static String totals(SuiteResult result) {
        String totals = ReportEntry.count(result.results().size(), "case") + ": " + result.passedCount() + " passed, "
                + result.failures().size() + " failed";
        if (result.firstCaseFailed()) {
            return totals + "; " + result.notRun() + " not run";
        }
        int intermittent = result.intermittentFailures().size();
        return totals
                + (result.hasFailures()
                        ? ", from " + ReportEntry.count(result.failuresByCause().size(), "cause")
                        : "")
                + (intermittent > 0 ? "; " + intermittent + " intermittent" : "");
    }
}
