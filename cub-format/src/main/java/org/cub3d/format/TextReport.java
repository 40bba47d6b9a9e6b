package org.cub3d.format;

import java.util.Optional;
import org.cub3d.format.Diagnostic.Place;
import org.cub3d.format.text.Excerpt;
import org.cub3d.format.text.Printable;

/**
 * Builds the compiler-style text that {@link Report} returns. It is not in the {@code report} package with the other
 * formats because it needs a diagnostic's source lines, which are not public.
 */
final class TextReport {
    // ANSI codes for text styles. The colours are bold too.
    private static final String BOLD = "1";
    private static final String RED = "1;31";
    private static final String GREEN = "1;32";
    private static final String YELLOW = "1;33";
    private static final String BLUE = "1;34";

    private final StringBuilder out = new StringBuilder();
    private final boolean usesColor;

    private TextReport(boolean usesColor) {
        this.usesColor = usesColor;
    }

    static TextReport plain() {
        return new TextReport(false);
    }

    static TextReport colored() {
        return new TextReport(true);
    }

    TextReport addResult(Result result) {
        for (Diagnostic diagnostic : result.diagnostics()) {
            addDiagnostic(diagnostic);
            out.append('\n');
        }
        String file = styled(BOLD, Printable.escape(result.file()) + ":");
        if (result.omittedCount() > 0) {
            addLine(file + " " + result.omittedCount() + " more not shown");
        }
        Optional<String> dialect = result.strictestDialect().map(Dialect::code);
        if (dialect.isPresent()) {
            addLine(file + " " + styled(GREEN, "valid") + " (strictest dialect: " + dialect.get() + ")");
        }
        return this;
    }

    TextReport addDiagnostic(Diagnostic diagnostic) {
        addHeadline(diagnostic);
        out.append('\n');
        // The gutter is the column of line numbers to the left of the source lines.
        int gutterWidth = Math.max(
                diagnostic.place().map(TextReport::lineNumberWidth).orElse(0),
                diagnostic.earlierPlace().map(TextReport::lineNumberWidth).orElse(0));
        diagnostic.place().ifPresent(place -> addExcerpt(gutterWidth, place.excerpt(), "^", colorOf(diagnostic)));
        diagnostic.earlierPlace().ifPresent(place -> {
            Position first = place.position();
            addNote(gutterWidth, "note", "the first is at line " + first.line() + ", column " + first.column());
            addExcerpt(gutterWidth, place.excerpt(), "-", BLUE);
        });
        addNote(gutterWidth, "help", diagnostic.help());
        return this;
    }

    /** Adds {@code file:line:column: severity[rule]: message}, with no line ending. */
    TextReport addHeadline(Diagnostic diagnostic) {
        // A problem with the whole file is shown at 1:1, because editors need a position to parse the line.
        Position position = diagnostic.position().orElse(new Position(1, 1));
        String location = Printable.escape(diagnostic.file()) + ":" + position.line() + ":" + position.column() + ":";
        String label = diagnostic.severity().code() + "[" + diagnostic.rule().code() + "]";
        out.append(styled(BOLD, location) + " " + styled(colorOf(diagnostic), label) + ": " + diagnostic.message());
        return this;
    }

    private void addExcerpt(int gutterWidth, Excerpt excerpt, String mark, String markColor) {
        for (Excerpt.Row row : excerpt.rows()) {
            addSourceLine(gutterWidth, Integer.toString(row.number()), row.text());
            if (row.number() == excerpt.markedLine()) {
                String underline = styled(markColor, mark.repeat(excerpt.markLength()));
                addSourceLine(gutterWidth, "", " ".repeat(excerpt.markStart()) + underline);
            }
        }
    }

    private void addSourceLine(int gutterWidth, String lineNumber, String text) {
        String gutter = styled(BLUE, " ".repeat(gutterWidth - lineNumber.length()) + lineNumber + " |");
        addLine(text.isEmpty() ? gutter : gutter + " " + text);
    }

    private void addNote(int gutterWidth, String label, String text) {
        addLine(" ".repeat(gutterWidth) + " " + styled(BLUE, "=") + " " + styled(BOLD, label) + ": " + text);
    }

    private void addLine(String line) {
        out.append(line).append('\n');
    }

    private static int lineNumberWidth(Place place) {
        int lastLine = place.excerpt().rows().stream()
                .mapToInt(Excerpt.Row::number)
                .max()
                .orElse(0);
        return Integer.toString(lastLine).length();
    }

    private static String colorOf(Diagnostic diagnostic) {
        return diagnostic.severity() == Severity.ERROR ? RED : YELLOW;
    }

    private String styled(String style, String text) {
        return usesColor ? "\033[" + style + "m" + text + "\033[0m" : text;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
