package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.cub3d.format.CubReader;
import org.cub3d.format.Dialect;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.slf4j.Logger;

/** A map that the command line names, or that was found in a folder. Its name may be one that Java cannot spell. */
record MapFile(String name, Path path) {
    static MapFile named(String name) {
        return new MapFile(name, pathOf(name));
    }

    static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new Failure(
                    "Cannot open " + Report.escape(name)
                            + ": this system cannot spell that name. Use a UTF-8 locale, such as LC_ALL=C.UTF-8.",
                    e);
        }
    }

    Result read(CubReader reader, Logger log) {
        long start = System.nanoTime();
        Result result = reader.read(name, path);
        log.debug("Read {} in {} ms", Report.escape(name), (System.nanoTime() - start) / 1_000_000);
        return result;
    }

    /** Reads a map to play or render, or fails with all that is wrong with it. */
    Result load(CubReader reader) {
        Result result = reader.read(name, path);
        if (result.isValid()) {
            return result;
        }
        String explanation = Report.plain(result).stripTrailing();
        if (reader.dialect(Dialect.LENIENT).read(path).isValid()) {
            explanation += "\n\nWith --dialect lenient, this map would play, with a warning for each guess.";
        }
        throw new Failure(explanation);
    }

    /** Call this only after what might fail: a failure has to be the first thing on stderr. */
    static void printWarnings(Result map, PrintWriter err, Logger log) {
        log.debug("Read {}", Report.escape(map.file()));
        map.diagnostics().forEach(warning -> err.println(Report.plain(warning)));
        if (map.omittedCount() > 0) {
            err.println(map.omittedCount() + " more warnings not shown");
        }
    }
}
