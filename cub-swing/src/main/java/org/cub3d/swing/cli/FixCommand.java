package org.cub3d.swing.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.cub3d.format.CubReader;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Fixes;
import org.cub3d.format.Repair;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code fix} command, which corrects maps in place or prints the corrections as a patch. */
@Command(
        name = "fix",
        customSynopsis = "cub3D fix PATH... [--unsafe] [--diff] [OPTIONS]",
        description = "Fixes maps in place, and reports the problems that remain.",
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FixCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, or folders to search for .cub files.")
    List<String> paths;

    @Option(
            names = "--unsafe",
            description = "Also apply the fixes that guess what you meant, such as closing a gap with a wall.")
    boolean unsafe;

    @Option(
            names = "--diff",
            description = "Do not change any file. Print a patch for git apply on stdout, and the report on stderr.")
    boolean diff;

    @Mixin
    CheckOptions options;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        if (paths.contains("-")) {
            throw new ParameterException(
                    command, "fix needs a file. To get the edits for standard input, run 'check - --format json'.");
        }
        CubReader reader = options.reader(command);
        PrintWriter reportOutput = diff ? command.getErr() : command.getOut();
        Reporter reporter = new Reporter(options.format, reportOutput, command.getErr());
        List<MapFile> files =
                paths.stream().flatMap(path -> reporter.findMaps(path).stream()).toList();

        Set<String> printedPatches = new HashSet<>();
        int fixedCount = 0;
        boolean hasUnsafeFixes = false;
        for (MapFile file : files) {
            Repair repair = reader.fixFile(file.name(), file.path(), unsafe ? Fixes.ALL : Fixes.SAFE);
            if (diff) {
                printPatch(repair, printedPatches);
            }
            boolean succeeded = diff || save(repair, file, reporter);
            if (succeeded && repair.isChanged()) {
                fixedCount++;
            }
            // A file that could not be saved still has all of its problems.
            Result remaining = succeeded ? repair.result() : reader.read(file.name(), file.path());
            hasUnsafeFixes |= remaining.diagnostics().stream().anyMatch(FixCommand::hasUnsafeFix);
            reporter.add(remaining);
        }

        String count = "; " + fixedCount + (diff ? " would be fixed" : " fixed");
        String hint =
                hasUnsafeFixes && !unsafe ? "\nAdd --unsafe to also apply the fixes that guess what you meant." : "";
        return reporter.finish(count + hint);
    }

    private static boolean hasUnsafeFix(Diagnostic diagnostic) {
        return diagnostic.fix().filter(fix -> !fix.safe()).isPresent();
    }

    /** Prints a patch unless it has been printed already, which happens when two arguments lead to the same file. */
    private void printPatch(Repair repair, Set<String> printedPatches) {
        String patch = repair.diff();
        if (printedPatches.add(patch)) {
            PrintWriter out = spec.commandLine().getOut();
            // A patch that goes to a file or a pipe must keep its exact text.
            out.print(Terminal.receivesStandardOutput() ? Output.escapeLines(patch) : patch);
            Output.requireWritten(out);
        }
    }

    /** Saves the fixed file and reports the outcome. Returns false if the file could not be written. */
    private static boolean save(Repair repair, MapFile file, Reporter reporter) {
        try {
            repair.save();
        } catch (IOException e) {
            reporter.printError(
                    "Cannot write " + Report.escape(file.name() + ": " + e.getMessage()) + ". The file is unchanged.");
            return false;
        }
        if (repair.isChanged()) {
            String guesses = repair.guesses().isEmpty() ? "" : ", " + GuessSummary.of(repair);
            reporter.printMessage(Report.escape(file.name()) + ": fixed" + guesses);
        }
        return true;
    }
}
