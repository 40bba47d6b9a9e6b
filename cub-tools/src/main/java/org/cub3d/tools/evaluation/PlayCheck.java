package org.cub3d.tools.evaluation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.cub3d.tools.common.ProgressLine;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.playtest.Playtest;
import org.cub3d.tools.playtest.PlaytestReport;
import org.cub3d.tools.playtest.Settings;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.project.DebugBuild;
import org.cub3d.tools.project.DebugBuild.Checker;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Level;

/** Playtests the program, and then its second build, which gives the line of each crash, and the leaks on quitting. */
final class PlayCheck {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    private final Bench bench;
    private final Evaluation evaluation;
    private final ProgressLine progress;

    PlayCheck(Bench bench, Evaluation evaluation, ProgressLine progress) {
        this.bench = bench;
        this.evaluation = evaluation;
        this.progress = progress;
    }

    void run() throws IOException, InterruptedException {
        List<PlaytestReport.Entry> plain = evaluation.includes(Part.GAME)
                ? play("game", bench.program(), false, EnumSet.allOf(GameCheck.class))
                : List.of();
        Set<GameCheck> again = EnumSet.noneOf(GameCheck.class);
        plain.stream()
                .map(PlaytestReport.Entry::finding)
                .filter(Finding::isCrash)
                .forEach(crash -> again.add(crash.check()));
        if (evaluation.includes(Part.MEMORY)) {
            again.addAll(List.of(GameCheck.QUITTING, GameCheck.ROBUSTNESS));
        }
        List<PlaytestReport.Entry> checked = List.of();
        if (bench.checked().isPresent() && !again.isEmpty()) {
            DebugBuild.Product debug = bench.checked().orElseThrow();
            boolean isValgrind = debug.checker() == Checker.VALGRIND;
            checked = play("memory", debug.program(), isValgrind, isValgrind ? Set.of(GameCheck.QUITTING) : again);
        }
        // If the room never appeared, that is the one reason for all that could not be told.
        Optional<ReportEntry> noRoom = plain.stream()
                .filter(entry -> entry.finding().seen().equals(PlaytestReport.NO_ROOM))
                .findFirst()
                .map(entry -> ReportEntry.of(
                                Level.UNCHECKED,
                                "The room never appeared",
                                "A title screen that needs the mouse is one cause.")
                        .showing(entry.picture())
                        .repeatedBy(entry.command()));
        for (PlaytestReport.Entry entry : plain) {
            ReportEntry described = describe(located(entry, checked));
            evaluation.add(
                    Section.of(entry.finding().check()),
                    described.level() == Level.UNCHECKED ? noRoom.orElse(described) : described);
        }
        checked.forEach(this::addToMemory);
    }

    private List<PlaytestReport.Entry> play(String name, Path program, boolean isValgrind, Set<GameCheck> checks)
            throws IOException, InterruptedException {
        PlaytestReport report = Playtest.run(
                new Settings(List.of(program.toString()), bench.found(), TIMEOUT, isValgrind, checks),
                bench.screen(),
                bench.folder().resolve(name),
                (done, total) ->
                        progress.show(done, total, "checks of the " + name + (name.equals("game") ? "" : " in play")));
        evaluation.addSetup(report.setup());
        return report.entries();
    }

    /** For a crash, returns what the second build did in the same check, if it crashed too. */
    private static PlaytestReport.Entry located(PlaytestReport.Entry plain, List<PlaytestReport.Entry> checked) {
        return checked.stream()
                .filter(other -> plain.finding().isCrash()
                        && other.finding().check() == plain.finding().check())
                .filter(other -> levelOf(other.finding()) == Level.CRASH)
                .findFirst()
                .orElse(plain);
    }

    private void addToMemory(PlaytestReport.Entry entry) {
        Finding finding = entry.finding();
        if (finding.isCrash()) {
            evaluation.add(Section.MEMORY, describe(entry));
        } else if (finding.status() == Finding.Status.UNDECIDED
                || (finding.check() == GameCheck.QUITTING && finding.isFailure())) {
            evaluation.add(
                    Section.MEMORY,
                    ReportEntry.of(
                            Level.UNCHECKED, "Not all of playing and quitting could be checked", finding.seen()));
        }
    }

    private static Level levelOf(Finding finding) {
        return switch (finding.status()) {
            case FAILED -> finding.isCrash() && !requireNonNull(finding.run()).isLeak() ? Level.CRASH : Level.FAILURE;
            case UNDECIDED -> Level.UNCHECKED;
            case NOTED, PASSED -> Level.NOTE;
        };
    }

    private static ReportEntry describe(PlaytestReport.Entry entry) {
        Finding finding = entry.finding();
        RunResult run = finding.run();
        MemoryReport memory = run == null || !finding.isCrash() ? null : run.memory();
        String seen = finding.seen().substring(0, 1).toUpperCase(Locale.ROOT)
                + finding.seen().substring(1);
        boolean hasCause = !finding.cause().isEmpty() && !finding.cause().equals(PlaytestReport.HOW_TO_LOCATE);
        return ReportEntry.of(
                        levelOf(finding),
                        memory == null ? seen : memory.cause(),
                        finding.expected().isEmpty() ? "" : "expected: " + finding.expected(),
                        memory == null ? "" : "seen: " + finding.seen(),
                        hasCause ? (finding.isFailure() ? "likely cause: " : "") + finding.cause() : "")
                .quoting(finding.output(), memory == null ? List.of() : memory.ownLines())
                .showing(entry.picture())
                .repeatedBy(entry.command());
    }
}
