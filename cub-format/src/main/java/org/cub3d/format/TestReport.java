package org.cub3d.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.tester.Findings;

/** What a {@link ParserTester} found. Nothing that the program printed is left in it as an escape code. */
public final class TestReport {
    private final Findings findings;

    TestReport(Findings findings) {
        this.findings = findings;
    }

    /** {@return the cases that were run; only the first, if that one failed} */
    public List<TestCase> cases() {
        return findings.trials().stream()
                .map(trial -> new TestCase(trial.written()))
                .toList();
    }

    /** {@return the cases that failed} */
    public List<TestCase> failures() {
        return findings.trials().stream()
                .filter(trial -> !trial.passed())
                .map(trial -> new TestCase(trial.written()))
                .toList();
    }

    /** {@return where the suite's files are, if any case failed} */
    public Optional<Path> folder() {
        return Optional.of(findings.folder()).filter(kept -> findings.failed() > 0);
    }

    /** {@return the failures by cause, and then a count, for people} */
    public String text() {
        return findings.text();
    }

    /** {@return every case, as one line of ASCII; the manual lists the fields} */
    public String json() {
        return findings.json();
    }
}
