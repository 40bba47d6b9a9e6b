package org.cub3d.tools;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cub3d.tools.output.JsonLine;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.tester.CaseResult;
import org.cub3d.tools.tester.JsonSummary;
import org.cub3d.tools.tester.SuiteResult;
import org.cub3d.tools.tester.TextSummary;

/**
 * The results of one run of a {@link ParserTester}. A report is safe to print on a terminal: any control characters in
 * the program's output have been removed or escaped.
 *
 * @since 0.2.0
 */
public final class TestReport {
    private final SuiteResult result;
    private final FoundSetup found;

    TestReport(SuiteResult result, FoundSetup found) {
        this.result = result;
        this.found = found;
    }

    /** {@return the cases that were run} If the first to be run failed, it is the only one. */
    public List<TestCase> cases() {
        return casesOf(result.results());
    }

    /** {@return the cases that failed}  Each of them crashed, or has a cause that showed again in a run of its own. */
    public List<TestCase> failures() {
        return casesOf(result.failures());
    }

    /**
     * {@return the cases that failed once, but passed when they were run again alone} They are not among the {@link
     * #failures}.
     *
     * @since 0.3.0
     */
    public List<TestCase> intermittent() {
        return casesOf(result.intermittentFailures());
    }

    /** {@return the folder that holds the suite's files, or empty if no case ever failed and it was deleted} */
    public Optional<Path> folder() {
        return result.needsFiles() ? Optional.of(result.folder()) : Optional.empty();
    }

    /**
     * {@return a report of at most 60 lines for people to read: the failures by their likely cause, and then the
     * totals}
     */
    public String text() {
        return TextSummary.of(result, found);
    }

    /** {@return a report of every case, as one line of JSON in ASCII} The manual lists its fields. */
    public String json() {
        return JsonLine.of(JsonSummary.of(result, found));
    }

    private static List<TestCase> casesOf(List<CaseResult> results) {
        return results.stream().map(CaseResult::suiteCase).map(TestCase::new).toList();
    }
}
