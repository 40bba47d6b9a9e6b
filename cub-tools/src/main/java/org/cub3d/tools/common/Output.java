package org.cub3d.tools.common;

import java.io.PrintWriter;

/** Checks that a command's output was written. */
public final class Output {
    private Output() {}

    /** Flushes a writer, and throws if any write has failed. A {@link PrintWriter} never throws by itself. */
    public static void requireWritten(PrintWriter out) {
        if (out.checkError()) {
            throw new CommandException("Cannot write the report: the output is closed or full.");
        }
    }
}
