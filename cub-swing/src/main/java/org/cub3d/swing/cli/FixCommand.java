package org.cub3d.swing.cli;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.cub3d.format.CubReader;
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

@Command(
        name = "fix",
        customSynopsis = "cub3D fix PATH... [--unsafe] [--diff] [OPTIONS]",
        description = "Mends maps in place, and reports what is left.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class FixCommand implements Callable<Integer> {
    private static final int MOST_LINES_SHOWN = 40;
    private static final int LONGEST_LINE_SHOWN = 200;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, and folders to search for .cub files.")
    List<String> paths;

    @Option(names = "--unsafe", description = "Also apply fixes that guess, such as walling up a leak.")
    boolean unsafe;

    @Option(names = "--diff", description = "Write no file. Print a patch for git apply, and the report on stderr.")
    boolean diff;

    @Mixin
    CheckOptions options;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        if (paths.contains("-")) {
            throw new ParameterException(
                    command, "fix needs a file. For an unsaved buffer, 'check - --format json' gives the edits.");
        }
        CubReader reader = options.reader(command);
        Reporter reporter = new Reporter(options.format, diff ? command.getErr() : command.getOut(), command.getErr());
        Set<String> patches = new HashSet<>();
        int fixed = 0;
        boolean canGuess = false;
        for (MapFile file :
                paths.stream().flatMap(path -> reporter.mapsIn(path).stream()).toList()) {
            Repair repair = reader.fixFile(file.name(), file.path(), unsafe ? Fixes.ALL : Fixes.SAFE);
            if (diff) {
                print(repair, patches);
            }
            boolean isDone = diff || save(repair, file, reporter);
            Result left = isDone ? repair.result() : reader.read(file.name(), file.path());
            fixed += isDone && repair.isChanged() ? 1 : 0;
            canGuess |= !unsafe
                    && left.diagnostics().stream()
                            .anyMatch(fault ->
                                    fault.fix().filter(fix -> !fix.safe()).isPresent());
            reporter.add(left);
        }
        return reporter.finish("; " + fixed + (diff ? " would be fixed" : " fixed")
                + (canGuess ? "\nWith --unsafe, it would guess at more." : ""));
    }

    /** A file that is reached by two names is patched once. */
    private void print(Repair repair, Set<String> printed) {
        String patch = repair.diff();
        if (printed.add(patch)) {
            spec.commandLine().getOut().print(Terminal.showsOutput() ? Terminal.escapeLines(patch) : patch);
            Reporter.requireWritten(spec.commandLine().getOut());
        }
    }

    private static boolean save(Repair repair, MapFile file, Reporter reporter) {
        try {
            repair.save();
        } catch (IOException e) {
            reporter.fail("Cannot write " + Report.escape(file.name() + ": " + e.getMessage()) + ". It is as it was.");
            return false;
        }
        if (repair.isChanged()) {
            reporter.say(
                    Report.escape(file.name()) + ": fixed" + (repair.guesses().isEmpty() ? "" : guessesIn(repair)));
        }
        return true;
    }

    /** The old text is gone from the file, so this is the author's chance to see what a guess took away. */
    private static String guessesIn(Repair repair) {
        String rules = repair.guesses().entrySet().stream()
                .map(rule -> rule.getKey().code() + (rule.getValue() > 1 ? " (" + rule.getValue() + ")" : ""))
                .collect(Collectors.joining(", "));
        List<String> changed = repair.diff()
                .lines()
                .skip(2)
                .filter(line -> line.startsWith("-") || line.startsWith("+"))
                .toList();
        return ", with guesses for " + rules
                + changed.stream()
                        .limit(MOST_LINES_SHOWN)
                        .map(line -> "\n  "
                                + Report.escape(
                                        line.length() > LONGEST_LINE_SHOWN
                                                ? line.substring(0, LONGEST_LINE_SHOWN) + "..."
                                                : line))
                        .collect(Collectors.joining())
                + (changed.size() > MOST_LINES_SHOWN
                        ? "\n  and " + (changed.size() - MOST_LINES_SHOWN) + " more lines"
                        : "");
    }
}
