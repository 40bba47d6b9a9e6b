package org.cub3d.swing.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.cub3d.format.ParserTester;
import org.cub3d.format.Report;
import org.cub3d.format.Rule;
import org.cub3d.format.TestReport;
import org.cub3d.format.TestSuite;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "test",
        customSynopsis = {"cub3D test [OPTIONS] PROGRAM [ARG...]", "       cub3D test --export DIR [OPTIONS]"},
        description =
                "Tests your own parser: runs PROGRAM ARG... case.cub over a suite. An accepted map opens a window, so run it as: xvfb-run -a cub3D test ./my_cub3D",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TestCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "PROGRAM [ARG...]",
            hideParamSyntax = true,
            description = "All that follows PROGRAM is its own.")
    List<String> program = new ArrayList<>();

    @Option(
            names = "--textures",
            paramLabel = "xpm|png|xpm42",
            description = "What the program loads. The default is xpm; MLX42 takes the others.")
    TestSuite.ImageType textures = TestSuite.ImageType.XPM;

    @Option(names = "--generate", paramLabel = "N", description = "Adds N generated maps. One that fails is shrunk.")
    int generated;

    @Option(names = "--seed", paramLabel = "S", description = "For --generate. The default is 1.")
    long seed = 1;

    @Option(
            names = "--only",
            paramLabel = "RULE",
            converter = Converters.ToRule.class,
            description = "Only the cases that break a rule.")
    @Nullable
    Rule only;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Still running after this means accepted. The default is 1, or more for a slow starter.")
    @Nullable
    Double timeout;

    @Option(names = "--jobs", paramLabel = "N", description = "How many run at once. The default is from 4 to 8.")
    @Nullable
    Integer jobs;

    @Option(names = "--cwd", paramLabel = "DIR", description = "Where to run a program that loads files of its own.")
    @Nullable
    String workingDirectory;

    @Option(names = "--format", paramLabel = "text|json", description = "JSON has every case.")
    Format format = Format.TEXT;

    @Option(names = "--export", paramLabel = "DIR", description = "Writes the suite, and runs nothing.")
    @Nullable
    String export;

    @Option(names = "--verbose", description = "Show stack traces.")
    boolean verbose;

    @Override
    public Integer call() throws InterruptedException {
        CommandLine command = spec.commandLine();
        if (program.isEmpty() == (export == null)) {
            throw new ParameterException(command, "Name a program to test, or give --export, but not both.");
        }
        try {
            TestSuite all = TestSuite.standard().textures(textures).generate(generated, seed);
            TestSuite suite = only == null ? all : all.only(only);
            if (export != null) {
                command.getOut()
                        .println(suite.export(MapFile.pathOf(export)).size() + " cases written to "
                                + Report.escape(export));
                return CommandLine.ExitCode.OK;
            }
            return run(tester(), suite);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, "Invalid option: " + e.getMessage() + ".", e);
        } catch (IOException e) {
            String reason = e instanceof FileSystemException file && file.getReason() == null
                    ? e.getMessage() + " cannot be written"
                    : String.valueOf(e.getMessage());
            throw new Failure("Cannot " + (export == null ? "test" : "export") + ": " + Report.escape(reason), e);
        }
    }

    private ParserTester tester() {
        ParserTester tester = ParserTester.of(program);
        tester = timeout == null ? tester : tester.timeout(Duration.ofNanos((long) (timeout * 1e9)));
        tester = jobs == null ? tester : tester.jobs(jobs);
        return workingDirectory == null ? tester : tester.workingDirectory(MapFile.pathOf(workingDirectory));
    }

    private int run(ParserTester tester, TestSuite suite) throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter progress =
                Terminal.isPresent() && format == Format.TEXT ? out : new PrintWriter(Writer.nullWriter());
        TestReport report = tester.run(suite, (done, total) -> progress.printf("\r%d of %d", done, total));
        progress.printf("\r%20s\r", "");
        out.print(format == Format.JSON ? report.json() : report.text());
        Reporter.requireWritten(out);
        return report.failures().isEmpty() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }
}
