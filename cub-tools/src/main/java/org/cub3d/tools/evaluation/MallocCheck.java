package org.cub3d.tools.evaluation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.tools.memory.Call;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.memory.Symbols;
import org.cub3d.tools.output.ShellQuoting;
import org.cub3d.tools.process.ExitStatus;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.Parallel;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.process.TimeLimit;
import org.cub3d.tools.project.DebugBuild;
import org.cub3d.tools.project.DebugBuild.Checker;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Example;
import org.cub3d.tools.report.ReportEntry.Level;
import org.cub3d.tools.source.SourceLine;

/** Lists the places in the student's code that allocate while a map loads, and then makes each of them fail once. */
final class MallocCheck {
    private static final int MAX_PLACES = 200;
    private static final TimeLimit LOADING_LIMIT = new TimeLimit(Duration.ofSeconds(8), Duration.ofSeconds(5));
    private static final TimeLimit FIRST_FRAMES = new TimeLimit(Duration.ofMillis(700), Duration.ofMillis(300));
    private static final TimeLimit VALGRIND_LIMIT = TimeLimit.of(Duration.ofSeconds(10));

    /** A place, as {@code probe.c} names it and as the student's lines. */
    private record Place(String addresses, List<SourceLine> lines) {}

    private record Trial(Place place, RunResult run, String command) {
        String cause() {
            MemoryReport memory = run.memory();
            return memory == null ? "Crashes with " + run.describeEnding() : memory.cause();
        }
    }

    private final Bench bench;
    private final DebugBuild.Product debug;
    private final List<String> map;

    MallocCheck(Bench bench, DebugBuild.Product debug, List<String> map) {
        this.bench = bench;
        this.debug = debug;
        this.map = map;
    }

    List<ReportEntry> run(BiConsumer<Integer, Integer> progress) throws IOException, InterruptedException {
        Path list = Files.createTempFile(bench.folder(), "places", ".txt");
        RunResult loading = runWith(List.of("CUB3D_LIST_PLACES=" + list, "CUB3D_STOP_AT_LOOP=1"), false, LOADING_LIMIT);
        List<Place> all = ownPlaces(Files.readAllLines(list));
        List<Place> places = all.subList(0, Math.min(MAX_PLACES, all.size()));
        TimeLimit limit = FIRST_FRAMES.plus(loading.elapsed().multipliedBy(2));

        // What goes wrong even when no allocation fails is reported elsewhere.
        Trial usual = attempt(new Place("none", List.of()), limit);
        AtomicInteger finished = new AtomicInteger();
        List<Trial> crashes = Parallel.map(places, Runtime.getRuntime().availableProcessors() + 1, place -> {
                    Trial trial = attempt(place, limit);
                    progress.accept(finished.incrementAndGet(), places.size());
                    return trial;
                })
                .stream()
                .filter(trial -> isCrash(trial.run)
                        && !(isCrash(usual.run) && trial.cause().equals(usual.cause())))
                .toList();

        List<ReportEntry> entries =
                new ArrayList<>(crashes.isEmpty() ? List.of() : List.of(describe(crashes, places.size())));
        if (!loading.status().equals(ExitStatus.of(DebugBuild.STOPPED))) {
            entries.add(ReportEntry.of(
                    Level.UNCHECKED,
                    "The second build did not reach mlx_loop, so later allocations were not tried",
                    loading.describeEnding()));
        } else if (all.isEmpty()) {
            entries.add(ReportEntry.of(Level.UNCHECKED, "No call of malloc was seen in the project's own code"));
        } else if (all.size() > MAX_PLACES) {
            entries.add(ReportEntry.of(
                    Level.UNCHECKED, "Only the first " + MAX_PLACES + " of " + all.size() + " places were tried"));
        }
        return entries;
    }

    private static boolean isCrash(RunResult run) {
        return run.isCrashOrMemoryError() && !run.isLeak();
    }

    private List<Place> ownPlaces(List<String> listed) {
        Symbols symbols = new Symbols();
        List<List<Call>> stacks = listed.stream()
                .map(line -> Stream.of(line.split(",", -1))
                        .map(address -> Call.at(debug.program().toString(), address))
                        .toList())
                .toList();
        symbols.named(stacks.stream().flatMap(List::stream).toList()); // One look-up for all is much quicker.
        return IntStream.range(0, listed.size())
                .filter(i -> symbols.named(stacks.get(i)).get(0).ownLine().isPresent())
                .mapToObj(i -> new Place(listed.get(i), MemoryReport.ownLinesOf(symbols.named(stacks.get(i)))))
                .toList();
    }

    private Trial attempt(Place place, TimeLimit limit) throws IOException, InterruptedException {
        List<String> variable = List.of("CUB3D_FAIL_AT=" + place.addresses);
        RunResult run = runWith(variable, false, limit);
        MemoryReport line = isCrash(run) && debug.checker() == Checker.VALGRIND
                ? runWith(variable, true, VALGRIND_LIMIT).memory()
                : null;
        try (ExternalProgram program = bench.open(command(variable, false))) {
            boolean isLocated = line != null && line.kind() != MemoryReport.Kind.LEAK;
            return new Trial(
                    place,
                    isLocated ? run.explainedBy(requireNonNull(line)) : run,
                    program.shellCommand() + " " + ShellQuoting.join(map));
        }
    }

    private RunResult runWith(List<String> variables, boolean isChecked, TimeLimit limit)
            throws IOException, InterruptedException {
        try (ExternalProgram program = bench.open(command(variables, isChecked))) {
            return program.run(map, limit);
        }
    }

    private List<String> command(List<String> variables, boolean isChecked) throws IOException {
        List<String> program =
                isChecked ? debug.command() : List.of(debug.program().toString());
        return Stream.of(List.of("env"), variables, program)
                .flatMap(List::stream)
                .toList();
    }

    /** One habit, of not checking what malloc returns, is one entry. */
    private static ReportEntry describe(List<Trial> crashes, int tried) {
        Map<String, Example> byText = new LinkedHashMap<>();
        for (Trial trial : crashes) {
            SourceLine allocation = MemoryReport.placeIn(trial.place.lines).orElseThrow();
            String text = trial.cause() + ", when the allocation at " + allocation + " fails";
            byText.putIfAbsent(
                    text,
                    new Example(text, MemoryReport.placeIn(trial.run.ownLines()).orElse(allocation), trial.command));
        }
        return ReportEntry.of(
                        Level.CRASH,
                        "Crashes when malloc fails, in " + crashes.size() + " of " + ReportEntry.count(tried, "place"))
                .listing(List.copyOf(byText.values()))
                .repeatedBy(crashes.get(0).command);
    }
}
