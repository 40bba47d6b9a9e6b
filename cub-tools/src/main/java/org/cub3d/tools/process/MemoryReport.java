package org.cub3d.tools.process;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The start of a report from a sanitizer or from Valgrind, in a program's output.
 *
 * @param summary the tool and the kind of error, without the addresses and sizes that differ from run to run
 * @param lines the report's first lines, with control characters escaped
 */
public record MemoryReport(String summary, List<String> lines) {
    private static final Pattern SANITIZER = Pattern.compile("(?:ERROR|WARNING): (\\w+Sanitizer): (.*)");
    private static final Pattern UNDEFINED_BEHAVIOR = Pattern.compile(":\\d++: runtime error: (.*)");
    private static final Pattern VALGRIND = Pattern.compile("==\\d++== " + Valgrind.REPORT_MARKER);
    private static final Pattern VALGRIND_PREFIX = Pattern.compile("^==\\d++== ?");

    /** Matches from where a description turns to the details of one run. */
    private static final Pattern DETAILS = Pattern.compile("(?: on | of size | at | in |: | \\(| -?\\d).*");

    static boolean isFirstLine(String line) {
        // The test for a colon or an equals sign spares most of a flood of output from the patterns.
        return (line.contains(": ") || line.contains("== "))
                && Stream.of(SANITIZER, UNDEFINED_BEHAVIOR, VALGRIND)
                        .anyMatch(pattern -> pattern.matcher(line).find());
    }

    /** Reads a report, whose first line must be one that {@link #isFirstLine} accepts. */
    static MemoryReport parse(List<String> lines) {
        Matcher sanitizer = SANITIZER.matcher(lines.get(0));
        if (sanitizer.find()) {
            return new MemoryReport(sanitizer.group(1) + ": " + withoutDetails(sanitizer.group(2)), lines);
        }
        Matcher undefined = UNDEFINED_BEHAVIOR.matcher(lines.get(0));
        if (undefined.find()) {
            return new MemoryReport("UndefinedBehaviorSanitizer: " + withoutDetails(undefined.group(1)), lines);
        }
        List<String> report = lines.stream()
                .filter(line -> !line.contains(Valgrind.REPORT_MARKER))
                .map(line -> VALGRIND_PREFIX.matcher(line).replaceFirst(""))
                .filter(line -> !line.isBlank())
                .toList();
        String first = report.isEmpty() ? "error" : report.get(0);
        return new MemoryReport(
                "Valgrind: " + (first.contains("loss record") ? "memory is not freed" : withoutDetails(first)), report);
    }

    private static String withoutDetails(String description) {
        return DETAILS.matcher(description).replaceFirst("");
    }
}
