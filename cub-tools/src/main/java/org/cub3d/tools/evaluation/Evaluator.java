package org.cub3d.tools.evaluation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.cub3d.tools.common.ProgressLine;
import org.cub3d.tools.process.Parallel;
import org.cub3d.tools.process.TemporaryFolder;
import org.cub3d.tools.project.Compilation;
import org.cub3d.tools.project.DebugBuild;
import org.cub3d.tools.project.Make;
import org.cub3d.tools.project.ProjectCopy;
import org.cub3d.tools.project.ProjectFolder;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Level;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.setup.SetupFinder;
import org.cub3d.tools.suite.LineEnds;
import org.cub3d.tools.tester.SuiteEntries;
import org.cub3d.tools.tester.SuiteResult;
import org.cub3d.tools.x11.TestScreen;
import org.jspecify.annotations.Nullable;

/** Evaluates a copy of a project. {@link #run} lists the steps. */
public final class Evaluator {
    /** Something to do while the others are being done. */
    private interface Step {
        void run() throws IOException, InterruptedException;
    }

    private final Path root;
    private final Path copy;
    private final Path scratch;
    private final boolean isBonus;
    private final Duration makeLimit;
    private final Evaluation evaluation;
    private final ProgressLine progress;

    private volatile @Nullable Path program;
    private volatile DebugBuild.@Nullable Product debug;

    /** {@code root} is an empty folder, which gets the copy as {@code project}. */
    public Evaluator(
            Path project, Path root, Set<Part> parts, boolean isBonus, Duration makeLimit, ProgressLine progress) {
        this.root = root;
        this.copy = root.resolve("project");
        this.scratch = root.resolve("scratch");
        this.isBonus = isBonus;
        this.makeLimit = makeLimit;
        this.evaluation = new Evaluation(project, parts);
        this.progress = progress;
    }

    public Evaluation run(Consumer<TestScreen> onScreen) throws IOException, InterruptedException {
        // 1. Copy the project.
        Make.requireTools();
        progress.show("Building");
        ProjectCopy.copy(evaluation.project, copy);
        if (ProjectFolder.ownFiles(copy, ".*\\.c").isEmpty()) {
            throw new IOException(evaluation.project + " has a Makefile, but no C file");
        }

        // 2. Build it twice, and check its Norm, all at once.
        boolean runsProgram =
                Stream.of(Part.PARSER, Part.GAME, Part.MEMORY, Part.MALLOC).anyMatch(evaluation::includes);
        List<Step> steps = List.of(this::build, this::checkNorm, runsProgram ? this::buildForDebugging : () -> {});
        Parallel.map(steps, steps.size(), step -> {
            step.run();
            return step;
        });

        // 3. Run it.
        Path built = program;
        if (built == null) {
            evaluation.skipFrom(Section.FUNCTIONS, "There is no program to check");
            evaluation.markUnbuilt();
        } else if (runsProgram) {
            try (TestScreen screen = new TestScreen()) {
                onScreen.accept(screen);
                runProgram(built, screen);
            }
        }
        return evaluation;
    }

    private void build() throws IOException, InterruptedException {
        Make make = Make.plain(copy, scratch.resolve("plain"), makeLimit);
        BuildCheck check = new BuildCheck(make, isBonus);
        Optional<Path> built = check.build();
        if (built.isEmpty()) {
            evaluation.include(Part.BUILD);
            evaluation.add(Section.BUILD, check.entries());
            TemporaryFolder.delete(copy);
            ProjectCopy.copy(evaluation.project, copy);
            make = Make.lenient(copy, scratch.resolve("lenient"), makeLimit);
            check = new BuildCheck(make, isBonus);
            built = check.build();
            if (built.isEmpty()) {
                return;
            }
            evaluation.addSetup(List.of(
                    "Here it builds only if warnings and failed commands are ignored, so that build was checked."));
        }
        List<Compilation> compilations = make.compilations();
        if (evaluation.includes(Part.FUNCTIONS)) {
            evaluation.add(
                    Section.FUNCTIONS,
                    FunctionCheck.run(built.get(), compilations, scratch.resolve("objects"), isBonus));
        }
        if (evaluation.includes(Part.BUILD)) {
            check.checkFlags(compilations);
            check.checkRules(built.get(), scratch.resolve("built"));
            evaluation.add(Section.BUILD, UntrackedFiles.check(evaluation.project, copy, compilations));
        }
        evaluation.add(Section.BUILD, check.entries());
        program = built.get();
    }

    /** The Norm has a copy of its own, because the build adds files and deletes them. */
    private void checkNorm() throws IOException, InterruptedException {
        if (evaluation.includes(Part.NORM)) {
            Path own = root.resolve("norm");
            ProjectCopy.copy(evaluation.project, own);
            evaluation.add(Section.NORM, NormCheck.run(own, ProjectFolder.ownFiles(own, ".*\\.[ch]"), makeLimit));
        }
    }

    private void buildForDebugging() throws IOException, InterruptedException {
        debug = new DebugBuild(evaluation.project, root.resolve("debug"), scratch.resolve("debug"), isBonus, makeLimit)
                .run()
                .orElse(null);
    }

    private void runProgram(Path built, TestScreen screen) throws IOException, InterruptedException {
        if (screen.name() == null) {
            evaluation.skipFrom(
                    Section.CONFIGURATION_FILE,
                    "The program was not run, because there is no display",
                    "Install Xvfb, or run this on a Linux desktop.");
            return;
        }
        progress.show("Finding out what the program needs");
        Bench bench = prepare(built, screen);
        evaluation.addSetup(bench.found().notes());
        if (!isBonus && !bench.found().setup().extraLines().isEmpty()) {
            evaluation.add(
                    Section.CONFIGURATION_FILE,
                    ReportEntry.of(
                            Level.FAILURE,
                            "Refuses a map that has only the subject's six header lines",
                            "If this is the bonus, add --bonus."));
        }

        LineEnds lineEnds = bench.found().setup().lineEnds();
        if (!lineEnds.equals(LineEnds.USUAL)) {
            evaluation.add(
                    Section.CONFIGURATION_FILE,
                    ReportEntry.of(Level.FAILURE, "Refuses a map unless it has " + lineEnds.describe()));
        }

        ParserCheck parser = new ParserCheck(bench);
        SuiteResult suite =
                parser.run(evaluation.includes(Part.PARSER), (done, total) -> progress.show(done, total, "maps"));
        if (suite.firstCaseFailed()) {
            evaluation.include(Part.PARSER);
        }
        evaluation.add(Section.CONFIGURATION_FILE, SuiteEntries.of(suite, bench.found()));
        if (suite.firstCaseFailed() && !suite.neverExited()) {
            evaluation.skipFrom(Section.DISPLAY, "The game could not be started");
            return;
        }
        checkMemory(bench, parser, suite);
        play(bench);
        if (evaluation.includes(Part.MALLOC) && bench.debug() != null) {
            evaluation.add(
                    Section.FAILING_MALLOC,
                    new MallocCheck(
                                    bench,
                                    requireNonNull(bench.debug()),
                                    parser.plainCase().arguments())
                            .run((done, total) -> progress.show(done, total, "failing allocations")));
        }
    }

    private Bench prepare(Path built, TestScreen screen) throws IOException, InterruptedException {
        Path folder = Stream.iterate("checks", name -> name + "_")
                .map(copy::resolve)
                .filter(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        SetupFinder finder = new SetupFinder(List.of(built.toString()), screen.name(), folder);
        FoundSetup found = finder.find(copy, null);
        found = isBonus ? finder.allowBonus(found, copy) : found;
        DebugBuild.Product second = debug;
        if (second != null) {
            second = new DebugBuild.Product(
                    Files.copy(second.program(), Files.createDirectories(folder).resolve("debug")), second.checker());
        }
        return new Bench(built, second, found, screen, folder);
    }

    private void checkMemory(Bench bench, ParserCheck parser, SuiteResult suite)
            throws IOException, InterruptedException {
        if (bench.debug() == null) {
            evaluation.skipFrom(
                    Section.MEMORY,
                    "The project could not be built a second time, with debugging options",
                    "That needs Linux, and a Makefile that calls the compiler as cc, gcc or clang.");
        } else if (bench.checked().isEmpty()) {
            evaluation.add(
                    Section.MEMORY,
                    ReportEntry.of(
                            Level.UNCHECKED,
                            "Neither AddressSanitizer nor Valgrind works here",
                            "Install valgrind, or your compiler's sanitizers. Debian and Ubuntu have clang's in libclang-rt-dev."));
        } else if (evaluation.includes(Part.MEMORY)) {
            evaluation.add(
                    Section.MEMORY,
                    parser.checkMemory(
                            bench.checked().orElseThrow(),
                            suite,
                            (done, total) -> progress.show(done, total, "maps, for memory errors")));
        }
    }

    private void play(Bench bench) throws InterruptedException {
        try {
            new PlayCheck(bench, evaluation, progress).run();
        } catch (IOException e) {
            ReportEntry reason =
                    ReportEntry.of(Level.UNCHECKED, "The game could not be played", String.valueOf(e.getMessage()));
            EnumSet.range(Section.DISPLAY, Section.MEMORY).forEach(section -> evaluation.add(section, reason));
        }
    }

    /** Deletes what no command of the report needs. Call this after the page has quoted the source. */
    public void tidy() {
        Stream.of(scratch, root.resolve("norm"), root.resolve("debug")).forEach(TemporaryFolder::delete);
        if (!evaluation.needsFiles()) {
            TemporaryFolder.delete(copy);
        }
    }
}
