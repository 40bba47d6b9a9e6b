package org.cub3d.format.syntax;

import org.cub3d.format.text.Lines;

/** Which characters of a row's text are its cells. A well-formed map is {@link #PLAIN}. */
public enum RowStyle {
    /** {@code 1001} */
    PLAIN,
    /** {@code 1 0 0 1} */
    SPACED,
    /** {@code "1001",} */
    QUOTED,
    /** {@code 1,0,0,1} */
    COMMAS;

    /** Receives each cell of a row. It also receives each zero-width character, with the x of the cell after it. */
    public interface CellVisitor {
        void visit(int x, int offset, int codePoint);
    }

    private static final int TAB_WIDTH = 4;
    private static final String ARRAY_PUNCTUATION = ",{}[]\"'; \t";

    /** Returns whether a character is a Unicode format character, such as a zero-width space. */
    public static boolean isZeroWidth(int codePoint) {
        return codePoint > '~' && Character.getType(codePoint) == Character.FORMAT;
    }

    /** Returns whether a character of a row in this style is a cell that can be seen. */
    public boolean isCell(int codePoint) {
        boolean isPunctuation = (this == QUOTED || this == COMMAS) && ARRAY_PUNCTUATION.indexOf(codePoint) >= 0;
        return !isPunctuation && !isZeroWidth(codePoint) && " \t\r\n".indexOf(codePoint) < 0;
    }

    /** Visits the cells of the row between two offsets, and returns how many there are. */
    int forEachCell(Lines lines, int start, int end, CellVisitor visitor) {
        return switch (this) {
            case PLAIN -> visitCharacters(lines, start, end, 0, visitor);
            // The cells are all in even columns or all in odd ones.
            case SPACED -> visitCharacters(lines, start + (lines.skipBlanks(start, end) - start) % 2, end, 1, visitor);
            case QUOTED -> visitBetweenQuotes(lines, start, end, visitor);
            case COMMAS -> visitFields(lines, start, end, visitor);
        };
    }

    /** A tab becomes spaces up to the next tab stop. {@code skipped} characters separate each cell from the next. */
    private static int visitCharacters(Lines lines, int start, int end, int skipped, CellVisitor visitor) {
        int x = 0;
        for (int offset = start; offset < end; offset = lines.after(offset) + skipped) {
            int codePoint = lines.text().codePointAt(offset);
            if (codePoint == '\t') {
                do {
                    visitor.visit(x++, offset, ' ');
                } while (x % TAB_WIDTH != 0);
            } else {
                visitor.visit(x, offset, codePoint);
                x += isZeroWidth(codePoint) ? 0 : 1;
            }
        }
        return x;
    }

    private static int visitBetweenQuotes(Lines lines, int start, int end, CellVisitor visitor) {
        String text = lines.text();
        int openingQuote = start;
        while (openingQuote < end && text.charAt(openingQuote) != '"' && text.charAt(openingQuote) != '\'') {
            openingQuote++;
        }
        int from = openingQuote < end ? openingQuote + 1 : start;
        int to = end;
        while (to > from && ARRAY_PUNCTUATION.indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        return visitCharacters(lines, from, to, 0, visitor);
    }

    /** An empty field is void, like an empty cell in a spreadsheet. */
    private static int visitFields(Lines lines, int start, int end, CellVisitor visitor) {
        int x = 0;
        int commas = 0;
        for (int offset = start; offset < end; offset = lines.after(offset)) {
            int codePoint = lines.text().codePointAt(offset);
            if (codePoint == ',') {
                commas++;
            } else if (ARRAY_PUNCTUATION.indexOf(codePoint) < 0) {
                // Between two cells, the first comma only ends the previous field.
                for (int emptyFields = x == 0 ? commas : commas - 1; emptyFields > 0; emptyFields--) {
                    visitor.visit(x++, offset, ' ');
                }
                visitor.visit(x, offset, codePoint);
                x += isZeroWidth(codePoint) ? 0 : 1;
                commas = 0;
            }
        }
        return x;
    }
}
