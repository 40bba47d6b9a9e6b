package org.cub3d.format.overview;

import static org.cub3d.format.overview.OverviewCanvas.FONT_SIZE;
import static org.cub3d.format.overview.OverviewCanvas.TEXT_COLOR;

import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Result;
import org.cub3d.format.syntax.Rows;

/**
 * Draws the text below the map in an overview: a key to the colours, then the first diagnostics. Sizes are in
 * pixels.
 */
final class FooterPainter {
    static final int MAX_LISTED_DIAGNOSTICS = 8;

    private static final int LINE_HEIGHT = 20;

    /** Enough for a line for each colour, a line for each listed diagnostic, and the line that counts the others. */
    static final int MAX_HEIGHT = (Swatch.values().length + MAX_LISTED_DIAGNOSTICS + 1) * LINE_HEIGHT;

    private static final int SIDE_MARGIN = 20;
    private static final int KEY_COLUMN_WIDTH = 132;
    private static final int SWATCH_SIZE = 12;
    private static final int MESSAGE_X = 40;
    private static final int CHARACTER_WIDTH = 8;
    private static final String ELLIPSIS = "...";

    private final OverviewCanvas canvas;

    /** The y of the middle of the next line. */
    private int nextLineY;

    FooterPainter(OverviewCanvas canvas, int firstLineY) {
        this.canvas = canvas;
        this.nextLineY = firstLineY;
    }

    /** Returns the y at which the picture ends, which is half a line below what has been drawn. */
    int bottom() {
        return nextLineY;
    }

    /** Shows each colour that is on the map, with its meaning. Call this after the map and its markers are drawn. */
    void paintColorKey() {
        List<Swatch> swatches = List.copyOf(canvas.colorKey());
        int columns = (canvas.width() - 2 * SIDE_MARGIN) / KEY_COLUMN_WIDTH;
        for (int first = 0; first < swatches.size(); first += columns) {
            for (int column = 0; column < columns && first + column < swatches.size(); column++) {
                paintKeyEntry(swatches.get(first + column), SIDE_MARGIN + column * KEY_COLUMN_WIDTH);
            }
            nextLineY += LINE_HEIGHT;
        }
    }

    private void paintKeyEntry(Swatch swatch, int x) {
        int half = SWATCH_SIZE / 2;
        canvas.fillRect(x - half, nextLineY - half, SWATCH_SIZE, SWATCH_SIZE, swatch.color());
        write(swatch.label, x + SWATCH_SIZE);
    }

    void paintDiagnostics(Result result, Rows rows) {
        List<Diagnostic> diagnostics = result.diagnostics();
        int listed = Math.min(MAX_LISTED_DIAGNOSTICS, diagnostics.size());
        for (int i = 0; i < listed; i++) {
            canvas.paintBadge(i + 1, SIDE_MARGIN, nextLineY, Swatch.of(diagnostics.get(i)));
            write(shortenToFit(describe(diagnostics.get(i), rows)), MESSAGE_X);
            nextLineY += LINE_HEIGHT;
        }
        int unlisted = diagnostics.size() - listed + result.omittedCount();
        if (unlisted > 0) {
            write("and " + unlisted + " more", MESSAGE_X);
            nextLineY += LINE_HEIGHT;
        }
    }

    private static String describe(Diagnostic diagnostic, Rows rows) {
        String place = diagnostic
                .position()
                .map(at -> describeLine(at.line(), rows) + ", ")
                .orElse("");
        return place + diagnostic.rule().code() + ": " + diagnostic.message();
    }

    /** Names a row both by its y, as the ruler does, and by its line in the file. */
    private static String describeLine(int line, Rows rows) {
        return IntStream.range(0, rows.height())
                .filter(y -> rows.line(y) + 1 == line)
                .mapToObj(y -> "line " + line + " (y=" + y + ")")
                .findFirst()
                .orElse("line " + line);
    }

    private String shortenToFit(String text) {
        int maxLength = (canvas.width() - MESSAGE_X - SIDE_MARGIN) / CHARACTER_WIDTH;
        return text.length() <= maxLength ? text : text.substring(0, maxLength - ELLIPSIS.length()) + ELLIPSIS;
    }

    private void write(String text, int x) {
        canvas.write(text, x, nextLineY, Lettering.LEFT, FONT_SIZE, TEXT_COLOR);
    }
}
