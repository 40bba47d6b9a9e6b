package org.cub3d.tools.commands;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.tools.TestSuite;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that {@code test} and {@code playtest} share. */
final class ProgramOptions {
    enum Format {
        TEXT,
        JSON
    }

    @Parameters(
            paramLabel = "PROGRAM [ARG...]",
            hideParamSyntax = true,
            description = "The program to test. Everything after PROGRAM is passed to it.")
    List<String> program = new ArrayList<>();

    @Option(
            names = "--textures",
            paramLabel = "xpm|png|xpm42",
            description = "The image format that your program loads. The default is xpm. For MLX42, use png or xpm42.")
    TestSuite.ImageType textures = TestSuite.ImageType.XPM;

    @Option(
            names = "--cwd",
            paramLabel = "DIR",
            description = "The working directory for a program that loads files of its own.")
    @Nullable
    String workingDirectory;

    @Option(
            names = "--format",
            paramLabel = "text|json",
            description = "The report format. JSON also has the details of what passed.")
    Format format = Format.TEXT;

    @Option(names = "--verbose", description = "Show stack traces.")
    boolean verbose;
}
