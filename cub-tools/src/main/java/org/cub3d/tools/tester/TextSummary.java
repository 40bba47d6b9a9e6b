package org.cub3d.tools.tester;

import java.util.Comparator;
import java.util.List;
import org.cub3d.tools.TestCase.Expectation;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.output.ShellQuoting;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.suite.SuiteCase;

/** Formats a {@link SuiteResult} for people: the failures, grouped by cause, and then the totals. */
public final class TextSummary {
    private static final int MAX_DETAILED_CASES_PER_CAUSE = 2;
    private static final int MAX_OUTPUT_LINES = 12;
    private static final String QUOTE_INDENT = " ".repeat(12);

    private final SuiteResult result;
    private final StringBuilder out = new StringBuilder();

    private TextSummary(SuiteResult result) {
        this.result = result;
    }

    public static String of(SuiteResult result) {
        return new TextSummary(result).format();
    }

    private String format() {
        if (result.firstCaseFailed()) {
            addLine(
                    result.neverExited()
                            ? "The program was still running "
                                    + result.timeLimit().toSeconds()
                                    + " seconds after it was given a bad file, so no other case was run."
                            : "The program did not accept the first case, which is a plain valid map, so no other case was run.");
            addDetails(result.results().get(0));
            addLine("");
            addLine(SetupHints.of(result));
            addLine("");
        } else {
            result.failuresByCause().forEach(this::addGroup);
        }
        addIntermittentFailures(result.intermittentFailures());
        result.notes().forEach(note -> addLine("Note: " + note));
        if (result.needsFiles()) {
            addLine("The files are kept in " + SafeText.escape(result.folder().toString()));
        }
        addLine(totals());
        return out.toString();
    }

    /** Adds failures that share a cause: the first few in detail, and the rest on one line each. */
    private void addGroup(List<CaseResult> failures) {
        addLine(FailureCause.of(failures.get(0)) + " (" + count(failures.size(), "case") + ")");
        List<CaseResult> shrunkFirst = failures.stream()
                .sorted(Comparator.comparing(failure -> failure.shrunk() == null))
                .toList();
        shrunkFirst.stream().limit(MAX_DETAILED_CASES_PER_CAUSE).forEach(this::addDetails);
        if (failures.size() > MAX_DETAILED_CASES_PER_CAUSE) {
            addLine("  The same command also fails with:");
            shrunkFirst.stream().skip(MAX_DETAILED_CASES_PER_CAUSE).forEach(this::addOneLine);
        }
        addLine("");
    }

    private void addIntermittentFailures(List<CaseResult> failures) {
        if (failures.isEmpty()) {
            return;
        }
        addLine("Intermittent (" + count(failures.size(), "case") + ")");
        addLine("  These failed once and passed when they were run again alone, so they count as passed.");
        addLine("  The cause is a busy machine, or a bug that does not always show.");
        for (CaseResult failure : failures) {
            addLine("  " + failure.suiteCase().name() + ": " + FailureCause.of(failure));
            addLine("    repeat:   " + result.commandFor(failure.suiteCase()));
        }
        addLine("");
    }

    private void addDetails(CaseResult failure) {
        SuiteCase suiteCase = failure.smallest().suiteCase();
        RunResult run = failure.smallest().run();
        addLine("  " + suiteCase.name());
        addLine("    expected: " + describe(suiteCase.expectation()));
        addLine("    because:  " + suiteCase.reason());
        addLine("    got:      " + run.describeEnding());
        run.output().stream()
                .limit(MAX_OUTPUT_LINES)
                .forEach(line -> addLine(QUOTE_INDENT + "> " + SafeText.shorten(line)));
        if (failure.shrunk() != null) {
            suiteCase.definition().text().lines().forEach(line -> addLine(QUOTE_INDENT + "| " + SafeText.escape(line)));
        }
        addLine("    repeat:   " + result.commandFor(suiteCase));
    }

    private void addOneLine(CaseResult failure) {
        SuiteCase suiteCase = failure.smallest().suiteCase();
        String arguments = suiteCase.arguments().isEmpty() ? "(no argument)" : ShellQuoting.join(suiteCase.arguments());
        addLine("    " + arguments + "  (" + suiteCase.reason() + ")");
    }

    private String totals() {
        String totals = count(result.results().size(), "case") + ": " + result.passedCount() + " passed, "
                + result.failures().size() + " failed";
        if (result.firstCaseFailed()) {
            return totals + "; " + result.notRun() + " not run";
        }
        int intermittent = result.intermittentFailures().size();
        return totals
                + (result.hasFailures()
                        ? ", from " + count(result.failuresByCause().size(), "cause")
                        : "")
                + (intermittent > 0 ? "; " + intermittent + " intermittent" : "");
    }

    private static String describe(Expectation expectation) {
        return switch (expectation) {
            case VALID -> "accept the map";
            case INVALID -> "print Error and exit";
            case DISPUTED -> "accept or refuse the map, with no crash or memory error";
        };
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private void addLine(String line) {
        out.append(line).append('\n');
    }
}
