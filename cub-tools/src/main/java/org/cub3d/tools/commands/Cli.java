package org.cub3d.tools.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.cub3d.tools.common.ErrorPrinter;
import org.cub3d.tools.common.StandardOutput;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * Parses a command line and runs the command that it names. If it names none, the root command runs, which plays a map.
 */
public final class Cli {
    /** The subcommands by name, in the order in which the help lists them. */
    private static final Map<String, Supplier<Object>> COMMANDS = new LinkedHashMap<>();

    static {
        COMMANDS.put("check", CheckCommand::new);
        COMMANDS.put("fix", FixCommand::new);
        COMMANDS.put("explain", ExplainCommand::new);
        COMMANDS.put("overview", OverviewCommand::new);
        COMMANDS.put("render", RenderCommand::new);
        COMMANDS.put("evaluate", EvaluateCommand::new);
        COMMANDS.put("test", TestCommand::new);
        COMMANDS.put("playtest", PlaytestCommand::new);
        COMMANDS.put("help", CommandLine.HelpCommand::new);
    }

    private Cli() {}

    /** Runs a command line on the standard streams, and exits. */
    public static void runAndExit(Object root, String[] args) {
        // System.out would swallow errors such as a closed pipe or a full disk.
        PrintWriter out = new PrintWriter(new StandardOutput(), true, UTF_8);
        System.exit(run(root, args, out, new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8)));
    }

    /** Runs a command line, and returns the exit code: 0 for success, 1 for failure or 2 for incorrect usage. */
    public static int run(Object root, String[] args, PrintWriter out, PrintWriter err) {
        ErrorPrinter errors = new ErrorPrinter(err, Arrays.asList(args).contains("--verbose"));
        CommandLine commandLine = commandLineFor(root, args.length == 0 ? "" : args[0])
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setOut(out)
                .setErr(err)
                .setExecutionStrategy(Cli::execute)
                .setParameterExceptionHandler((e, arguments) -> errors.printUsageError(e))
                .setExecutionExceptionHandler((e, command, parsed) -> errors.printFailure(e));
        try {
            return commandLine.execute(args);
        } catch (Error e) { // picocli passes only exceptions to its handlers.
            return errors.printFailure(e);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /**
     * Builds the parser. If the first argument names a subcommand, the others are left out, because picocli takes
     * longer to read a command's annotations than the command takes to check a map.
     */
    private static CommandLine commandLineFor(Object rootCommand, String firstArgument) {
        // Registering picocli's converters for dates and SQL would load dozens of classes.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        boolean needsAll = !COMMANDS.containsKey(firstArgument) || firstArgument.equals("help");
        CommandLine root =
                new CommandLine(needsAll ? rootCommand : CommandSpec.create().name("cub3D"));
        COMMANDS.forEach((name, factory) -> {
            if (needsAll || name.equals(firstArgument)) {
                CommandLine subcommand = new CommandLine(factory.get());
                // In "test PROGRAM ...", the options that follow PROGRAM belong to that program.
                subcommand.setStopAtPositional(name.equals("test") || name.equals("playtest"));
                root.addSubcommand(name, name.equals("help") ? subcommand : withHelp(subcommand));
            }
        });
        return withHelp(root);
    }

    private static CommandLine withHelp(CommandLine command) {
        String version =
                Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(not packaged)");
        command.getCommandSpec()
                .mixinStandardHelpOptions(true)
                .version("cub3D " + version)
                .usageMessage()
                .sortOptions(false);
        return command;
    }

    private static int execute(ParseResult parsed) {
        boolean hasArgumentsBeforeSubcommand =
                parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty();
        if (hasArgumentsBeforeSubcommand && !parsed.isUsageHelpRequested()) {
            CommandLine command = parsed.subcommand().commandSpec().commandLine();
            throw new ParameterException(command, "Put '" + command.getCommandName() + "' first, before its options.");
        }
        return new CommandLine.RunLast().execute(parsed);
    }
}
