package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import picocli.CommandLine;

/** Prints results as they come, in one of the formats, and counts them. */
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
    private final List<Diagnostic> forSarif = new ArrayList<>();
    private int valid;
    private int invalid;
    private boolean hasFailed;

    Reporter(Format format, PrintWriter out, PrintWriter err) {
        this.format = format;
        this.out = out;
        this.err = err;
        this.colored = format == Format.TEXT && Terminal.hasColor();
    }

    /**
     * Checking nothing must not pass for success. A script gets a line for the folder, as for any path that it gave.
     */
    List<MapFile> mapsIn(String path) {
        List<MapFile> maps = MapFinder.expand(path);
        if (maps.isEmpty()) {
            fail("There are no .cub files in " + Report.escape(path));
        }
        return maps.isEmpty() && format != Format.TEXT ? List.of(MapFile.named(path)) : maps;
    }

    void add(Result result) {
        valid += result.isValid() ? 1 : 0;
        invalid += result.isValid() ? 0 : 1;
        switch (format) {
            case TEXT -> out.print(colored ? Report.colored(result) : Report.plain(result));
            case JSON -> out.print(Report.json(result));
            case GITHUB -> out.print(Report.github(result));
            case SARIF -> forSarif.addAll(result.diagnostics());
        }
        requireWritten(out);
    }

    /** A remark for people. */
    void say(String line) {
        if (format == Format.TEXT) {
            out.println(line);
        }
    }

    /** Says what could not be done, and lets the other files go on. */
    void fail(String explanation) {
        err.println(hasFailed ? explanation : "Error\n" + explanation);
        hasFailed = true;
    }

    int finish(String moreCounts) {
        if (valid + invalid > 0) {
            say((valid + invalid == 1 ? "1 file" : (valid + invalid) + " files") + " checked: " + valid + " valid, "
                    + invalid + " invalid" + moreCounts);
        }
        if (format == Format.SARIF) {
            out.print(Report.sarif(forSarif));
        }
        requireWritten(out);
        return invalid == 0 && !hasFailed ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    static void requireWritten(PrintWriter out) {
        if (out.checkError()) {
            throw new Failure("Cannot write the report: the output is closed or full.");
        }
    }
}
