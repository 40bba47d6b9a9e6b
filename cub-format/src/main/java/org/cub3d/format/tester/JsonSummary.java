package org.cub3d.format.tester;

import java.util.OptionalInt;
import org.cub3d.format.Rule;
import org.cub3d.format.text.Json;

/** Formats a {@link SuiteResult} as one line of JSON. Scripts rely on the fields, which docs/testing.md lists. */
public final class JsonSummary {
    private JsonSummary() {}

    public static String of(SuiteResult suite) {
        Json summary = Json.of("passed", suite.passedCount())
                .with("failed", suite.failures().size())
                .with("notRun", suite.notRun())
                .with("timeout", suite.timeLimit().toMillis() / 1000.0)
                .with("folder", suite.needsFiles() ? suite.folder().toString() : null)
                .with("hint", suite.firstCaseFailed() ? SetupHints.of(suite) : null)
                .with(
                        "cases",
                        suite.results().stream()
                                .map(result -> describeCase(suite, result))
                                .toList())
                .with("intermittent", suite.intermittentFailures().size())
                .with("notes", suite.notes());
        return summary + "\n";
    }

    private static Json describeCase(SuiteResult suite, CaseResult result) {
        SuiteCase suiteCase = result.suiteCase();
        Rule rule = suiteCase.rule();
        OptionalInt exitCode = result.run().status().code();
        CaseResult shrunk = result.shrunk();
        return Json.of("name", suiteCase.name())
                .with("expected", suiteCase.expectation().code())
                .with("rule", rule == null ? null : rule.code())
                .with("reason", suiteCase.reason())
                .with("answer", result.run().answer().code())
                .with("exitCode", exitCode.isPresent() ? exitCode.getAsInt() : null)
                .with("passed", result.passed())
                .with("cause", result.passed() ? null : FailureCause.of(result))
                .with("output", result.run().output())
                .with("file", suiteCase.file())
                .with("command", suite.commandFor(suiteCase))
                .with("shrunk", shrunk == null ? null : describeShrunkFile(suite, shrunk.suiteCase()))
                .with(
                        "intermittent",
                        result.intermittentFailure().map(FailureCause::of).orElse(null));
    }

    private static Json describeShrunkFile(SuiteResult suite, SuiteCase shrunk) {
        return Json.of("file", shrunk.file())
                .with("text", shrunk.definition().text())
                .with("command", suite.commandFor(shrunk));
    }
}
