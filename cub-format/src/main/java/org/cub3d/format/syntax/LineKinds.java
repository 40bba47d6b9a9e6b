package org.cub3d.format.syntax;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.text.Lines;

/**
 * Which lines are identifiers, map rows, comments, or none of these. It is the same in every dialect. In a valid file
 * there is no doubt; the guesses of {@link RowShape} only choose the best reading of a line that is wrong either way.
 */
public final class LineKinds {
    public final BitSet identifiers = new BitSet();
    public final BitSet rows = new BitSet();
    public final BitSet comments = new BitSet();
    public final BitSet unknown = new BitSet();

    /** The brackets of a program's array, on lines of their own round its rows. */
    public final BitSet brackets = new BitSet();

    public final List<Conflict> conflicts;

    private final Lines lines;
    private final RowShape shape;
    private final BitSet unread = new BitSet();
    private final Set<Identifier> given = EnumSet.noneOf(Identifier.class);

    public LineKinds(Lines lines) {
        this.lines = lines;
        this.shape = new RowShape(lines);
        this.conflicts = shape.isCell('<') ? List.of() : Conflict.allIn(lines);
        for (Conflict conflict : conflicts) {
            unread.set(conflict.opening());
            unread.set(conflict.endOfOurs(), conflict.closing() + 1);
        }
        boolean belowRow = false;
        for (int line = unread.nextClearBit(0); line < lines.count(); line = unread.nextClearBit(line + 1)) {
            if (lines.isBlank(line)) {
                belowRow = false;
            } else if (lines.text().startsWith("//", lines.indented(line))) {
                comments.set(line);
            } else {
                kindOf(line, belowRow).set(line);
                belowRow = belowRow ? rows.get(line) || identifiers.get(line) : rows.get(line) && !isLoneLetter(line);
            }
        }
        if (rows.stream().noneMatch(this::startsWithDigit)) {
            findSketchedRows();
        }
        if (rows.stream()
                .noneMatch(row -> startsWithDigit(row) && lines.content(row).indexOf('#') < 0)) {
            findFlawedSketch();
        }
        dropLoneLetter();
        findOuterRows();
    }

    /** A lone {@code W} or {@code E} in the header is half of an identifier, and not the start of the map. */
    private boolean isLoneLetter(int line) {
        return lines.end(line) - lines.indented(line) < 4 && lines.content(line).matches("[NWE]");
    }

    private void dropLoneLetter() {
        int first = rows.nextSetBit(0);
        if (first >= 0
                && rows.nextSetBit(first + 1) > first + 1
                && isLoneLetter(first)
                && identifiers.nextSetBit(first) >= 0) {
            rows.clear(first);
            unknown.set(first);
        }
    }

    /** For the text of a map alone, in which every line that is not blank is known to be a row. */
    LineKinds(Lines lines, RowShape shape) {
        this.lines = lines;
        this.shape = shape;
        this.conflicts = List.of();
        IntStream.range(0, lines.count()).filter(line -> !lines.isBlank(line)).forEach(rows::set);
    }

    public boolean isEmpty() {
        return identifiers.isEmpty() && rows.isEmpty() && unknown.isEmpty() && conflicts.isEmpty();
    }

    /** The line above which a new header line belongs: after the last one, and before the map. */
    public int endOfHeader() {
        int firstRow = rows.isEmpty() ? lines.count() : rows.nextSetBit(0);
        int end = identifiers.previousSetBit(firstRow) + 1;
        return unknown.get(end) ? end + 1 : end; // It may be the value of that last one.
    }

    /** Whether a line is passed over as if it were not there. */
    boolean isSkipped(int line) {
        return comments.get(line) || unread.get(line);
    }

    boolean isCell(char symbol) {
        return shape.isCell(symbol);
    }

    private BitSet kindOf(int line, boolean belowRow) {
        if (!shape.isCell('`') && lines.text().startsWith("```", lines.indented(line))) {
            return unknown; // Markdown's fence, copied along with the map.
        }
        boolean startsWithDigit = startsWithDigit(line);
        if (belowRow && startsWithDigit) {
            return rows;
        }
        Entry entry = Entry.on(lines, line);
        String content = RowShape.withoutComment(lines.content(line));
        if (entry != null && !isRowAfterAll(entry, content, belowRow)) {
            given.add(entry.identifier());
            return identifiers;
        }
        boolean aboveRow = line + 1 < lines.count() && startsWithDigit(line + 1);
        if (RowShape.isPunctuated(content)) {
            return belowRow
                            || (line + 1 < lines.count()
                                    && RowShape.isPunctuated(RowShape.withoutComment(lines.content(line + 1))))
                            || shape.hasOnlyCells(content)
                    ? rows
                    : unknown;
        }
        return entry != null || shape.isRow(content, startsWithDigit, belowRow, aboveRow) ? rows : unknown;
    }

    /** Identifiers can be spelled with cells: {@code S 1 1} is a row, and so is {@code F CC} when both are walls. */
    private boolean isRowAfterAll(Entry entry, String content, boolean belowRow) {
        if (!shape.hasOnlyCells(content)) {
            return false;
        }
        boolean hasComment =
                content.length() < entry.value().to() - entry.word().from();
        if (belowRow || (!hasComment && !entry.value().isEmpty() && RowShape.hasOnlyBasicCells(content))) {
            return true;
        }
        // Only a map's first row is left, and that is all walls, so it has no N, S or E.
        Identifier identifier = entry.identifier();
        if (!shape.hasLegend() || content.chars().anyMatch(c -> Legend.PLAYERS.indexOf(c) >= 0)) {
            return false;
        }
        if (given.contains(identifier) || identifier.takesColor()) {
            return given.contains(identifier);
        }
        int next = entry.line() + 1;
        while (next < lines.count() && lines.content(next).startsWith("//")) {
            next++;
        }
        boolean startsBlock = entry.line() > 0 && lines.isBlank(entry.line() - 1);
        return given.containsAll(Identifier.REQUIRED)
                && next < lines.count()
                && !lines.isBlank(next)
                && !lines.content(next).startsWith("CELL ")
                && shape.hasOnlyCells(RowShape.withoutComment(lines.content(next)))
                && (startsBlock || !identifier.suits(entry.value().text()));
    }

    private boolean startsWithDigit(int line) {
        int start = lines.indented(line);
        return start < lines.end(line)
                && lines.text().charAt(start) >= '0'
                && lines.text().charAt(start) <= '9';
    }

    /** A map with some other character for its walls: a line of just that, and lines that start and end with it. */
    private void findSketchedRows() {
        int line = 0;
        while (line < lines.count()) {
            String top = unknown.get(line) || rows.get(line) ? lines.content(line) : "";
            int end = line + 1;
            if (RowShape.isOneCharacterRepeated(top)) {
                String wall = Character.toString(top.codePointAt(0));
                while (end < lines.count()
                        && (lines.content(end).startsWith(wall)
                                || lines.content(end).endsWith(wall))) {
                    end++;
                }
            }
            if (end - line >= 3
                    && IntStream.range(line, end)
                            .allMatch(row ->
                                    (unknown.get(row) || rows.get(row)) && !RowShape.isProse(lines.content(row)))) {
                unknown.clear(line, end);
                rows.set(line, end);
            }
            line = end;
        }
    }

    /** A map of {@code #} and {@code .} with a hole, a blank line or a stray digit, which must not pass for comments. */
    private void findFlawedSketch() {
        int floor = IntStream.range(0, lines.count())
                .filter(line -> isDrawnWithHashes(line) && lines.content(line).matches(".*[.NSEW].*"))
                .findFirst()
                .orElse(lines.count());
        int first = floor;
        while (isDrawnWithHashes(first - 1)) {
            first--;
        }
        int[] drawn = IntStream.range(first, lines.count())
                .filter(line -> !lines.isBlank(line))
                .takeWhile(this::isDrawnWithHashes)
                .toArray();
        if (floor < lines.count() && drawn.length >= 3) {
            for (int line : drawn) {
                unknown.clear(line);
                rows.set(line);
            }
        }
    }

    private boolean isDrawnWithHashes(int line) {
        return line >= 0 && (unknown.get(line) || rows.get(line)) && RowShape.isDrawnWithHashes(lines.content(line));
    }

    /** Takes in the lines that the map needs above it to be closed, and the brackets round an array. */
    private void findOuterRows() {
        int first = rows.nextSetBit(0);
        while (first > 0 && unknown.get(first - 1) && RowShape.covers(lines, first - 1, first)) {
            unknown.clear(--first);
            rows.set(first);
        }
        if (first >= 0
                && RowShape.isPunctuated(RowShape.withoutComment(lines.content(first)))
                && !shape.isCell(',')
                && !shape.isCell('"')) {
            for (int line : new int[] {first - 1, rows.length() - 1, rows.length()}) {
                if (line >= 0
                        && line < lines.count()
                        && !isSkipped(line)
                        && !identifiers.get(line)
                        && RowShape.isBracket(lines.content(line))) {
                    brackets.set(line);
                    rows.clear(line);
                    unknown.clear(line);
                }
            }
        }
    }
}
