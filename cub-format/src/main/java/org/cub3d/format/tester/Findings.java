package org.cub3d.format.tester;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cub3d.format.text.Json;
import org.cub3d.format.text.Printable;

/**
 * What an {@link Examination} found, for people and for scripts.
 *
 * @param planned how many cases there were; fewer were tried if the first failed
 * @param command what to put before a case's arguments, to run it again
 */
public record Findings(List<Trial> trials, int planned, String command, Path folder, Duration limit) {
    private static final int SHOWN_IN_FULL = 2;
    private static final int SHOWN_OUTPUT = 12;
    private static final Pattern OUR_OPTION = Pattern.compile(" --(cwd|textures)\\b");

    public int failed() {
        return (int) trials.stream().filter(trial -> !trial.passed()).count();
    }

    private boolean hasStopped() {
        return !trials.get(0).passed();
    }

    /** The largest first. */
    private List<List<Trial>> groups() {
        return trials.stream()
                .filter(trial -> !trial.passed())
                .collect(Collectors.groupingBy(Trial::cause, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .toList();
    }

    public String text() {
        StringBuilder out = new StringBuilder();
        if (hasStopped()) {
            out.append(
                    "The first case is a plain valid map, and it was not accepted. So no other would mean anything.\n");
            describe(trials.get(0), out);
            out.append("\n" + likelyCause() + "\n\n");
        } else {
            groups().forEach(group -> describe(group, out));
        }
        if (failed() > 0) {
            out.append("The files are kept in " + Printable.escape(folder.toString()) + "\n");
        }
        int causes = groups().size();
        return out
                + (trials.size() + (trials.size() == 1 ? " case: " : " cases: ") + (trials.size() - failed())
                        + " passed, " + failed() + " failed"
                        + (hasStopped()
                                ? "; " + (planned - 1) + " not run"
                                : causes == 0 ? "" : ", from " + causes + (causes == 1 ? " cause" : " causes"))
                        + "\n");
    }

    private void describe(List<Trial> group, StringBuilder out) {
        out.append(group.get(0).cause() + " (" + group.size() + (group.size() == 1 ? " case)\n" : " cases)\n"));
        List<Trial> ordered = group.stream()
                .sorted(Comparator.comparing(trial -> trial.shrunk() == null))
                .toList();
        ordered.stream().limit(SHOWN_IN_FULL).forEach(trial -> describe(trial, out));
        if (group.size() > SHOWN_IN_FULL) {
            out.append("  And with these in the same command:\n");
        }
        ordered.stream()
                .skip(SHOWN_IN_FULL)
                .map(trial -> Objects.requireNonNullElse(trial.shrunk(), trial).written())
                .forEach(each -> out.append(
                        "    " + (each.arguments().isEmpty() ? "(no argument)" : Shell.words(each.arguments())) + "  ("
                                + each.reason() + ")\n"));
        out.append('\n');
    }

    private void describe(Trial failure, StringBuilder out) {
        Trial trial = Objects.requireNonNullElse(failure.shrunk(), failure);
        SuiteFolder.Written written = trial.written();
        String wanted = switch (written.expectation()) {
            case VALID -> "accept it";
            case INVALID -> "print Error and exit";
            case DISPUTED -> "either answer, cleanly";
        };
        out.append("  " + written.draft().name() + "\n    expected: " + wanted + ", since " + written.reason()
                + "\n    got:      " + ending(trial.outcome()) + "\n");
        trial.outcome().output().stream()
                .limit(SHOWN_OUTPUT)
                .forEach(line ->
                        out.append("            > " + Printable.quote(line).replaceAll("^'|'$", "") + "\n"));
        if (failure.shrunk() != null) {
            written.draft()
                    .text()
                    .lines()
                    .forEach(line -> out.append("            | " + Printable.escape(line) + "\n"));
        }
        out.append("    repeat:   " + commandOf(written) + "\n");
    }

    private String commandOf(SuiteFolder.Written written) {
        return (command + " " + Shell.words(written.arguments())).stripTrailing();
    }

    private static String ending(Outcome outcome) {
        if (outcome.exitCode() == Outcome.STILL_RUNNING) {
            return "still running at the time limit" + (outcome.saidError() ? ", though it printed Error" : "");
        }
        return outcome.answer() == Outcome.Answer.CRASHED ? outcome.signal() : "exit code " + outcome.exitCode();
    }

    private String likelyCause() {
        String said = String.join("\n", trials.get(0).outcome().output()).toLowerCase(Locale.ROOT);
        String display = "There may be no display for its window. Run: xvfb-run -a cub3D test ...";
        String format = "It may want another kind of texture: with MLX42, add --textures png, or xpm42.";
        String assets = "It may load files of its own: add --cwd and its folder.";
        boolean hasNoDisplay = System.getProperty("os.name").equals("Linux")
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty();
        boolean blamesDisplay = !said.matches("(?s).*(png|xpm42).*")
                && (hasNoDisplay || said.matches("(?s).*(display|glfw|mlx_init).*"));
        return (OUR_OPTION.matcher(command).find()
                        ? "Options of cub3D test go before the program: what follows it is its own.\n"
                        : "")
                + (blamesDisplay ? display + "\n" : "") + format + "\n" + assets;
    }

    public String json() {
        return Json.of("passed", trials.size() - failed())
                        .with("failed", failed())
                        .with("notRun", planned - trials.size())
                        .with("timeout", limit.toMillis() / 1000.0)
                        .with("folder", failed() == 0 ? null : folder.toString())
                        .with("hint", hasStopped() ? likelyCause() : null)
                        .with("cases", trials.stream().map(this::json).toList())
                + "\n";
    }

    private Json json(Trial trial) {
        SuiteFolder.Written written = trial.written();
        Outcome outcome = trial.outcome();
        Trial shrunk = trial.shrunk();
        return Json.of("name", written.draft().name())
                .with("expected", written.expectation().code())
                .with("rule", written.rule() == null ? null : written.rule().code())
                .with("reason", written.reason())
                .with("answer", outcome.answer().code())
                .with("exitCode", outcome.exitCode() == Outcome.STILL_RUNNING ? null : outcome.exitCode())
                .with("passed", trial.passed())
                .with("cause", trial.passed() ? null : trial.cause())
                .with("output", outcome.output())
                .with("file", written.file())
                .with("command", commandOf(written))
                .with(
                        "shrunk",
                        shrunk == null
                                ? null
                                : Json.of("file", shrunk.written().file())
                                        .with("text", shrunk.written().draft().text())
                                        .with("command", commandOf(shrunk.written())));
    }
}
