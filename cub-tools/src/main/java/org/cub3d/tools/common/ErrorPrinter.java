package org.cub3d.tools.common;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.ExitHook;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Prints why a command failed. As the 42 subject requires, the line {@code Error} comes before the explanation. */
public final class ErrorPrinter {
    /** Matches picocli's long name for an argument, and captures the short name that the help uses. */
    private static final String POSITIONAL_PARAMETER = "positional parameter at index \\S+ \\((\\w+)\\)";

    private final PrintWriter err;
    private final boolean verbose;

    public ErrorPrinter(PrintWriter err, boolean verbose) {
        this.err = err;
        this.verbose = verbose;
    }

    /** Explains a mistake in the arguments, and returns the exit code for it. */
    public int printUsageError(ParameterException e) {
        CommandLine command = e.getCommandLine();
        err.println("Error");
        err.println(SafeText.escape(String.valueOf(e.getMessage()).replaceFirst(POSITIONAL_PARAMETER, "$1")));
        if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            unmatched.printSuggestions(err);
        }
        err.print("Usage: " + command.getHelp().synopsis("Usage: ".length()));
        err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help' for more information.");
        return ExitCode.USAGE;
    }

    /** Explains why a command could not finish, and returns the exit code for it. */
    public int printFailure(Throwable e) {
        if (ExitHook.isExiting()) {
            return ExitCode.SOFTWARE; // After Ctrl-C, there is nothing to explain.
        }
        err.println("Error");
        if (e instanceof CommandException) {
            err.println(e.getMessage());
        } else if (e instanceof OutOfMemoryError) {
            err.println("Out of memory. Use a smaller size or smaller textures, or give Java more with -Xmx.");
        } else {
            err.println("Something went wrong: " + SafeText.escape(e.toString()) + "\nRun with --verbose for details.");
        }
        if (verbose) {
            logStackTrace(e);
        }
        return ExitCode.SOFTWARE;
    }

    /** Logs the trace as escaped text, because an exception's message may contain a file name. */
    private void logStackTrace(Throwable e) {
        StringWriter trace = new StringWriter();
        e.printStackTrace(new PrintWriter(trace));
        err.flush();
        VerboseLog.LOGGER.debug("The cause\n{}", SafeText.escapeLines(trace.toString()));
    }
}
