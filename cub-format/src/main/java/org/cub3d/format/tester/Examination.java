package org.cub3d.format.tester;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Rule;
import org.cub3d.format.TestCase;
import org.jspecify.annotations.Nullable;

/** One run of a program over a suite. */
public final class Examination {
    private static final Duration SHORTEST_LIMIT = Duration.ofSeconds(1);
    /** The first run may have to load libraries from a cold disk, so it gets longer to refuse. */
    private static final Duration FIRST_LIMIT = Duration.ofSeconds(3);

    private static final Duration SHRINKING_TIME = Duration.ofSeconds(15);
    private static final int MOST_SECOND_TRIES = 12;

    private final Program program;
    private final SuiteFolder folder;
    private final int jobs;
    private final @Nullable Duration chosenLimit;
    private Duration limit;
    /** For a case that should be refused: only there does running out of time fail a program that is merely slow. */
    private Duration patience;

    public Examination(Program program, SuiteFolder folder, int jobs, @Nullable Duration limit) {
        this.program = program;
        this.folder = folder;
        this.jobs = jobs;
        this.chosenLimit = limit;
        this.limit = limit == null ? FIRST_LIMIT : limit;
        this.patience = this.limit;
    }

    /** If the first case fails, the others are not run. */
    public Findings run(List<SuiteFolder.Written> cases, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        Trial first = attempt(cases.get(0));
        List<Trial> trials = new ArrayList<>(List.of(first));
        if (first.passed()) {
            if (chosenLimit == null) {
                fitLimits();
            }
            AtomicInteger done = new AtomicInteger(1);
            trials.addAll(inParallel(cases.subList(1, cases.size()), each -> {
                Trial trial = attempt(each);
                synchronized (done) {
                    progress.accept(done.incrementAndGet(), cases.size());
                }
                return trial;
            }));
            giveSecondTries(trials);
            shrinkFailures(trials);
        }
        return new Findings(
                trials,
                cases.size(),
                "cd " + Shell.word(folder.workingDirectory.toString()) + " && " + Shell.words(program.command),
                folder.root,
                limit);
    }

    private Trial attempt(SuiteFolder.Written each) throws IOException, InterruptedException {
        return attempt(each, each.expectation() == TestCase.Expectation.INVALID ? patience : limit);
    }

    private Trial attempt(SuiteFolder.Written each, Duration time) throws IOException, InterruptedException {
        return new Trial(each, program.run(each.arguments(), folder.workingDirectory, time), null);
    }

    /** A few times what one refusal takes, so that a slow start, as under Valgrind, is not taken for acceptance. */
    private void fitLimits() throws IOException, InterruptedException {
        Outcome refusal = program.run(List.of("absent.cub"), folder.workingDirectory, FIRST_LIMIT);
        Duration time = refusal.exitCode() == Outcome.STILL_RUNNING ? Duration.ZERO : refusal.time();
        limit = Collections.max(List.of(SHORTEST_LIMIT, time.multipliedBy(jobs)));
        patience = Collections.max(List.of(SHORTEST_LIMIT, time.multipliedBy(6L * jobs)));
    }

    /**
     * A few refusals may only have been slow, on a busy machine. And a valid map may have been refused for want of a
     * display, since an X server restarts when its last window goes.
     */
    private void giveSecondTries(List<Trial> trials) throws IOException, InterruptedException {
        List<Trial> slow = trials.stream()
                .filter(trial -> !trial.passed() && trial.outcome().exitCode() == Outcome.STILL_RUNNING)
                .toList();
        if (chosenLimit == null && slow.size() <= MOST_SECOND_TRIES) {
            replace(trials, inParallel(slow, trial -> attempt(trial.written(), patience.multipliedBy(2))));
        }
        List<Trial> refused = trials.stream()
                .filter(trial -> !trial.passed()
                        && trial.written().expectation() == TestCase.Expectation.VALID
                        && trial.outcome().answer() != Outcome.Answer.CRASHED)
                .toList();
        replace(trials, inParallel(refused, trial -> attempt(trial.written())));
    }

    /** The first of each cause goes first, in case the time runs out. */
    private void shrinkFailures(List<Trial> trials) throws IOException, InterruptedException {
        Set<String> causes = new HashSet<>();
        Map<Boolean, List<Trial>> byNovelty = trials.stream()
                .filter(trial ->
                        !trial.passed() && Generator.made(trial.written().draft()))
                .collect(Collectors.partitioningBy(trial -> causes.add(trial.cause())));
        long deadline = System.nanoTime() + SHRINKING_TIME.toNanos();
        replace(
                trials,
                inParallel(
                        Stream.of(true, false)
                                .flatMap(isNew -> byNovelty.getOrDefault(isNew, List.of()).stream())
                                .toList(),
                        trial -> shrink(trial, deadline)));
    }

    private Trial shrink(Trial failure, long deadline) throws IOException {
        Draft original = failure.written().draft();
        Set<Rule> broken = folder.rulesBrokenBy(original.text());
        AtomicReference<@Nullable Trial> smallest = new AtomicReference<>();
        Shrinker.shrink(original.text(), text -> {
            // With a new fault, the file would be refused even while the old bug is there.
            Optional<Trial> alike = System.nanoTime() - deadline < 0 && broken.containsAll(folder.rulesBrokenBy(text))
                    ? failsAlike(Draft.valid(original.name() + "-shrunk", text), failure)
                    : Optional.empty();
            alike.ifPresent(smallest::set);
            return alike.isPresent();
        });
        Trial shrunk = smallest.get();
        if (shrunk != null) {
            folder.write(shrunk.written());
        }
        return new Trial(failure.written(), failure.outcome(), shrunk);
    }

    private Optional<Trial> failsAlike(Draft smaller, Trial failure) {
        try {
            SuiteFolder.Written judged = folder.judge(smaller);
            if (judged.expectation() != failure.written().expectation()
                    || judged.rule() != failure.written().rule()) {
                return Optional.empty();
            }
            folder.write(judged);
            return Optional.of(attempt(judged))
                    .filter(trial -> !trial.passed() && trial.cause().equals(failure.cause()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static void replace(List<Trial> trials, List<Trial> newer) {
        Map<String, Trial> byName = newer.stream()
                .collect(Collectors.toMap(trial -> trial.written().draft().name(), trial -> trial));
        trials.replaceAll(trial -> byName.getOrDefault(trial.written().draft().name(), trial));
    }

    private interface Step<T> {
        Trial take(T input) throws IOException, InterruptedException;
    }

    private <T> List<Trial> inParallel(List<T> inputs, Step<T> step) throws IOException, InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            List<Trial> results = new ArrayList<>();
            for (Future<Trial> result : inputs.stream()
                    .map(input -> pool.submit(() -> step.take(input)))
                    .toList()) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException e) {
            Throwable cause =
                    e.getCause() instanceof UncheckedIOException unchecked ? unchecked.getCause() : e.getCause();
            if (cause instanceof InterruptedException || cause instanceof CancellationException) {
                throw new InterruptedException();
            }
            throw cause instanceof IOException failure ? failure : new IOException(cause);
        } finally {
            pool.shutdownNow();
        }
    }
}
