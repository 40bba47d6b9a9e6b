package org.cub3d.tools.tester;

import java.util.List;
import java.util.OptionalInt;
import org.cub3d.format.Rule;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.suite.SuiteCase;
import org.jspecify.annotations.Nullable;

/** A {@link SuiteResult} as JSON. Scripts rely on these fields, which docs/testing.md lists. */
public record JsonSummary(
        int passed,
        int failed,
        int notRun,
        double timeout,
        @Nullable String folder,
        @Nullable String hint,
        List<Case> cases,
        int intermittent,
        List<String> notes,
        List<String> setup) {
    record Case(
            String name,
            String expected,
            @Nullable String rule,
            String reason,
            String answer,
            @Nullable Integer exitCode,
            boolean passed,
            @Nullable String cause,
            List<String> output,
            String file,
            String command,
            @Nullable Shrunk shrunk,
            @Nullable String intermittent) {}

    record Shrunk(String file, String text, String command) {}

    public static JsonSummary of(SuiteResult suite, FoundSetup found) {
        return new JsonSummary(
                suite.passedCount(),
                suite.failures().size(),
                suite.notRun(),
                suite.timeLimit().toMillis() / 1000.0,
                suite.needsFiles() ? suite.folder().toString() : null,
                suite.firstCaseFailed() ? suite.hints(found) : null,
                suite.results().stream().map(result -> describe(suite, result)).toList(),
                suite.intermittentFailures().size(),
                suite.notes(),
                found.notes());
    }

    private static Case describe(SuiteResult suite, CaseResult result) {
        SuiteCase given = result.suiteCase();
        SuiteCase smallest = result.smallest().suiteCase();
        Rule rule = given.rule();
        OptionalInt exitCode = result.run().status().code();
        return new Case(
                given.name(),
                given.expectation().code(),
                rule == null ? null : rule.code(),
                given.reason(),
                result.run().answer().code(),
                exitCode.isPresent() ? exitCode.getAsInt() : null,
                result.passed(),
                result.passed() ? null : FailureCause.of(result),
                result.run().output(),
                given.file(),
                suite.commandFor(given),
                result.shrunk() == null
                        ? null
                        : new Shrunk(smallest.file(), smallest.definition().text(), suite.commandFor(smallest)),
                result.intermittentFailure().map(FailureCause::of).orElse(null));
    }
}
