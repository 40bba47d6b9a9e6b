package org.cub3d.format;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.cub3d.format.edit.HeaderEditor;
import org.cub3d.format.edit.RowEditor;
import org.cub3d.format.limits.Heap;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.RowLayout;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.Values;
import org.cub3d.format.verdict.Analysis;
import org.cub3d.format.verdict.Source;
import org.jspecify.annotations.Nullable;

/**
 * The text of a {@code .cub} file, valid or not, that can be edited as a map. An edit returns a new document, and
 * changes only the characters that it must. One that makes the map invalid is allowed, and {@link #result} then says
 * why. Get a document from {@link CubReader#document(String, String)}. It is immutable and thread-safe.
 *
 * <p>Editing cells, rows or columns never renumbers the other rows, even if one becomes blank. Any other edit reads
 * the rows afresh. A text over the size limit has no rows, and editing it or reading its header throws an
 * {@link IllegalStateException}.
 *
 * <pre>{@code
 * CubDocument edited = Cub.reader().document(file).withCell(3, 1, '1').withHeader("F", "90,80,70");
 * Files.writeString(file, edited.text());
 * }</pre>
 *
 * @since 0.4.0
 */
public final class CubDocument {
    /**
     * The text before some cells were set. Putting those cells back gives it again, with its tabs and its short rows.
     */
    private record Before(Set<Square> cells, Rows rows) {
        boolean isRestoredBy(Map<Square, Character> symbols) {
            return cells.equals(symbols.keySet())
                    && cells.stream()
                            .allMatch(cell ->
                                    Objects.equals(symbols.get(cell), RowEditor.symbol(rows, cell.x(), cell.y())));
        }
    }

    private record Reading(Analysis analysis, Result result) {}

    private final CubReader reader;
    private final Source source;
    private final Rows rows;
    private final @Nullable Before before;

    /** Null until it is needed, so that a series of edits is checked only once. */
    private @Nullable Reading reading;

    private @Nullable Syntax syntax;

    private CubDocument(CubReader reader, Source source, Rows rows, @Nullable Before before) {
        this.reader = reader;
        this.source = source;
        this.rows = rows;
        this.before = before;
    }

    static CubDocument of(CubReader reader, Source source, Lines lines) {
        Rows rows = isTooLarge(lines)
                ? null
                : Heap.runOrElse(
                                () -> Optional.ofNullable(
                                        Analysis.syntaxOf(lines).rows()),
                                Optional::<Rows>empty)
                        .orElse(null);
        return new CubDocument(
                reader, source, rows != null ? rows : new Rows(lines, new int[0], new RowLayout()), null);
    }

    private static boolean isTooLarge(Lines lines) {
        return lines.text().length() > Limits.MAX_FILE_BYTES;
    }

    /** {@return the whole text} Save it as UTF-8. */
    public String text() {
        return rows.lines.text();
    }

    /** {@return the result of reading the text} Its textures are opened when this is first called. */
    public Result result() {
        return reading().result();
    }

    private synchronized Reading reading() {
        if (reading == null) {
            Analysis analysis = reader.analyze(source, rows.lines);
            reading = new Reading(analysis, Result.of(analysis));
        }
        return reading;
    }

    /** {@return a picture of the map from above} */
    public Overview overview() {
        return new Overview(reading().analysis(), result());
    }

    /** {@return the number of cells in the longest row, without the spaces at its end} */
    public int width() {
        return rows.width();
    }

    /** {@return the number of rows, which is 0 if the text has none or is over the size limit} */
    public int height() {
        return rows.height();
    }

    /**
     * Returns a cell's character as the file has it, so the spawn is N, S, E or W.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @return the character. It is a space outside the rows and within a tab, and U+FFFD if it does not fit in a
     *     {@code char}
     */
    public char symbol(int x, int y) {
        return RowEditor.symbol(rows, x, y);
    }

    /**
     * Returns where a cell is in the text.
     *
     * @param x the column, starting at 0, which may be past the end of its row
     * @param y the row, starting at 0
     * @return its line and column
     * @throws IndexOutOfBoundsException if x is negative, or there is no such row
     */
    public Position position(int x, int y) {
        requireWithin("x", x, Limits.MAX_FILE_BYTES);
        requireWithin("y", y, height() - 1);
        return rows.span(x, y, 1).start();
    }

    /**
     * Returns the cell at a place in the text, such as a {@linkplain Diagnostic#position diagnostic's}.
     *
     * @param position a line and a column, which may be past the end of the line
     * @return the cell, or an empty result if the line is not a row
     */
    public Optional<Square> square(Position position) {
        int y = position.line() < 1 || position.column() < 1 ? -1 : rows.rowAt(position.line() - 1);
        return y < 0 ? Optional.empty() : Optional.of(new Square(rows.cellAt(y, position), y));
    }

    /**
     * Sets a cell. Beyond the end of a row or below the last one, the map grows. Putting the old character back at once
     * restores the text exactly. Setting a spawn does not remove another: {@link #withCells} can do both.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @param symbol a map character, or a space for void
     * @return the edited document
     * @throws IndexOutOfBoundsException if x or y is negative. Insert a column or a row first
     * @throws IllegalArgumentException if a character cannot be a cell, or the map would be over the size limit
     */
    public CubDocument withCell(int x, int y, char symbol) {
        return withCells(Map.of(new Square(x, y), symbol));
    }

    /**
     * Sets many cells as {@link #withCell} does, in time that does not grow with their number times the size of the
     * text.
     *
     * @param symbols the character for each cell
     * @return the edited document
     * @throws IndexOutOfBoundsException if a coordinate is negative
     * @throws IllegalArgumentException if a character cannot be a cell, or the map would be over the size limit
     */
    public CubDocument withCells(Map<Square, Character> symbols) {
        Map<Square, Character> changed = new HashMap<>();
        long newWidth = width();
        long newHeight = height();
        for (Map.Entry<Square, Character> cell : symbols.entrySet()) {
            Square square = cell.getKey();
            if (square.x() < 0 || square.y() < 0) {
                throw new IndexOutOfBoundsException(
                        "(" + square.x() + ", " + square.y() + ") is before the first row or column. Insert one first");
            }
            if (cell.getValue() != symbol(square.x(), square.y())) {
                changed.put(square, cell.getValue());
                newWidth = Math.max(newWidth, square.x() + 1L);
                newHeight = Math.max(newHeight, square.y() + 1L);
            }
        }
        if (changed.isEmpty()) {
            return this;
        }
        Before now = new Before(changed.keySet(), rows);
        if (before != null && before.isRestoredBy(changed)) {
            return new CubDocument(reader, source, before.rows, now);
        }
        changed.values().forEach(this::requireSymbol);
        return new CubDocument(reader, source, editorFor(newWidth, newHeight).setCells(changed), now);
    }

    /**
     * Inserts a row, and moves those from y onward down.
     *
     * @param y the new row, from 0 to the height
     * @param cells its characters, such as {@code "1".repeat(width())}
     * @return the edited document
     * @throws IndexOutOfBoundsException if y is out of range
     * @throws IllegalArgumentException if a character cannot be a cell, or the map would be over the size limit
     */
    public CubDocument insertRow(int y, String cells) {
        requireWithin("y", y, height());
        cells.chars().forEach(symbol -> requireSymbol((char) symbol));
        return with(editorFor(Math.max(width(), cells.length()), height() + 1L).insertRows(y, List.of(cells)));
    }

    /**
     * Deletes a row. A comment after it stays, on a line of its own.
     *
     * @param y the row, starting at 0
     * @return the edited document
     * @throws IndexOutOfBoundsException if there is no such row
     */
    public CubDocument deleteRow(int y) {
        requireWithin("y", y, height() - 1);
        return with(new RowEditor(rows).deleteRow(y));
    }

    /**
     * Inserts a column, and moves those from x onward to the east.
     *
     * @param x the new column, from 0 to the width
     * @param cells its characters, from north to south. Any further rows get void
     * @return the edited document
     * @throws IndexOutOfBoundsException if x is out of range, or there are more characters than rows
     * @throws IllegalArgumentException if a character cannot be a cell, or the map would be over the size limit
     */
    public CubDocument insertColumn(int x, String cells) {
        requireWithin("x", x, width());
        requireWithin("the number of characters", cells.length(), height());
        cells.chars().forEach(symbol -> requireSymbol((char) symbol));
        return with(editorFor(width() + 1L, height()).insertColumn(x, cells));
    }

    /**
     * Deletes a column.
     *
     * @param x the column, starting at 0
     * @return the edited document
     * @throws IndexOutOfBoundsException if there is no such column
     */
    public CubDocument deleteColumn(int x) {
        requireWithin("x", x, width() - 1);
        return with(new RowEditor(rows).deleteColumn(x));
    }

    /**
     * Returns the value of a header line, as the file has it.
     *
     * @param identifier a word such as {@code NO} or {@code FOG}, but not {@code CELL}
     * @return the value, or an empty result if there is no such line
     * @throws IllegalArgumentException if the word is not an identifier
     */
    public Optional<String> header(String identifier) {
        return new HeaderEditor(syntax()).valueOf(identifierOf(identifier)).map(Span::text);
    }

    /**
     * Sets the value of a header line, or adds the line in the file's own style.
     *
     * @param identifier a word such as {@code NO} or {@code FOG}, but not {@code CELL}
     * @param value the rest of the line, such as {@code 90,80,70}
     * @return the edited document
     * @throws IllegalArgumentException if the word is not an identifier, or the value is empty, has a line break, or
     *     starts or ends with a space
     */
    public CubDocument withHeader(String identifier, String value) {
        if (!Values.isWritableText(value)) {
            throw new IllegalArgumentException(quoted(value) + " is not one line of text, with no space at either end");
        }
        return with(new HeaderEditor(syntax()).set(identifierOf(identifier), value));
    }

    /**
     * Removes a header line, and any that repeat it with the identifier spelt correctly. If there is none, nothing
     * changes.
     *
     * @param identifier a word such as {@code NO} or {@code FOG}, but not {@code CELL}
     * @return the edited document
     * @throws IllegalArgumentException if the word is not an identifier
     */
    public CubDocument withoutHeader(String identifier) {
        return with(new HeaderEditor(syntax()).remove(identifierOf(identifier)));
    }

    /**
     * {@return the kinds that the {@code CELL} lines define, in their order} A line with a mistake is read as far as it
     * can be, and a guess stands in for an unusable look.
     */
    public List<CellKind> legend() {
        return new HeaderEditor(syntax()).kinds();
    }

    /**
     * Sets the {@code CELL} line of a kind's character, or adds one after the others.
     *
     * @param kind the kind
     * @return the edited document
     */
    public CubDocument withKind(CellKind kind) {
        return with(new HeaderEditor(syntax()).define(kind));
    }

    /**
     * Removes a character's {@code CELL} line, if it has one. Its cells stay.
     *
     * @param symbol the character
     * @return the edited document
     */
    public CubDocument withoutKind(char symbol) {
        return with(new HeaderEditor(syntax()).undefine(symbol));
    }

    /**
     * Applies one fix. Take the next from the new document, since the positions of the others may have moved.
     *
     * @param fix the fix of one of the diagnostics of {@link #result}
     * @return the edited document
     * @throws IllegalArgumentException if the fix is not for this text
     */
    public CubDocument apply(Fix fix) {
        if (result().diagnostics().stream()
                .noneMatch(diagnostic -> diagnostic.fix().equals(Optional.of(fix)))) {
            throw new IllegalArgumentException(
                    "the fix " + quoted(fix.title()) + " is not for this text. Take it from this document's result");
        }
        Lines lines = rows.lines;
        return with(lines.with(fix.edits().stream()
                .map(edit -> new Edits.Change(lines.offset(edit.start()), lines.offset(edit.end()), edit.text()))
                .toList()));
    }

    /**
     * Replaces the whole text, as after typing. The name, the folder and the reader's settings stay.
     *
     * @param text any text
     * @return the edited document
     */
    public CubDocument withText(String text) {
        return with(new Lines(text));
    }

    private CubDocument with(Lines lines) {
        return lines.text().equals(text()) ? this : of(reader, source, lines);
    }

    private CubDocument with(Rows changed) {
        return new CubDocument(reader, source, changed, null);
    }

    private synchronized Syntax syntax() {
        requireEditable();
        if (syntax == null) {
            syntax = Analysis.syntaxOf(rows.lines);
        }
        return syntax;
    }

    private void requireEditable() {
        if (isTooLarge(rows.lines)) {
            throw new IllegalStateException("the text is over the size limit, so it has not been read");
        }
    }

    private RowEditor editorFor(long width, long height) {
        requireEditable();
        boolean grows = width > width() || height > height();
        if (grows
                && (Math.max(width, height) > Limits.MAX_FILE_BYTES || !Limits.allowsMap((int) width, (int) height))) {
            throw new IllegalArgumentException("a map of " + width + "x" + height + " cells is over the size limit");
        }
        return new RowEditor(rows);
    }

    private void requireSymbol(char symbol) {
        boolean isVisible = rows.layout.style.isCell(symbol)
                && !Character.isISOControl(symbol)
                && !Character.isSurrogate(symbol)
                && symbol != '\uFFFD';
        if (symbol != ' ' && (symbol == '/' || !isVisible)) {
            throw new IllegalArgumentException(Printable.describe(symbol) + " cannot be a cell"
                    + (symbol == '/' ? ", since two of them start a comment" : " of this map"));
        }
    }

    private static void requireWithin(String name, int value, int last) {
        if (value < 0 || value > last) {
            throw new IndexOutOfBoundsException(
                    name + " is " + value + (last < 0 ? ", but the map is empty" : ", and must be from 0 to " + last));
        }
    }

    private static Identifier identifierOf(String word) {
        Identifier identifier = Identifier.fromWord(word);
        if (identifier == null || identifier == Identifier.CELL) {
            throw new IllegalArgumentException(
                    identifier == null
                            ? quoted(word) + " is not one of " + EnumSet.complementOf(EnumSet.of(Identifier.CELL))
                            : "for a CELL line, use legend, withKind or withoutKind");
        }
        return identifier;
    }

    private static String quoted(String text) {
        return Printable.escape(Printable.quote(text));
    }

    /** {@return the text} */
    @Override
    public String toString() {
        return text();
    }
}
