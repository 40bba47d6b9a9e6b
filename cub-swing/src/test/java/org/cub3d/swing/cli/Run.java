package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** The exit code and the output of running the command line in this JVM. */
record Run(int exit, String out, String err) {
    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Cli.run(
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err));
        return new Run(
                exit, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
    }
}
