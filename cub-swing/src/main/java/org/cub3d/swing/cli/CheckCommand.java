package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.cub3d.format.CubReader;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        customSynopsis = "cub3D check PATH... [OPTIONS]",
        description = "Validates maps, and says where each fault is and how to mend it.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, and folders to search for .cub files.")
    List<String> paths;

    @Option(names = "--text-only", description = "Open no texture, and skip the texture rules.")
    boolean textOnly;

    @Option(names = "--format", paramLabel = "text|json", description = "With json, one line for each file.")
    Format format = Format.TEXT;

    @Mixin
    CommonOptions options;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        CubReader reader = options.reader(spec.commandLine());
        reader = textOnly ? reader.textOnly() : reader;
        List<String> files = MapFinder.expand(paths, spec.commandLine().getErr());
        boolean colored = format == Format.TEXT && wantsColor();
        int valid = 0;
        for (String file : files) {
            Result result = MapFiles.read(reader, file, options.logger());
            valid += result.isValid() ? 1 : 0;
            if (format == Format.JSON) {
                out.print(JsonReport.line(file, result));
            } else {
                out.print(colored ? Report.colored(result) : Report.plain(result));
            }
            if (out.checkError()) {
                throw new Failure("Cannot write the report: the output is closed or full.");
            }
        }
        int invalid = files.size() - valid;
        if (format == Format.TEXT) {
            String checked = files.size() == 1 ? "1 file" : files.size() + " files";
            out.println(checked + " checked: " + valid + " valid, " + invalid + " invalid");
        }
        return invalid == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** picocli knows NO_COLOR and the newer JDKs' consoles, but alone it would let CLICOLOR colour a pipe. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean wantsColor() {
        return System.console() != null && Ansi.AUTO.enabled();
    }
}
