package org.cub3d.format.verdict;

import java.text.Normalizer;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cub3d.format.check.Document;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.RowStyle;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.value.Values;

/** The part of {@link FixGuard} that protects the map. */
final class RowGuard {
    /**
     * Matches a line that looks drawn: with a letter three times running, letters far apart, or a wall and a letter.
     */
    private static final Pattern DRAWING =
            Pattern.compile("(?=\\w)(?:.*?(\\p{L})\\1\\1|\\p{L}{1,2} .*? {2}|1\\S*\\p{L})");

    private final Document file;
    private final Lines lines;
    private final boolean keepsExtensions;

    /** The rows, and the skipped lines that may be rows too. */
    private final BitSet possibleRows;

    /**
     * True if a skipped line may be a row. No cell is then guessed at, since that could make the line look needless.
     */
    private final boolean isMapInDoubt;

    RowGuard(Document file, boolean keepsExtensions) {
        this.file = file;
        this.lines = file.lines();
        this.keepsExtensions = keepsExtensions;
        this.possibleRows = (BitSet) file.header().ignoredLines.clone();
        ParsedMap map = file.map();
        if (map != null && map.spawn != null) { // Otherwise any line may be the one with the player.
            possibleRows.clear(0, endOfMap(map, 0, -1));
            possibleRows.clear(endOfMap(map, map.grid.height - 1, 1) + 1, lines.count());
            file.header().ignoredLines.stream()
                    .filter(line -> DRAWING.matcher(lines.content(line)).lookingAt()
                            || (isOneSkippedWord(line) && isOneSkippedWord(line + 1)))
                    .forEach(possibleRows::set);
            spreadThroughBlocks(file.header().ignoredLines);
            possibleRows.stream()
                    .filter(line -> Values.hasPathOrColor(lines.content(line)))
                    .forEach(possibleRows::clear);
        }
        this.isMapInDoubt = map != null && map.spawn != null && !possibleRows.isEmpty();
        possibleRows.or(file.kinds().rows);
        possibleRows.or(file.kinds().discarded);
    }

    /**
     * Returns the line of the first or last row, or else the next unknown line if that may be needed or is like a row.
     */
    private int endOfMap(ParsedMap map, int y, int step) {
        int row = map.rows().line(y);
        int next = row + step;
        while (next >= 0 && next < lines.count() && !file.kinds().unknown.get(next)) {
            next += step;
        }
        if (next < 0 || next == lines.count()) {
            return row;
        }
        boolean isOpen =
                IntStream.range(0, map.grid.width).anyMatch(x -> map.outline.walkable.contains(map.grid.index(x, y)));
        BitSet rowStarts = new BitSet();
        file.kinds().rows.stream()
                .map(this::firstCharacter)
                .filter(c -> !Character.isDigit(c))
                .forEach(rowStarts::set);
        boolean startsLikeARow = IntStream.iterate(
                        next, line -> line >= 0 && file.kinds().unknown.get(line), line -> line + step)
                .map(this::firstCharacter)
                .anyMatch(rowStarts::get);
        return isOpen || startsLikeARow ? next : row;
    }

    private boolean isOneSkippedWord(int line) {
        return file.header().ignoredLines.get(line)
                && lines.content(line).length() > 2
                && Values.isOneWord(lines.content(line));
    }

    private int firstCharacter(int line) {
        return lines.text().charAt(lines.contentStart(line));
    }

    /** If one line in a run of skipped lines may be a row, they all may. */
    private void spreadThroughBlocks(BitSet skipped) {
        BitSet block = (BitSet) skipped.clone();
        block.or(file.kinds().comments);
        for (int first = block.nextSetBit(0), end; first >= 0; first = block.nextSetBit(end)) {
            end = block.nextClearBit(first);
            possibleRows.set(first, end, !possibleRows.get(first, end).isEmpty());
        }
        possibleRows.and(skipped);
    }

    boolean keepsCells(Edits.Change change) {
        StringBuilder removed = new StringBuilder();
        boolean isInRow = false;
        for (int line = lines.lineAt(change.from()); line < lines.count() && lines.start(line) <= change.to(); line++) {
            if (possibleRows.get(line)) {
                int end = endOfCells(line);
                int from = Math.max(change.from(), lines.start(line));
                removed.append(lines.text(), from, Math.max(from, Math.min(change.to(), end)));
                isInRow |= change.from() < end && change.to() >= lines.start(line);
            }
        }
        // Whole lines that are inserted above a row are not part of it.
        String written = change.text().substring(change.from() == change.to() ? endOfLastLine(change.text()) : 0);
        if (isInRow && written.contains("//") && !removed.toString().contains("//")) {
            return false;
        }
        String before = cellsIn(removed.toString());
        String after = cellsIn(written);
        if (isMapInDoubt
                && !after.equals(before)
                && after.matches("[01NSEW]+")
                && lines.lineAt(change.from()) >= file.kinds().rows.nextSetBit(0)) {
            return false;
        }
        return before.isEmpty()
                || (after.length() >= before.length() && ownCharacters(after).equals(ownCharacters(before)));
    }

    private static int endOfLastLine(String text) {
        return Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    }

    private int endOfCells(int line) {
        Rows rows = file.rows();
        return rows == null ? lines.contentEnd(line) : rows.layout.endOfCells(lines, line);
    }

    /** Leaves out white space and punctuation, and reads a Unicode variant of a character as that character. */
    private String cellsIn(String text) {
        Rows rows = file.rows();
        RowStyle style = rows == null ? RowStyle.PLAIN : rows.layout.style;
        return keep(Normalizer.normalize(text, Normalizer.Form.NFKC), style::isCell);
    }

    private String ownCharacters(String cells) {
        return keep(cells, c -> !Legend.isMandatory(c) && keepsExtensions);
    }

    private static String keep(String text, IntPredicate test) {
        return text.codePoints()
                .filter(test)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
