package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.Report;

/** Helpers for writing a command's output safely. */
final class Output {
    private Output() {}

    /** Flushes a writer, and throws if any write has failed. A {@link PrintWriter} never throws by itself. */
    static void requireWritten(PrintWriter out) {
        if (out.checkError()) {
            throw new CommandException("Cannot write the report: the output is closed or full.");
        }
    }

    /** Escapes invisible characters as {@link Report#escape} does, but keeps line breaks and tabs. */
    static String escapeLines(String text) {
        return Pattern.compile("[^\n\t]+")
                .matcher(text)
                .replaceAll(part -> Matcher.quoteReplacement(Report.escape(part.group())));
    }
}
