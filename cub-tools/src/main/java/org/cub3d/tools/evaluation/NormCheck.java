package org.cub3d.tools.evaluation;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.ToolRun;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Example;
import org.cub3d.tools.report.ReportEntry.Level;
import org.cub3d.tools.source.SourceLine;

/** Runs the school's norminette on the student's own files. */
final class NormCheck {
    private static final Pattern VERDICT = Pattern.compile("(.+): (?:OK|Error)!");
    private static final Pattern ERROR =
            Pattern.compile("Error: (\\w+)\\s*\\(line:\\s*(\\d{1,9}), col:\\s*\\d+\\):\\s*(.*)");

    private NormCheck() {}

    static List<ReportEntry> run(Path copy, List<Path> files, Duration limit) throws IOException, InterruptedException {
        if (!ProgramCommand.isOnPath("norminette")) {
            return List.of(ReportEntry.of(
                    Level.UNCHECKED, "norminette is not installed", "Install it with: pipx install norminette"));
        }
        List<Path> unjudged = new ArrayList<>(files);
        List<Path> unreadable = new ArrayList<>();
        List<Example> errors = new ArrayList<>();
        ToolRun run;
        // It stops at a file that it cannot parse, so the others are given to it again.
        do {
            run = ToolRun.of(
                    Stream.concat(Stream.of("norminette"), unjudged.stream().map(Path::toString))
                            .toList(),
                    copy,
                    limit);
            int before = unjudged.size();
            read(run.output(), copy, unjudged, unreadable, errors);
            if (unjudged.size() == before) {
                break;
            }
        } while (!unjudged.isEmpty() && run.ending() == ToolRun.Ending.FAILED);

        List<ReportEntry> entries = new ArrayList<>();
        unreadable.forEach(file -> errors.add(
                new Example(SafeText.escape(copy.relativize(file) + ": norminette cannot parse it"), null, "")));
        if (!errors.isEmpty()) {
            entries.add(ReportEntry.of(Level.FAILURE, "norminette finds " + ReportEntry.count(errors.size(), "error"))
                    .listing(errors));
        }
        if (!unjudged.isEmpty()) {
            entries.add(ReportEntry.of(
                            Level.UNCHECKED,
                            "norminette gave no verdict on " + ReportEntry.count(unjudged.size(), "file"))
                    .quoting(run.lastLines(3), List.of()));
        }
        return entries;
    }

    private static void read(
            String output, Path copy, List<Path> unjudged, List<Path> unreadable, List<Example> errors) {
        Path current = null;
        for (String line : output.lines().toList()) {
            Matcher verdict = VERDICT.matcher(line);
            Matcher error = ERROR.matcher(line);
            if (verdict.matches()) {
                // Some versions print only the file's name. All keep to the order that they were given.
                current = unjudged.stream()
                        .filter(file -> ("/" + file).endsWith("/" + verdict.group(1)))
                        .findFirst()
                        .orElse(null);
                unjudged.remove(current);
                if (current != null && line.endsWith("Error!")) {
                    unreadable.add(current);
                }
            } else if (current != null && error.matches()) {
                unreadable.remove(current);
                SourceLine place = new SourceLine(current, Integer.parseInt(error.group(2)));
                errors.add(new Example(
                        SafeText.line(copy.relativize(current) + ":" + place.number() + ": " + error.group(3) + " ("
                                + error.group(1) + ")"),
                        place,
                        ""));
            }
        }
    }
}
