package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.cub3d.format.CubReader;
import org.cub3d.format.Dialect;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.slf4j.Logger;

/** Reads the maps that are named on the command line. */
final class MapFiles {
    private MapFiles() {}

    static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new Failure(
                    "Cannot open " + Report.escape(name) + ": this system cannot spell that name. Use a UTF-8 locale,"
                            + " such as LC_ALL=C.UTF-8.",
                    e);
        }
    }

    static Result read(CubReader reader, String name, Logger log) {
        long start = System.nanoTime();
        Result result = reader.read(pathOf(name));
        log.debug("Read {} in {} ms", Report.escape(name), (System.nanoTime() - start) / 1_000_000);
        return result;
    }

    /** Reads a map to play or render, or fails with all that is wrong with it. */
    static Result load(CubReader reader, String name, Logger log) {
        Result result = read(reader, name, log);
        if (result.isValid()) {
            return result;
        }
        String explanation = Report.plain(result).stripTrailing();
        if (read(reader.dialect(Dialect.LENIENT), name, log).isValid()) {
            explanation += "\n\nWith --dialect lenient, this map would play, with a warning for each guess.";
        }
        throw new Failure(explanation);
    }

    /** Call this only after what might fail: a failure has to be the first thing on stderr. */
    static void printWarnings(Result map, PrintWriter err) {
        map.diagnostics().forEach(warning -> err.println(Report.plain(warning)));
        if (map.omittedCount() > 0) {
            err.println(map.omittedCount() + " more warnings not shown");
        }
    }
}
