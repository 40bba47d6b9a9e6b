package org.cub3d.tools.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.source.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * One cause of trouble, however many times it showed. Its text is safe to print.
 *
 * @param cases how many cases showed it, or 0 if it is not about cases
 * @param details sentences that say what was expected, what happened or what to do
 * @param map the lines that matter of the smallest file that shows it
 * @param output what the program, or a tool, printed
 * @param stack the student's lines that led to it, innermost first
 * @param command a shell command that repeats it, or an empty string
 * @param examples every place or case in which it showed, if there are several
 */
public record ReportEntry(
        Level level,
        String title,
        int cases,
        List<String> details,
        List<String> map,
        List<String> output,
        List<SourceLine> stack,
        @Nullable Path picture,
        String command,
        List<Example> examples) {

    /** From the worst to the mildest. */
    public enum Level {
        CRASH("CRASH"),
        FAILURE("FAILED"),
        UNCHECKED("not checked"),
        NOTE("note");

        public final String label;

        Level(String label) {
            this.label = label;
        }
    }

    /** One of an entry's places or cases. The command may be empty. */
    public record Example(String text, @Nullable SourceLine line, String command) {}

    public static final Comparator<ReportEntry> WORST_FIRST =
            Comparator.comparing(ReportEntry::level).thenComparingInt(entry -> -entry.cases());

    public static ReportEntry of(Level level, String title, String... details) {
        List<String> lines =
                Stream.of(details).flatMap(String::lines).map(SafeText::escape).toList();
        return new ReportEntry(
                level, SafeText.escape(title), 0, lines, List.of(), List.of(), List.of(), null, "", List.of());
    }

    public ReportEntry quoting(List<String> printed, List<SourceLine> ownLines) {
        return new ReportEntry(level, title, cases, details, map, printed, ownLines, picture, command, examples);
    }

    public ReportEntry repeatedBy(String shellCommand) {
        return new ReportEntry(level, title, cases, details, map, output, stack, picture, shellCommand, examples);
    }

    public ReportEntry showing(@Nullable Path file) {
        return new ReportEntry(level, title, cases, details, map, output, stack, file, command, examples);
    }

    public ReportEntry listing(List<Example> all) {
        return new ReportEntry(level, title, cases, details, map, output, stack, picture, command, all);
    }

    public ReportEntry inCases(int count, List<String> smallestMap) {
        return new ReportEntry(level, title, count, details, smallestMap, output, stack, picture, command, examples);
    }

    /** Returns the title, with the number of cases. */
    public String heading() {
        return title + (cases == 0 ? "" : " (" + count(cases, "case") + ")");
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
