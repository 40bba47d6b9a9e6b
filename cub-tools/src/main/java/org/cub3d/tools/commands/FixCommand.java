package org.cub3d.tools.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.cub3d.format.CubReader;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Fixes;
import org.cub3d.format.Repair;
import org.cub3d.format.Result;
import org.cub3d.format.Rule;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.common.StandardOutput;
import org.cub3d.tools.output.AtomicFile;
import org.cub3d.tools.output.SafeText;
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
        description = "Fixes maps in place, and reports the problems that remain.")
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

    private final Set<String> printedPatches = new HashSet<>();
    private int fixedCount;
    private boolean hasUnsafeFixes;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        if (paths.contains("-")) {
            throw new ParameterException(
                    command, "fix needs a file. To get the edits for standard input, run 'check - --format json'.");
        }
        CubReader reader = options.reader(command).batch();
        PrintWriter reportOutput = diff ? command.getErr() : command.getOut();
        Reporter reporter = new Reporter(options.format, reportOutput, command.getErr());
        List<MapFile> files =
                paths.stream().flatMap(path -> reporter.findMaps(path).stream()).toList();

        // A level that leads to a broken one may be valid once that is fixed, so it is judged at the end. The files
        // after it wait too, to keep the report in order.
        List<MapFile> waiting = new ArrayList<>();
        for (MapFile file : files) {
            Result remaining = fix(file, reader, reporter);
            if (waiting.isEmpty()
                    && remaining.diagnostics().stream().noneMatch(each -> each.rule() == Rule.NEXT_LEVEL)) {
                report(remaining, reporter);
            } else {
                waiting.add(file);
            }
        }
        CubReader fromDisk = reader.batch();
        for (MapFile file : waiting) {
            report(diff ? repair(file, reader).result() : fromDisk.read(file.name(), file.path()), reporter);
        }

        String count = "; " + fixedCount + (diff ? " would be fixed" : " fixed");
        String hint =
                hasUnsafeFixes && !unsafe ? "\nAdd --unsafe to also apply the fixes that guess what you meant." : "";
        return reporter.finish(count + hint);
    }

    /** Fixes one file, or prints its patch, and returns the problems that remain. */
    private Result fix(MapFile file, CubReader reader, Reporter reporter) {
        Repair repair = repair(file, reader);
        if (diff) {
            printPatch(repair, file);
        } else if (!save(repair, file, reporter)) {
            return reader.read(file.name(), file.path()); // The file still has all of its problems.
        }
        fixedCount += repair.isChanged() ? 1 : 0;
        return repair.result();
    }

    private Repair repair(MapFile file, CubReader reader) {
        return reader.fixFile(file.name(), file.path(), unsafe ? Fixes.ALL : Fixes.SAFE);
    }

    private void report(Result result, Reporter reporter) {
        hasUnsafeFixes |= result.diagnostics().stream().anyMatch(FixCommand::hasUnsafeFix);
        reporter.add(result);
    }

    private static boolean hasUnsafeFix(Diagnostic diagnostic) {
        return diagnostic.fix().filter(fix -> !fix.safe()).isPresent();
    }

    /** Prints a patch unless it has been printed already, which happens when two arguments lead to the same file. */
    private void printPatch(Repair repair, MapFile file) {
        String patch = repair.diff();
        if (repair.isChanged() && printedPatches.add(patch)) {
            PrintWriter out = spec.commandLine().getOut();
            // A patch that goes to a file or a pipe must keep its exact text.
            out.print(StandardOutput.isTerminal() ? SafeText.escapeLines(patch) : patch);
            StandardOutput.requireWritten(out);
            if (!isInWorkingDirectory(file.path())) {
                spec.commandLine()
                        .getErr()
                        .println(
                                "warning: git apply will refuse this patch, because " + SafeText.escape(file.name())
                                        + " is outside the working directory. Run fix --diff in a folder that holds all the files.");
            }
        }
    }

    private static boolean isInWorkingDirectory(Path file) {
        try {
            return file.toRealPath().startsWith(Path.of("").toRealPath());
        } catch (IOException e) {
            return false;
        }
    }

    /** Saves the fixed file and reports the outcome. Returns false if the file could not be written. */
    private static boolean save(Repair repair, MapFile file, Reporter reporter) {
        if (!repair.isChanged()) {
            return true;
        }
        try {
            AtomicFile.replaceIfUnchanged(
                    file.path(),
                    repair.originalText().getBytes(UTF_8),
                    repair.text().getBytes(UTF_8));
        } catch (IOException e) {
            reporter.printError("Cannot write " + SafeText.escape(file.name() + ": " + e.getMessage())
                    + ". The file is unchanged.");
            return false;
        }
        String guesses = repair.guesses().isEmpty() ? "" : ", " + GuessSummary.of(repair);
        reporter.printMessage(SafeText.escape(file.name()) + ": fixed" + guesses);
        return true;
    }
}
