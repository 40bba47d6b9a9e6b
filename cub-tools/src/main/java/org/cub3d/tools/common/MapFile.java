package org.cub3d.tools.common;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.cub3d.format.CubReader;
import org.cub3d.format.Dialect;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.tools.output.SafeText;
import org.slf4j.Logger;

/**
 * A map file that was named on the command line, or found in a folder.
 *
 * @param name the name to show in reports
 * @param path the file to open; it is kept as well because a name that is not valid in the system's encoding cannot be
 *     turned back into a path
 */
public record MapFile(String name, Path path) {
    public static MapFile named(String name) {
        return new MapFile(name, pathOf(name));
    }

    public static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new CommandException(
                    "Cannot open " + SafeText.escape(name)
                            + ": the system's character encoding cannot represent that name. Use a UTF-8 locale, such as LC_ALL=C.UTF-8.",
                    e);
        }
    }

    public Result read(CubReader reader, Logger log) {
        long start = System.nanoTime();
        Result result = reader.read(name, path);
        log.debug("Read {} in {} ms", SafeText.escape(name), (System.nanoTime() - start) / 1_000_000);
        return result;
    }

    /** Reads a map to play or render. If it is invalid, throws an exception that lists its problems. */
    public Result readValid(CubReader reader) {
        Result result = reader.read(name, path);
        if (result.isValid()) {
            return result;
        }
        String explanation = Report.plain(result).stripTrailing();
        if (reader.dialect(Dialect.LENIENT).read(path).isValid()) {
            explanation +=
                    "\n\nWith --dialect lenient, this map would load, with a warning for each guess that is needed.";
        }
        throw new CommandException(explanation);
    }

    /** Call this after every step that can fail, because the line "Error" must be the first thing on stderr. */
    public static void printWarnings(Result map, PrintWriter err, Logger log) {
        log.debug("Read {}", SafeText.escape(map.file()));
        map.diagnostics().forEach(warning -> err.println(Report.plain(warning)));
        if (map.omittedCount() > 0) {
            err.println(map.omittedCount() + " more warnings not shown");
        }
    }
}
