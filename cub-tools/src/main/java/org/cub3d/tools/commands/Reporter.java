package org.cub3d.tools.commands;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.common.StandardOutput;
import org.cub3d.tools.output.SafeText;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;

/** Prints the result for each map in the chosen format, and counts the results for the summary and the exit code. */
final class Reporter {
    enum Format {
        TEXT,
        JSON,
        GITHUB,
        SARIF
    }

    private final Format format;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean colored;

    /** SARIF is one document for all the files, so its diagnostics are collected and printed at the end. */
    private final List<Diagnostic> sarifDiagnostics = new ArrayList<>();

    private int validCount;
    private int invalidCount;
    private boolean hasPrintedError;

    Reporter(Format format, PrintWriter out, PrintWriter err) {
        this.format = format;
        this.out = out;
        this.err = err;
        this.colored = format == Format.TEXT && Ansi.AUTO.enabled() && !"dumb".equals(System.getenv("TERM"));
    }

    /**
     * Returns the maps that a command-line path stands for. A folder with no maps is an error, because checking nothing
     * must not look like success. In the formats that scripts read, that folder also gets a result of its own.
     */
    List<MapFile> findMaps(String path) {
        List<MapFile> maps = MapFinder.expand(path);
        if (!maps.isEmpty()) {
            return maps;
        }
        printError("There are no .cub files in " + SafeText.escape(path));
        return format == Format.TEXT ? List.of() : List.of(MapFile.named(path));
    }

    void add(Result result) {
        if (result.isValid()) {
            validCount++;
        } else {
            invalidCount++;
        }
        switch (format) {
            case TEXT -> out.print(colored ? Report.colored(result) : Report.plain(result));
            case JSON -> out.print(Report.json(result));
            case GITHUB -> out.print(Report.github(result));
            case SARIF -> sarifDiagnostics.addAll(result.diagnostics());
        }
        StandardOutput.requireWritten(out);
    }

    /** Prints a line for people to read. The formats that scripts read leave it out. */
    void printMessage(String line) {
        if (format == Format.TEXT) {
            out.println(line);
        }
    }

    /** Prints an error that makes the command fail, but does not stop it from going on to the other files. */
    void printError(String explanation) {
        err.println(hasPrintedError ? explanation : "Error\n" + explanation);
        hasPrintedError = true;
    }

    /** Ends the report, and returns the exit code. In the text format, the suffix is appended to the summary line. */
    int finish(String summarySuffix) {
        int total = validCount + invalidCount;
        if (total > 0) {
            String files = total == 1 ? "1 file" : total + " files";
            printMessage(files + " checked: " + validCount + " valid, " + invalidCount + " invalid" + summarySuffix);
        }
        if (format == Format.SARIF) {
            out.print(Report.sarif(sarifDiagnostics));
        }
        StandardOutput.requireWritten(out);
        return invalidCount == 0 && !hasPrintedError ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }
}
