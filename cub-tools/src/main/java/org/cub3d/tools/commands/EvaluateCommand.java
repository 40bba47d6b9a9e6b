package org.cub3d.tools.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
import org.cub3d.tools.common.CommandException;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.common.ProgressLine;
import org.cub3d.tools.common.StandardOutput;
import org.cub3d.tools.evaluation.Evaluation;
import org.cub3d.tools.evaluation.EvaluationPage;
import org.cub3d.tools.evaluation.EvaluationText;
import org.cub3d.tools.evaluation.Evaluator;
import org.cub3d.tools.evaluation.Part;
import org.cub3d.tools.output.AtomicFile;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.ExitHook;
import org.cub3d.tools.process.TemporaryFolder;
import org.cub3d.tools.project.ProjectFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code evaluate} command, which checks a whole project as the school's evaluation does. */
@Command(
        name = "evaluate",
        description = {
            "Checks your whole project: its Makefile, the Norm, forbidden functions, the parser, the game and its memory.",
            "It runs your Makefile and your program, in a copy of the folder."
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class EvaluateCommand implements Callable<Integer> {
    private static final int MAX_TIMEOUT_SECONDS = 3600;

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "The project's folder. The default is the current one.")
    String folder = ".";

    @Option(names = "--bonus", description = "Build with make bonus, and allow what the project's own maps use.")
    boolean isBonus;

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description = "Check only these parts. They are build, norm, functions, parser, game, memory and malloc.")
    Set<Part> parts = EnumSet.noneOf(Part.class);

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Where to write the page. The default is a temporary folder.")
    @Nullable
    String html;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long each run of make may take. The default is 120.")
    int timeout = 120;

    @Option(names = "--format", paramLabel = "text|json", description = "The report format. JSON has every detail.")
    ProgramOptions.Format format = ProgramOptions.Format.TEXT;

    @Option(names = "--verbose", description = "Show stack traces.")
    boolean verbose;

    @Override
    public Integer call() throws InterruptedException {
        if (timeout < 1 || timeout > MAX_TIMEOUT_SECONDS) {
            throw new ParameterException(
                    spec.commandLine(), "--timeout must be from 1 to " + MAX_TIMEOUT_SECONDS + " seconds.");
        }
        if (html != null && !html.matches("(?is).*\\.html?")) {
            throw new ParameterException(spec.commandLine(), "The name after --html must end in .html.");
        }
        ExitHook onInterrupt = new ExitHook(() ->
                spec.commandLine().getErr().println("\nThe evaluation was interrupted. Your project is unchanged."));
        try {
            return evaluate();
        } catch (IOException | UncheckedIOException e) {
            boolean lacksReason = e instanceof FileSystemException failure && failure.getReason() == null;
            throw new CommandException(
                    "Cannot evaluate: " + SafeText.escape(String.valueOf(e.getMessage()))
                            + (lacksReason ? " cannot be read or written." : "."),
                    e);
        } finally {

            if (!ExitHook.isExiting()) {
                onInterrupt.remove();
            }
        }
    }

    private int evaluate() throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Path project = ProjectFolder.find(MapFile.pathOf(folder));
        if (!Files.isSameFile(project, MapFile.pathOf(folder))) {
            err.println("The project is in " + SafeText.escape(project.toString()) + ".");
        }
        try (TemporaryFolder temporary = new TemporaryFolder("cub3d-evaluate-")) {
            Path page = html == null
                    ? temporary.path().resolve("report.html")
                    : MapFile.pathOf(html).toAbsolutePath();
            if (Files.exists(page)
                    ? !Files.isRegularFile(page) || !Files.isWritable(page)
                    : !Files.isWritable(page.resolveSibling("."))) {
                throw new IOException(html + " cannot be written");
            }
            Evaluation evaluation;
            try (ProgressLine progress = ProgressLine.start(err)) {
                Evaluator evaluator = new Evaluator(
                        project,
                        temporary.path(),
                        parts.isEmpty() ? EnumSet.allOf(Part.class) : parts,
                        isBonus,
                        Duration.ofSeconds(timeout),
                        progress);
                evaluation = evaluator.run(screen -> ProgramOptions.warnIfShared(screen, err));
                ExitHook.requireNotExiting();
                AtomicFile.replace(
                        page, EvaluationPage.of(evaluation, temporary.path()).getBytes(UTF_8));
                evaluator.tidy();
            }
            if (html == null || evaluation.needsFiles()) {
                temporary.keep();
            }
            out.print(
                    format == ProgramOptions.Format.JSON
                            ? EvaluationText.json(evaluation, page)
                            : EvaluationText.text(evaluation, page));
            StandardOutput.requireWritten(out);
            return evaluation.hasFailures() ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
        }
    }
}
