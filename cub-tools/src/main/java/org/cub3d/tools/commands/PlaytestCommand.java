package org.cub3d.tools.commands;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.tools.common.CommandException;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.common.ProgressLine;
import org.cub3d.tools.common.StandardOutput;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.playtest.Playtest;
import org.cub3d.tools.playtest.PlaytestReport;
import org.cub3d.tools.playtest.Settings;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.process.TemporaryFolder;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.setup.SetupFinder;
import org.cub3d.tools.x11.TestScreen;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code playtest} command, which plays the user's own cub3D program and judges what it draws. */
@Command(
        name = "playtest",
        customSynopsis = "cub3D playtest [OPTIONS] PROGRAM [ARG...]",
        description = {
            "Tests your own running game: its picture, its keys and its window.",
            "It runs PROGRAM ARG... map.cub, presses keys and reads the window. If Xvfb is installed, that happens out of sight."
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PlaytestCommand implements Callable<Integer> {

    private static final int MAX_TIMEOUT_SECONDS = 3600;

    @Spec
    CommandSpec spec;

    @Mixin
    ProgramOptions options;

    @Option(
            names = "--leaks",
            description = "Quit the program under Valgrind, and fail if memory is misused or not freed.")
    boolean leaks;

    @Option(
            names = "--only",
            paramLabel = "CHECK",
            split = ",",
            description =
                    "Run only these checks. They are window, spawn, sides, colours, perspective, texture-size, keys, robustness, window-management and quitting.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description =
                    "How long to wait for the program to open its window, or to show that it has not frozen. The default is 10.")
    double timeout = 10;

    @Override
    public Integer call() throws InterruptedException {
        PlaytestReport report;
        try {
            report = run(checks());
        } catch (IOException e) {
            throw new CommandException("Cannot playtest: " + SafeText.escape(String.valueOf(e.getMessage())) + ".", e);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.print(options.format == ProgramOptions.Format.JSON ? report.json() : report.text());
        StandardOutput.requireWritten(out);
        return report.hasFailures() ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
    }

    private Set<GameCheck> checks() {
        if (options.program.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Name a program to test.");
        }
        if (!(timeout > 0 && timeout <= MAX_TIMEOUT_SECONDS)) {
            throw new ParameterException(
                    spec.commandLine(), "--timeout must be over 0 and at most " + MAX_TIMEOUT_SECONDS + " seconds.");
        }
        return only.isEmpty()
                ? EnumSet.allOf(GameCheck.class)
                : only.stream().map(this::checkNamed).collect(Collectors.toSet());
    }

    private GameCheck checkNamed(String code) {
        String wanted = code.toLowerCase(Locale.ROOT).replace("colors", "colours");
        String codes = Stream.of(GameCheck.values()).map(GameCheck::code).collect(Collectors.joining(", "));
        return Stream.of(GameCheck.values())
                .filter(check -> check.code().equals(wanted))
                .findFirst()
                .orElseThrow(() ->
                        new ParameterException(spec.commandLine(), "'" + code + "' is not one of " + codes + "."));
    }

    private PlaytestReport run(Set<GameCheck> checks) throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        Path given = options.workingDirectory == null ? null : MapFile.pathOf(options.workingDirectory);
        try (TemporaryFolder folder = new TemporaryFolder("cub3d-playtest-");
                TestScreen screen = new TestScreen();
                ProgressLine progress = ProgressLine.start(err)) {
            String display = screen.requirePlayable();
            ProgramOptions.warnIfShared(screen, err);
            FoundSetup found = new SetupFinder(
                            options.program, display, folder.path().resolve("trial"))
                    .find(given, options.textures);
            Settings settings =
                    new Settings(options.program, found, Duration.ofMillis((long) (timeout * 1000)), leaks, checks);
            PlaytestReport report = Playtest.run(
                    settings, screen, folder.path(), (done, total) -> progress.show(done, total, "checks"));
            if (report.keepsFiles()) {
                folder.keep();
            }
            return report;
        }
    }
}
