package org.cub3d.tools.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.source.SourceLine;

/** Fits a report on one screen. The worst entries are shown whole, and the others as far as there is room. */
public final class ShortReport {
    public static final int MAX_LINES = 60;

    private static final int MAX_DETAILS = 4;
    private static final int MAX_QUOTED = 3;
    private static final int MAX_MAP_LINES = 6;
    private static final int MAX_EXAMPLES = 4;
    private static final String INDENT = "    ";

    private ShortReport() {}

    /**
     * Returns the text.
     *
     * @param entries the entries, worst first
     * @param heading gives an entry's first line
     */
    public static String of(
            List<String> before, List<ReportEntry> entries, Function<ReportEntry, String> heading, List<String> after) {
        int room = MAX_LINES - before.size() - after.size();
        List<ReportEntry> shown = entries.subList(0, Math.min(entries.size(), room / 3));
        int spare =
                room - shown.stream().mapToInt(entry -> 1 + brief(entry).size()).sum() - 1;

        List<String> lines = new ArrayList<>(before);
        for (ReportEntry entry : shown) {
            List<String> body = whole(entry);
            int extra = body.size() - brief(entry).size();
            lines.add(heading.apply(entry));
            (extra <= spare ? body : brief(entry)).forEach(line -> lines.add((INDENT + line).stripTrailing()));
            spare -= extra <= spare ? extra : 0;
        }
        if (shown.size() < entries.size()) {
            lines.add("And " + (entries.size() - shown.size()) + " more, which --format json lists.");
        }
        lines.addAll(after);
        return lines.stream().map(line -> SafeText.escape(line) + "\n").collect(Collectors.joining());
    }

    private static List<String> brief(ReportEntry entry) {
        return entry.command().isEmpty()
                ? whole(entry).stream().limit(1).toList()
                : List.of("repeat: " + entry.command());
    }

    private static List<String> whole(ReportEntry entry) {
        List<String> lines = new ArrayList<>();
        entry.details().stream().limit(MAX_DETAILS).forEach(lines::add);
        if (entry.stack().isEmpty()) {
            entry.output().stream().limit(MAX_QUOTED).forEach(line -> lines.add("> " + SafeText.shorten(line)));
        } else if (entry.stack().size() > 1) {
            lines.add("in "
                    + entry.stack().stream()
                            .distinct()
                            .limit(MAX_EXAMPLES)
                            .map(SourceLine::toString)
                            .collect(Collectors.joining(", called from ")));
        }
        for (int i = 0; i < Math.min(MAX_MAP_LINES, entry.map().size()); i++) {
            boolean isCutOff = i == MAX_MAP_LINES - 1 && entry.map().size() > MAX_MAP_LINES;
            lines.add("| " + (isCutOff ? "..." : SafeText.shorten(entry.map().get(i))));
        }
        if (entry.cases() == 0) {
            addSome(entry.examples().stream().map(ReportEntry.Example::text).toList(), MAX_EXAMPLES, lines);
        }
        if (!entry.command().isEmpty()) {
            lines.add("repeat: " + entry.command());
        }
        return lines;
    }

    private static void addSome(List<String> all, int most, List<String> lines) {
        lines.addAll(all.size() <= most ? all : all.subList(0, most - 1));
        if (all.size() > most) {
            lines.add("and " + (all.size() - most + 1) + " more");
        }
    }
}
