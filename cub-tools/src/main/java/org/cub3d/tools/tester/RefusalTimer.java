package org.cub3d.tools.tester;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cub3d.tools.process.Parallel;
import org.cub3d.tools.process.Program;
import org.cub3d.tools.process.TimeLimit;
import org.cub3d.tools.suite.CaseClassifier;
import org.cub3d.tools.suite.CaseDefinition;
import org.cub3d.tools.suite.StandardCases;
import org.cub3d.tools.suite.SuiteCase;
import org.cub3d.tools.suite.SuiteFolder;

/**
 * Times how long a program takes to refuse a bad file. Without this, a program that starts slowly, as it does under
 * Valgrind, would seem to accept everything.
 */
final class RefusalTimer {
    /** A program that has refused nothing after this long is taken never to exit. */
    static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    /** This allows for loading libraries from a cold disk. */
    private static final Duration USUAL_WAIT = Duration.ofSeconds(3);

    /** Parsers find these mistakes at three different stages: first, last, and after they have opened a window. */
    private static final List<String> CASE_NAMES =
            List.of("file-does-not-exist", "floor-in-south-side", "ea-texture-not-an-image");

    private final Program program;
    private final List<SuiteCase> cases = new ArrayList<>();

    RefusalTimer(Program program, SuiteFolder folder) throws IOException {
        this.program = program;
        CaseClassifier classifier = new CaseClassifier(folder);
        for (CaseDefinition definition : StandardCases.all()) {
            if (CASE_NAMES.contains(definition.name())) {
                SuiteCase suiteCase = classifier.classify(definition);
                folder.write(suiteCase);
                cases.add(suiteCase);
            }
        }
    }

    /** Returns the slowest run that ended. If none did, it returns one that timed out. */
    CaseResult slowestRefusal() throws IOException, InterruptedException {
        Optional<CaseResult> slowest = slowestWithin(USUAL_WAIT);
        if (slowest.isPresent()) {
            return slowest.get();
        }
        CaseResult patient = run(cases.get(0), LONGEST_WAIT);
        return patient.run().status().timedOut()
                ? patient
                : slowestWithin(LONGEST_WAIT).orElse(patient);
    }

    private Optional<CaseResult> slowestWithin(Duration limit) throws IOException, InterruptedException {
        return Parallel.map(cases, cases.size(), suiteCase -> run(suiteCase, limit)).stream()
                .filter(result -> !result.run().status().timedOut())
                .max(Comparator.comparing(result -> result.run().elapsed()));
    }

    private CaseResult run(SuiteCase suiteCase, Duration limit) throws IOException, InterruptedException {
        return new CaseResult(suiteCase, program.run(suiteCase.arguments(), TimeLimit.of(limit)));
    }
}
