package org.cub3d.tools.commands;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.tools.TestSuite;
import org.cub3d.tools.x11.TestScreen;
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
            description = "The image format that your program loads. By default this is found out.")
    TestSuite.@Nullable ImageType textures;

    @Option(
            names = "--cwd",
            paramLabel = "DIR",
            description =
                    "The working directory for a program that loads files of its own. By default this is found out.")
    @Nullable
    String workingDirectory;

    @Option(
            names = "--format",
            paramLabel = "text|json",
            description = "The report format. JSON also has the details of what passed.")
    Format format = Format.TEXT;

    @Option(names = "--verbose", description = "Show stack traces.")
    boolean verbose;

    static void warnIfShared(TestScreen screen, PrintWriter err) {
        if (screen.isShared()) {
            err.println("Xvfb is not available, so your program's windows will appear on your screen."
                    + " Leave the keyboard and the mouse alone until the report is printed.");
        }
    }
}
