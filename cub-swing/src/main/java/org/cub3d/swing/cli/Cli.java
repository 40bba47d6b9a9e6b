package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.cub3d.format.Report;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line, and turns whatever goes wrong into the line {@code Error}, an explanation and an exit code. */
public final class Cli {
    /** By name, in the order of the help. */
    static final Map<String, Supplier<Object>> COMMANDS = new LinkedHashMap<>();

    static {
        COMMANDS.put("check", CheckCommand::new);
        COMMANDS.put("fix", FixCommand::new);
        COMMANDS.put("explain", ExplainCommand::new);
        COMMANDS.put("overview", OverviewCommand::new);
        COMMANDS.put("render", RenderCommand::new);
        COMMANDS.put("test", TestCommand::new);
        COMMANDS.put("help", CommandLine.HelpCommand::new);
    }

    private Cli() {}

    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        CommandLine commands = commandsFor(args.length == 0 ? "" : args[0])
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

    /** Reading a command's annotations takes longer than checking a map, so a run reads only those that it may need. */
    private static CommandLine commandsFor(String first) {
        CommandLine root = new CommandLine(new PlayCommand());
        boolean isKnown = COMMANDS.containsKey(first) && !first.equals("help");
        COMMANDS.forEach((name, command) -> {
            if (!isKnown || name.equals(first)) {
                // Whatever follows the program that is tested is that program's.
                root.addSubcommand(name, new CommandLine(command.get()).setStopAtPositional(name.equals("test")));
            }
        });
        return root;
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
        err.println(Report.escape(
                String.valueOf(e.getMessage()).replaceFirst("positional parameter at index \\S+ \\((\\w+)\\)", "$1")));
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
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            err.flush();
            CommonOptions.logger(true).debug("The cause\n{}", Terminal.escapeLines(trace.toString()));
        }
        return ExitCode.SOFTWARE;
    }
}
