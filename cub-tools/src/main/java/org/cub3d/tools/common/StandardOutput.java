package org.cub3d.tools.common;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Standard output, which ends the program quietly when the reader of its pipe has gone, as in {@code check maps |
 * head}. A C program gets that from SIGPIPE, which Java ignores. Any other failure, such as a full disk, is thrown as
 * usual.
 */
public final class StandardOutput extends FileOutputStream {
    /** What a shell reports for a program that SIGPIPE has ended. */
    private static final int CLOSED_PIPE_EXIT_CODE = 141;

    // The bits of a Unix file mode that give the file's type, and three of their values.
    private static final int TYPE_MASK = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int CHARACTER_DEVICE = 0x2000;
    private static final int SOCKET = 0xC000;

    public StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            // The exception's message depends on the locale, so the type of the file is asked instead.
            if (type() == PIPE || type() == SOCKET) {
                System.exit(CLOSED_PIPE_EXIT_CODE);
            }
            throw e;
        }
    }

    /** Returns true for a terminal, even one that is not to get colours, or where the input is redirected. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean isTerminal() {
        return type() == CHARACTER_DEVICE || (type() == 0 && System.console() != null);
    }

    /** Returns 0 on a system that has no such types. */
    private static int type() {
        try {
            return (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & TYPE_MASK;
        } catch (IOException | UnsupportedOperationException e) {
            return 0;
        }
    }

    /** Flushes a writer, and throws if any write has failed. A {@link PrintWriter} never throws by itself. */
    public static void requireWritten(PrintWriter out) {
        if (out.checkError()) {
            throw new CommandException("Cannot write the report: the output is closed or full.");
        }
    }
}
