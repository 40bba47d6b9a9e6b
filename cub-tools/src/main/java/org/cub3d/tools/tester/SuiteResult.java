package org.cub3d.tools.tester;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.cub3d.tools.TestCase.Expectation;
import org.cub3d.tools.output.ShellQuoting;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.suite.SuiteCase;

/**
 * The result of running a program over a suite.
 *
 * @param results the result of each case that was run, in the suite's order
 * @param notRun how many cases were skipped because the first one that was run failed
 * @param shellCommand the command that runs the program when a case's arguments are added to it
 * @param folder where the suite's files are
 * @param timeLimit how long the program had to run to count as accepting a valid map
 */
public record SuiteResult(List<CaseResult> results, int notRun, String shellCommand, Path folder, Duration timeLimit) {
    public SuiteResult with(List<CaseResult> others) {
        return new SuiteResult(others, notRun, shellCommand, folder, timeLimit);
    }

    public List<CaseResult> failures() {
        return results.stream().filter(result -> !result.passed()).toList();
    }

    public boolean hasFailures() {
        return !failures().isEmpty();
    }

    /** Returns the first run of each case that failed once and then passed. */
    public List<CaseResult> intermittentFailures() {
        return results.stream()
                .flatMap(result -> result.intermittentFailure().stream())
                .toList();
    }

    /** Returns true if the report has commands that repeat a case, so the suite's files are still needed. */
    public boolean needsFiles() {
        return hasFailures() || !intermittentFailures().isEmpty();
    }

    /** Returns remarks that do not affect the verdict, as one sentence each. */
    List<String> notes() {
        Set<RunResult.ErrorLine> seen =
                results.stream().map(result -> result.run().errorLine()).collect(Collectors.toSet());
        List<String> notes = new ArrayList<>();
        if (seen.contains(RunResult.ErrorLine.IN_OTHER_CASE)) {
            notes.add(
                    "The subject asks for \"Error\" with only its first letter a capital, but the program prints other capitals.");
        }
        if (seen.contains(RunResult.ErrorLine.WITH_MORE_TEXT)) {
            notes.add(
                    "The subject asks for \"Error\\n\" and then a message, but the program prints more on the same line as Error.");
        }
        return notes;
    }

    /** Suggests why a run stopped at its first case. The cause is usually in how it was run. */
    String hints(FoundSetup found) {
        if (neverExited()) {
            return "If the program is slow to start, cub3D test --timeout SECONDS gives it longer."
                    + " If it never exits on a bad file, cub3D test --timeout 1 runs every case anyway.";
        }
        RunResult run = results.get(0).run();
        return run.memory() != null
                ? "Fix this first, because it would fail nearly every case."
                : found.hints(shellCommand, run.output());
    }

    /** Returns true if the run stopped because the program did not exit on any of the bad files that time it. */
    public boolean neverExited() {
        return firstCaseFailed() && results.get(0).suiteCase().expectation() == Expectation.INVALID;
    }

    public int passedCount() {
        return results.size() - failures().size();
    }

    public boolean firstCaseFailed() {
        return !results.get(0).passed();
    }

    /** Returns the failures grouped by their {@link FailureCause}, with the largest group first. */
    List<List<CaseResult>> failuresByCause() {
        return failures().stream()
                .collect(Collectors.groupingBy(FailureCause::of, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .toList();
    }

    /** Returns the shell command that runs one case again. */
    String commandFor(SuiteCase suiteCase) {
        return (shellCommand + " " + ShellQuoting.join(suiteCase.arguments())).stripTrailing();
    }
}
