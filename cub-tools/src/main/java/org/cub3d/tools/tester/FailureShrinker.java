package org.cub3d.tools.tester;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cub3d.format.Rule;
import org.cub3d.tools.process.Parallel;
import org.cub3d.tools.suite.CaseClassifier;
import org.cub3d.tools.suite.CaseDefinition;
import org.cub3d.tools.suite.CaseGenerator;
import org.cub3d.tools.suite.Shrinker;
import org.cub3d.tools.suite.SuiteCase;
import org.cub3d.tools.suite.SuiteFolder;
import org.jspecify.annotations.Nullable;

/**
 * Finds a smaller file for each generated case that failed, so that the user has less to read. {@link Shrinker}
 * proposes the smaller files, and this class checks that the program still fails on them in the same way.
 */
final class FailureShrinker {
    private final CaseRunner runner;
    private final SuiteFolder folder;
    private final CaseClassifier classifier;
    private final long deadlineNanos;

    /** The time allowed is for all the failures together, and starts now. */
    FailureShrinker(CaseRunner runner, SuiteFolder folder, Duration timeAllowed) {
        this.runner = runner;
        this.folder = folder;
        this.classifier = new CaseClassifier(folder);
        this.deadlineNanos = System.nanoTime() + timeAllowed.toNanos();
    }

    /** Returns the same results, with a smaller file added to each generated case that failed. */
    List<CaseResult> shrinkAll(List<CaseResult> results, int jobs) throws IOException, InterruptedException {
        // The time may run out, so the first failure of each cause goes before the others.
        Set<String> causesSeen = new HashSet<>();
        List<CaseResult> queue = new ArrayList<>();
        List<CaseResult> repeats = new ArrayList<>();
        for (CaseResult result : results) {
            if (!result.passed() && CaseGenerator.isGenerated(result.suiteCase().definition())) {
                if (causesSeen.add(FailureCause.of(result))) {
                    queue.add(result);
                } else {
                    repeats.add(result);
                }
            }
        }
        queue.addAll(repeats);
        Map<String, CaseResult> shrunkByName = new HashMap<>();
        Parallel.map(queue, jobs, failure -> new Search(failure).run())
                .forEach(shrunk -> shrunkByName.put(shrunk.suiteCase().name(), shrunk));
        return results.stream()
                .map(result -> shrunkByName.getOrDefault(result.suiteCase().name(), result))
                .toList();
    }

    /** The search for a smaller version of one failed case. */
    private final class Search {
        private final CaseResult failure;
        private final SuiteCase original;
        private final Set<Rule> originalRules;
        private @Nullable CaseResult smallest;

        Search(CaseResult failure) {
            this.failure = failure;
            this.original = failure.suiteCase();
            this.originalRules = classifier.rulesBrokenBy(original.definition().text());
        }

        CaseResult run() throws IOException, InterruptedException {
            Shrinker.shrink(original.definition().text(), this::failsInTheSameWay);
            if (smallest != null) {
                // All the candidates share one file name, so a later one may have overwritten the smallest.
                folder.write(smallest.suiteCase());
            }
            return failure.shrunkTo(smallest);
        }

        private boolean failsInTheSameWay(String text) throws IOException, InterruptedException {
            if (System.nanoTime() - deadlineNanos >= 0) {
                return false;
            }
            // If the file broke another rule too, a program could refuse it for that and still have the original bug.
            if (!originalRules.containsAll(classifier.rulesBrokenBy(text))) {
                return false;
            }
            SuiteCase candidate = classifier.classify(CaseDefinition.unclassified(original.name() + "-shrunk", text));
            if (candidate.expectation() != original.expectation() || candidate.rule() != original.rule()) {
                return false;
            }
            folder.write(candidate);
            CaseResult result = runner.run(candidate);
            if (result.passed() || !FailureCause.of(result).equals(FailureCause.of(failure))) {
                return false;
            }
            smallest = result;
            return true;
        }
    }
}
