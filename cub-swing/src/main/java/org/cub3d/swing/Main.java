package org.cub3d.swing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import org.cub3d.swing.cli.Cli;

/** The entry point of {@code cub3d.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(args, writerTo(new StandardOutput()), writerTo(new FileOutputStream(FileDescriptor.err))));
    }

    /** Bypasses {@code System.out}, which swallows errors such as a closed pipe or a full disk. */
    private static PrintWriter writerTo(OutputStream stream) {
        return new PrintWriter(stream, true, UTF_8);
    }
}
