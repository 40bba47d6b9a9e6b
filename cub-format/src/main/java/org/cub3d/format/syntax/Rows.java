package org.cub3d.format.syntax;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

/** The shape of the map's text: which line is row y, and which character of it is cell x. */
public final class Rows {
    /** How cells are set out in every row. */
    public enum Style {
        PLAIN,
        /** {@code 1 0 0 1} */
        SPACED,
        /** {@code "1001",} */
        QUOTED,
        /** {@code 1,0,0,1} */
        COMMAS
    }

    /** Blank lines between two rows. The end is exclusive, and comments may be among them. */
    public record Gap(int firstLine, int endLine) {}

    /** Told of each cell of a row, and of each character that takes no room. */
    interface CellVisitor {
        void visit(int x, int offset, int codePoint);
    }

    private static final int TAB_STOP = 4;
    private static final String PUNCTUATION = "{}[]\"'; \t";
    private static final Pattern OTHER_COMMENT = Pattern.compile("(?<=[ \t])(?:(?:#|;|--)[ \t]*+\\p{L}{2}|/\\*)");

    public final Lines lines;
    public final Style style;

    /** Whether a blank line follows every row but the last. Then they are not rows of void. */
    public final boolean doubleSpaced;

    /** The first line of each gap. */
    public final BitSet gaps = new BitSet();

    /** Rows with a tab among their cells. */
    public final BitSet tabbed = new BitSet();

    /** Where each comment after a row starts, by row. */
    public final Map<Integer, Integer> comments = new LinkedHashMap<>();

    private final LineKinds kinds;
    private final int[] lineOfRow;
    private final Map<Integer, int[]> offsetsOfRow = new HashMap<>();

    /** Rows in which cell x is not simply character x. */
    private final BitSet irregular = new BitSet();

    private int height;
    private int width;

    /** There is at least one row. */
    public Rows(Lines lines, LineKinds kinds) {
        this(lines, kinds, false);
    }

    /** Rows that a program wrote, so that there is nothing to guess. */
    public static Rows ofPlain(Lines lines) {
        return new Rows(lines, new LineKinds(lines, new RowShape(lines)), true);
    }

    private Rows(Lines lines, LineKinds kinds, boolean isPlain) {
        this.lines = lines;
        this.kinds = kinds;
        BitSet rows = kinds.rows;
        int first = rows.nextSetBit(0);
        this.lineOfRow = new int[rows.length() - first];
        this.doubleSpaced = !isPlain
                && rows.cardinality() >= 3
                && rows.stream().skip(1).allMatch(line -> lines.isBlank(line - 1) && rows.get(line - 2));
        for (int line = first, previous = first - 1; line >= 0; previous = line, line = rows.nextSetBit(line + 1)) {
            addGap(previous + 1, line);
            lineOfRow[height++] = line;
        }
        findComments();
        this.style = isPlain ? Style.PLAIN : findStyle();
        for (int y = 0; y < height; y++) {
            measure(y);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int line(int y) {
        return lineOfRow[y];
    }

    /** Whether a row is a blank line. */
    public boolean isGap(int y) {
        return y >= 0 && y < height && !gaps.isEmpty() && !kinds.rows.get(line(y));
    }

    public Gap gapAt(int firstLine) {
        return new Gap(firstLine, kinds.rows.nextSetBit(firstLine));
    }

    public int start(int y) {
        return lines.start(line(y));
    }

    /** Where a row's cells end, before any blanks and comment. */
    public int end(int y) {
        Integer comment = comments.isEmpty() ? null : comments.get(y);
        int end = comment == null ? lines.end(line(y)) : comment;
        while (end > start(y)
                && (lines.text().charAt(end - 1) == ' ' || lines.text().charAt(end - 1) == '\t')) {
            end--;
        }
        return end;
    }

    public boolean isRegular(int y) {
        return style == Style.PLAIN && !irregular.get(y);
    }

    /** How many cells a row has. */
    public int length(int y) {
        return isRegular(y) ? end(y) - start(y) : offsets(y).length;
    }

    /** Points at some cells of a row. The first may lie past the end of the line. */
    public Span span(int x, int y, int cells) {
        int length = length(y);
        if (x >= length) {
            return new Span(lines, end(y), end(y), style == Style.SPACED ? 2 * (x - length) + 1 : x - length, true);
        }
        return new Span(lines, offset(x, y), lines.after(offset(Math.min(length, x + cells) - 1, y)), 0, true);
    }

    /** A row with one character for each cell, and no others. */
    public String plainText(int y) {
        StringBuilder text = new StringBuilder();
        walk(y, (x, offset, codePoint) -> text.appendCodePoint(codePoint));
        return text.toString().stripTrailing();
    }

    private int offset(int x, int y) {
        return isRegular(y) ? start(y) + x : offsets(y)[x];
    }

    private int[] offsets(int y) {
        return offsetsOfRow.computeIfAbsent(y, row -> {
            IntStream.Builder offsets = IntStream.builder();
            walk(row, (x, offset, codePoint) -> {
                if (!takesNoRoom(codePoint)) {
                    offsets.add(offset);
                }
            });
            return offsets.build().toArray();
        });
    }

    public static boolean takesNoRoom(int codePoint) {
        return codePoint > '~' && Character.getType(codePoint) == Character.FORMAT;
    }

    /** Visits a row's cells in any style, and returns how many there are. */
    int walk(int y, CellVisitor visitor) {
        String text = lines.text();
        int start = start(y);
        int end = end(y);
        if (style == Style.COMMAS) {
            return walkFields(start, end, visitor);
        }
        if (style == Style.QUOTED) {
            int opening = start;
            while (opening < end && text.charAt(opening) != '"' && text.charAt(opening) != '\'') {
                opening++;
            }
            start = opening < end ? opening + 1 : start;
            while (end > start && (text.charAt(end - 1) == ',' || PUNCTUATION.indexOf(text.charAt(end - 1)) >= 0)) {
                end--;
            }
        }
        int x = 0;
        int stride = style == Style.SPACED ? 2 : 1;
        for (int at = start + (lines.skipBlanks(start, end) - start) % stride;
                at < end;
                at = lines.after(at) + stride - 1) {
            int codePoint = text.codePointAt(at);
            int cells = codePoint == '\t' ? TAB_STOP - x % TAB_STOP : 1;
            for (int i = 0; i < cells; i++) {
                visitor.visit(x, at, codePoint == '\t' ? ' ' : codePoint);
                x += takesNoRoom(codePoint) ? 0 : 1;
            }
        }
        return x;
    }

    /** An empty field is void, as a spreadsheet's empty cell is. */
    private int walkFields(int start, int end, CellVisitor visitor) {
        int x = 0;
        int emptyFields = -1;
        for (int at = start; at < end; at = lines.after(at)) {
            int codePoint = lines.text().codePointAt(at);
            if (codePoint == ',') {
                emptyFields += x == 0 && emptyFields < 0 ? 2 : 1;
            } else if (PUNCTUATION.indexOf(codePoint) < 0) {
                for (; emptyFields > 0; emptyFields--) {
                    visitor.visit(x++, at, ' ');
                }
                visitor.visit(x, at, codePoint);
                x += takesNoRoom(codePoint) ? 0 : 1;
                emptyFields = -1;
            }
        }
        return x;
    }

    private void addGap(int from, int to) {
        int firstBlank = -1;
        for (int line = from; line < to; line++) {
            if (!kinds.isSkipped(line) && !lines.isBlank(line)) {
                return; // The stray line has its own diagnostic.
            }
            firstBlank = firstBlank < 0 && !kinds.isSkipped(line) ? line : firstBlank;
        }
        if (firstBlank >= 0) {
            gaps.set(firstBlank);
        }
        for (int line = from; line < to && !doubleSpaced; line++) {
            if (!kinds.isSkipped(line)) {
                lineOfRow[height++] = line;
            }
        }
    }

    /** Each search goes on from where the last one ended, so a map with no comments is scanned once. */
    private void findComments() {
        String text = lines.text();
        char[] marks = "/#;-"
                .chars()
                .filter(mark -> !kinds.isCell((char) mark))
                .mapToObj(Character::toString)
                .collect(Collectors.joining())
                .toCharArray();
        int[] next = new int[marks.length];
        Arrays.fill(next, -1);
        for (int y = 0; y < height; y++) {
            int start = start(y);
            int end = lines.end(line(y));
            int first = end;
            for (int i = 0; i < marks.length; i++) {
                next[i] = next[i] < start ? text.indexOf(marks[i], start) & Integer.MAX_VALUE : next[i];
                first = Math.min(first, next[i]);
            }
            if (first < end) {
                String row = text.substring(start, end);
                Matcher misspelt = OTHER_COMMENT.matcher(row);
                if (row.contains("//")) {
                    comments.put(y, start + row.indexOf("//"));
                } else if (misspelt.find() && misspelt.start() == first - start && !row.endsWith("#")) {
                    comments.put(y, first);
                }
            }
        }
    }

    private Style findStyle() {
        String first = lines.text().substring(start(0), end(0));
        if (!kinds.isCell(',') && !kinds.isCell('"') && !kinds.isCell('\'') && RowShape.isPunctuated(first.strip())) {
            return RowShape.isQuoted(first.strip()) ? Style.QUOTED : Style.COMMAS;
        }
        return allAreSpaced() ? Style.SPACED : Style.PLAIN;
    }

    /** True when every cell of every row is in an even column, or every one is in an odd column. */
    private boolean allAreSpaced() {
        int parity = -1;
        int cells = 0;
        for (int y = 0; y < height; y++) {
            int start = start(y);
            int end = end(y);
            for (int at = lines.skipBlanks(start, end); at < end; at = lines.skipBlanks(at + 1, end)) {
                if (parity >= 0 && parity != (at - start) % 2) {
                    return false;
                }
                parity = (at - start) % 2;
                cells++;
            }
            if (!isGap(y) && lines.firstTab(line(y)) >= 0) {
                return false;
            }
        }
        return cells > kinds.rows.cardinality();
    }

    private void measure(int y) {
        int start = start(y);
        int end = end(y);
        int tab = lines.firstTab(line(y));
        if (tab >= 0 && tab < end && style == Style.PLAIN) {
            tabbed.set(y);
        }
        if (tabbed.get(y) || lines.hasNonAscii(start, end)) {
            irregular.set(y);
        }
        width = Math.max(width, isRegular(y) ? end - start : walk(y, (x, offset, codePoint) -> {}));
    }

    public Span firstRow() {
        return new Span(lines, lines.indented(line(0)), end(0), 0, true);
    }

    /** Rewrites every row in the plain style. */
    public void makePlain(Edits edits) {
        for (int y = 0; y < height; y++) {
            if (!isGap(y)) {
                edits.replace(start(y), end(y), plainText(y));
            }
        }
    }

    /** The row that a line is, or -1. */
    public int rowAt(int line) {
        return Math.max(-1, Arrays.binarySearch(lineOfRow, 0, height, line));
    }

    /** The first cell of a row at or after an offset. */
    public int cellAt(int y, int offset) {
        if (isRegular(y)) {
            return offset - start(y);
        }
        int[] offsets = offsets(y);
        return (int) Arrays.stream(offsets).filter(at -> at < offset).count();
    }
}
