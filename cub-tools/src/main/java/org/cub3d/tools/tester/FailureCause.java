package org.cub3d.tools.tester;

import org.cub3d.format.Rule;
import org.cub3d.tools.TestCase.Expectation;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.Answer;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.suite.SuiteCase;

/**
 * Describes the likely cause of a failure in one line. Failures that probably come from the same bug get the same
 * description, and the report groups them by it.
 */
final class FailureCause {
    private FailureCause() {}

    static String of(CaseResult failure) {
        SuiteCase suiteCase = failure.suiteCase();
        RunResult run = failure.run();
        MemoryReport memory = run.memory();
        if (memory != null) {
            return run.answer() == Answer.CRASHED ? "Crashes" + memory.at() : memory.cause();
        }
        return switch (run.answer()) {
            case CRASHED, MEMORY_ERROR -> describeCrash(suiteCase, run);
            case ACCEPTED -> run.printedError() ? "Prints Error, but keeps running" : describeAcceptance(suiteCase);
            case REFUSED, REFUSED_WITHOUT_MESSAGE -> describeRefusal(suiteCase, run);
        };
    }

    private static String describeCrash(SuiteCase suiteCase, RunResult run) {
        String when = run.printedError() ? "after printing Error" : "on " + kindOfInput(suiteCase);
        return "Crashes with " + run.status().crashName() + " " + when;
    }

    private static String describeAcceptance(SuiteCase suiteCase) {
        Rule rule = suiteCase.rule();
        return rule == null
                ? "Accepts a command line that names no map"
                : "Accepts a file that breaks the rule " + broaderRule(rule).code();
    }

    private static String describeRefusal(SuiteCase suiteCase, RunResult run) {
        if (suiteCase.expectation() == Expectation.INVALID) {
            return "Refuses without printing a line that starts with Error";
        }
        // Paths and numbers differ from case to case, and would split one cause into many.
        String message = run.message()
                .replace(suiteCase.file(), "FILE")
                .replaceAll("\\S*/\\S+", "FILE")
                .replaceAll("\\d+", "N");
        return "Refuses a valid map" + (message.isEmpty() ? "" : ", saying '" + SafeText.shorten(message) + "'");
    }

    /** Merges rules that a small parser would cover with a single check. */
    private static Rule broaderRule(Rule rule) {
        return switch (rule) {
            case TAB_IN_MAP, ROW_PUNCTUATION, MERGE_CONFLICT -> Rule.MAP_CHARACTER;
            case SPACED_ROWS -> Rule.OPEN_MAP;
            default -> rule;
        };
    }

    /** Names the kind of input, which hints at the part of the parser that crashed. */
    private static String kindOfInput(SuiteCase suiteCase) {
        if (suiteCase.expectation() != Expectation.INVALID) {
            return "a valid or disputed file";
        }
        Rule rule = suiteCase.rule();
        String code = rule == null ? "" : broaderRule(rule).code();
        if (code.startsWith("color-")) {
            return "a bad colour";
        }
        if (code.startsWith("texture-")) {
            return "a bad texture";
        }
        if (code.contains("map") || code.contains("player")) {
            return "a bad map";
        }
        if (code.endsWith("identifier") || code.endsWith("value")) {
            return "a bad header";
        }
        return "a bad file or argument";
    }
}
