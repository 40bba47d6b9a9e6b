package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import org.cub3d.format.Report;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line, and turns whatever goes wrong into the line {@code Error}, an explanation and an exit code. */
public final class Cli {
    private Cli() {}

    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        CommandLine commands = new CommandLine(new PlayCommand())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setOut(out)
                .setErr(err)
                .setExecutionStrategy(Cli::execute)
                .setParameterExceptionHandler((e, ignored) -> badUsage(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, args, err));
        try {
            return commands.execute(args);
        } catch (Error e) {
            return failed(e, args, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int execute(ParseResult parsed) {
        if (parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty() && !parsed.isUsageHelpRequested()) {
            CommandLine command = parsed.subcommand().commandSpec().commandLine();
            throw new ParameterException(command, "Put '" + command.getCommandName() + "' first, before its options.");
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static int badUsage(ParameterException e, PrintWriter err) {
        CommandLine command = e.getCommandLine();
        err.println("Error");
        err.println(Report.escape(String.valueOf(e.getMessage())));
        if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            unmatched.printSuggestions(err);
        }
        err.print("Usage: " + command.getHelp().synopsis("Usage: ".length()));
        err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help' for more.");
        return ExitCode.USAGE;
    }

    private static int failed(Throwable e, String[] args, PrintWriter err) {
        err.println("Error");
        if (e instanceof Failure) {
            err.println(e.getMessage());
        } else if (e instanceof OutOfMemoryError) {
            err.println("Out of memory. Use a smaller size or smaller textures, or give Java more with -Xmx.");
        } else {
            err.println("Something went wrong: " + Report.escape(e.toString()) + "\nRun with --verbose for details.");
        }
        if (Arrays.asList(args).contains("--verbose")) {
            CommonOptions.logger(true).debug("The cause", e);
        }
        return ExitCode.SOFTWARE;
    }
}
