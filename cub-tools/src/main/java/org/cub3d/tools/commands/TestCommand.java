package org.cub3d.tools.commands;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.cub3d.format.Rule;
import org.cub3d.tools.ParserTester;
import org.cub3d.tools.TestReport;
import org.cub3d.tools.TestSuite;
import org.cub3d.tools.common.CommandException;
import org.cub3d.tools.common.Converters;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.common.ProgressLine;
import org.cub3d.tools.common.StandardOutput;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.x11.TestScreen;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code test} command, which runs the user's own cub3D program on a suite of valid and invalid maps. */
@Command(
        name = "test",
        customSynopsis = {"cub3D test [OPTIONS] PROGRAM [ARG...]", "       cub3D test --export DIR [OPTIONS]"},
        description = {
            "Tests your own parser on a suite of valid and invalid maps.",
            "It runs PROGRAM ARG... case.cub once for each map. If Xvfb is installed, your program's windows open there, out of sight."
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TestCommand implements Callable<Integer> {

    private static final double NANOS_PER_SECOND = 1e9;

    @Spec
    CommandSpec spec;

    @Mixin
    ProgramOptions options;

    @Option(
            names = "--leaks",
            description = "Run the program under Valgrind. A case fails if memory is misused, or is not freed at exit.")
    boolean leaks;

    @Option(
            names = "--generate",
            paramLabel = "N",
            description = "Add N random maps. A map that fails is reduced to a smaller one that still fails.")
    int generated;

    @Option(names = "--seed", paramLabel = "S", description = "The random seed for --generate. The default is 1.")
    long seed = 1;

    @Option(
            names = "--only",
            paramLabel = "RULE",
            converter = Converters.ToRule.class,
            description = "Run only the cases that break this rule.")
    @Nullable
    Rule only;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description =
                    "A program that is still running after this long has accepted the map. The default is 1, or more if the program is slow to start.")
    @Nullable
    Double timeout;

    @Option(names = "--jobs", paramLabel = "N", description = "How many cases run at once. The default is 8.")
    @Nullable
    Integer jobs;

    @Option(
            names = "--export",
            paramLabel = "DIR",
            description = "Write the suite to this folder instead of running it.")
    @Nullable
    String export;

    @Override
    public Integer call() throws InterruptedException {
        CommandLine command = spec.commandLine();
        if (options.program.isEmpty() == (export == null)) {
            throw new ParameterException(command, "Name a program to test, or give --export, but not both.");
        }
        try {
            TestSuite suite = suite();
            return export != null ? export(suite, export) : run(tester(), suite);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, "Invalid option: " + e.getMessage() + ".", e);
        } catch (IOException e) {
            String reason = e instanceof FileSystemException fileError && fileError.getReason() == null
                    ? e.getMessage() + " cannot be written"
                    : String.valueOf(e.getMessage());
            throw new CommandException(
                    "Cannot " + (export == null ? "test" : "export") + ": " + SafeText.escape(reason), e);
        }
    }

    private TestSuite suite() {
        TestSuite all = TestSuite.standard().generate(generated, seed);
        all = options.textures == null ? all : all.textures(options.textures);
        return only == null ? all : all.only(only);
    }

    private ParserTester tester() {
        ParserTester tester = ParserTester.of(options.program);
        if (timeout != null) {
            tester = tester.timeout(Duration.ofNanos((long) (timeout * NANOS_PER_SECOND)));
        }
        if (jobs != null) {
            tester = tester.jobs(jobs);
        }
        if (options.workingDirectory != null) {
            tester = tester.workingDirectory(MapFile.pathOf(options.workingDirectory));
        }
        return leaks ? tester.checkLeaks() : tester;
    }

    private int export(TestSuite suite, String folder) throws IOException {
        int cases = suite.export(MapFile.pathOf(folder)).size();
        spec.commandLine().getOut().println(cases + " cases written to " + SafeText.escape(folder));
        return CommandLine.ExitCode.OK;
    }

    private int run(ParserTester tester, TestSuite suite) throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        TestReport report;
        try (TestScreen screen = new TestScreen();
                ProgressLine progress = ProgressLine.start(err)) {
            ProgramOptions.warnIfShared(screen, err);
            String display = screen.name();
            report = (display == null ? tester : tester.display(display))
                    .run(suite, (done, total) -> progress.show(done, total, "cases"));
        }
        out.print(options.format == ProgramOptions.Format.JSON ? report.json() : report.text());
        StandardOutput.requireWritten(out);
        return report.failures().isEmpty() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }
}
