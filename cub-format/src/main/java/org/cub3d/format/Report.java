package org.cub3d.format;

import java.util.List;
import org.cub3d.format.Diagnostic.Place;
import org.cub3d.format.report.GitHubReport;
import org.cub3d.format.report.JsonReport;
import org.cub3d.format.report.SarifReport;
import org.cub3d.format.text.Excerpt;
import org.cub3d.format.text.Printable;

/**
 * Draws diagnostics as a compiler does. The text is for people, and is safe to print: no control character of a file
 * or of its name gets through.
 *
 * <pre>
 * maps/cellar.cub:11:5: error[open-map]: this floor cell is open to the south
 * 10 | 1000001
 * 11 | 10N0001
 *    |     ^
 * 12 | 1111 11
 *    = help: put a wall (1) at line 12, column 5
 * </pre>
 */
public final class Report {
    private static final String BOLD = "1";
    private static final String RED = "1;31";
    private static final String GREEN = "1;32";
    private static final String YELLOW = "1;33";
    private static final String BLUE = "1;34";

    private final StringBuilder out = new StringBuilder();
    private final boolean colored;

    private Report(boolean colored) {
        this.colored = colored;
    }

    /**
     * Draws one diagnostic.
     *
     * @param diagnostic what to draw
     * @return its lines, each ending in LF
     */
    public static String plain(Diagnostic diagnostic) {
        return new Report(false).add(diagnostic).text();
    }

    /**
     * Draws all that is known of a file: its diagnostics, how many more were left out and, if it is valid, the
     * strictest dialect that it passes.
     *
     * @param result what to draw
     * @return its lines, each ending in LF
     */
    public static String plain(Result result) {
        return new Report(false).add(result).text();
    }

    /**
     * Draws what {@link #plain(Result)} does, with ANSI colours for a terminal.
     *
     * @param result what to draw
     * @return its lines, each ending in LF
     */
    public static String colored(Result result) {
        return new Report(true).add(result).text();
    }

    /**
     * Writes a result for scripts. The manual lists the fields.
     *
     * @param result what to write
     * @return one line of ASCII, ending in LF
     */
    public static String json(Result result) {
        return JsonReport.of(result) + "\n";
    }

    /**
     * Writes a result as annotations for GitHub Actions.
     *
     * @param result what to write
     * @return a workflow command for each diagnostic, each ending in LF
     */
    public static String github(Result result) {
        return GitHubReport.of(result);
    }

    /**
     * Writes a SARIF 2.1.0 log, with rules, regions and fixes.
     *
     * @param diagnostics those of any number of files
     * @return one line of ASCII, ending in LF
     */
    public static String sarif(List<Diagnostic> diagnostics) {
        return SarifReport.of(diagnostics) + "\n";
    }

    /**
     * Makes any text safe to print beside a report, by spelling out its invisible characters.
     *
     * @param text a file name, for instance
     * @return the text, with {@code <U+001B>} for an escape character, and so on
     */
    public static String escape(String text) {
        return Printable.escape(text);
    }

    static String headline(Diagnostic diagnostic) {
        return new Report(false).addHeadline(diagnostic).text();
    }

    private String text() {
        return out.toString();
    }

    private Report add(Result result) {
        for (Diagnostic diagnostic : result.diagnostics()) {
            add(diagnostic).out.append('\n');
        }
        String file = paint(BOLD, escape(result.file()) + ":");
        if (result.omittedCount() > 0) {
            out.append(file + " " + result.omittedCount() + " more not shown\n");
        }
        result.strictestDialect()
                .ifPresent(dialect -> out.append(
                        file + " " + paint(GREEN, "valid") + " (strictest dialect: " + dialect.code() + ")\n"));
        return this;
    }

    private Report add(Diagnostic diagnostic) {
        addHeadline(diagnostic).out.append('\n');
        int gutter = Math.max(
                diagnostic.place().map(Report::gutterWidth).orElse(0),
                diagnostic.earlierPlace().map(Report::gutterWidth).orElse(0));
        diagnostic.place().ifPresent(place -> addExcerpt(place.excerpt(), gutter, "^", colorOf(diagnostic)));
        diagnostic.earlierPlace().ifPresent(place -> {
            Position first = place.position();
            addNote(gutter, "note", "the first is at line " + first.line() + ", column " + first.column());
            addExcerpt(place.excerpt(), gutter, "-", BLUE);
        });
        addNote(gutter, "help", diagnostic.help());
        return this;
    }

    private Report addHeadline(Diagnostic diagnostic) {
        String where = diagnostic
                .position()
                .map(at -> ":" + at.line() + ":" + at.column())
                .orElse(":1:1"); // So that an editor's error list can parse a fault of the whole file too.
        String label = diagnostic.severity().code() + "[" + diagnostic.rule().code() + "]";
        out.append(paint(BOLD, escape(diagnostic.file()) + where + ":") + " ");
        out.append(paint(colorOf(diagnostic), label) + ": " + diagnostic.message());
        return this;
    }

    private void addExcerpt(Excerpt excerpt, int gutter, String mark, String markColor) {
        for (Excerpt.Row row : excerpt.rows()) {
            addSourceLine(gutter, Integer.toString(row.number()), row.text());
            if (row.number() == excerpt.markedLine()) {
                String marks = paint(markColor, mark.repeat(excerpt.markLength()));
                addSourceLine(gutter, "", " ".repeat(excerpt.markStart()) + marks);
            }
        }
    }

    private void addSourceLine(int gutter, String number, String text) {
        out.append(paint(BLUE, " ".repeat(gutter - number.length()) + number + " |"));
        out.append(text.isEmpty() ? "\n" : " " + text + "\n");
    }

    private void addNote(int gutter, String label, String text) {
        out.append(" ".repeat(gutter) + " " + paint(BLUE, "=") + " " + paint(BOLD, label) + ": " + text + "\n");
    }

    private static int gutterWidth(Place place) {
        int lastLine = place.excerpt().rows().stream()
                .mapToInt(Excerpt.Row::number)
                .max()
                .orElse(0);
        return Integer.toString(lastLine).length();
    }

    private static String colorOf(Diagnostic diagnostic) {
        return diagnostic.severity() == Severity.ERROR ? RED : YELLOW;
    }

    private String paint(String color, String text) {
        return colored ? "\033[" + color + "m" + text + "\033[0m" : text;
    }
}
