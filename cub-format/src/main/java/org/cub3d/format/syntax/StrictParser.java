package org.cub3d.format.syntax;

import java.util.Optional;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.option.OptionSyntax;
import org.cub3d.format.text.Lines;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.FogValue;
import org.cub3d.format.value.Values;

/**
 * Parses a well-formed {@code .cub} file. Read it beside {@code docs/format.md}.
 *
 * <pre>
 * file    = header map
 * header  = { entry | comment | blank line }
 * entry   = identifier, spaces, value
 * map     = row { row | comment } { comment | blank line }
 * row     = cells [ spaces comment ]
 * comment = "//" and the rest of the line
 * </pre>
 *
 * <p>A file is well formed if it follows this grammar, its header is complete and valid, and its map is closed and has
 * one player. This parser never guesses and reports nothing. It gives up on any other file, and also on the rare valid
 * file in which a line could be either an entry or a row. The {@code recovery} package then starts again, and works out
 * what the author meant. The rules run in both cases, and it is they that decide whether the extensions are allowed.
 */
public final class StrictParser {
    private final Lines lines;
    private final LineKinds kinds = new LineKinds();
    private final Header header = new Header();
    private final RowLayout layout = new RowLayout();

    /** The next line to read. */
    private int line;

    private StrictParser(Lines lines) {
        this.lines = lines;
    }

    /** Returns the parsed file, or an empty result if the text is not well formed. */
    public static Optional<Syntax> parse(Lines lines) {
        StrictParser parser = new StrictParser(lines);
        return parser.readHeader() && parser.isHeaderValid() ? parser.readMap() : Optional.empty();
    }

    /** Reads entries up to the first line that does not start with an identifier. Returns false at a bad entry. */
    private boolean readHeader() {
        for (; skipBlankLinesAndComments(); line++) {
            Entry entry = Entry.parse(lines, line);
            if (entry == null) {
                break;
            }
            kinds.identifiers.set(line);
            boolean isNew =
                    entry.identifier() == Identifier.CELL ? header.add(CellLine.parse(entry)) : header.add(entry);
            if (!isNew || !hasValidValue(entry)) {
                return false;
            }
        }
        return true;
    }

    public static boolean hasValidValue(Entry entry) {
        String value = entry.value().text();
        return switch (entry.identifier()) {
            case NO, SO, WE, EA, DO, S, TITLE, GOAL -> !value.isEmpty();
            case F, C, SKY -> ColorValue.parse(value).isPresent() || entry.hasPath() || entry.isSkyCeiling();
            case LIGHT -> ColorValue.parse(value).isPresent();
            case HEIGHT -> OptionSyntax.WALL_HEIGHT.parse().apply(value).isPresent();
            case R -> Values.parseSize(value).isPresent();
            case FOG -> FogValue.split(entry.value()).isValid();
            case CELL -> true; // It may refer to a later CELL line, so isHeaderValid checks it.
        };
    }

    private boolean isHeaderValid() {
        header.checkReferences();
        Legend legend = header.legend();
        return header.missing().isEmpty()
                && header.cellLines().stream().allMatch(cellLine -> cellLine.mistake() == null)
                && kinds.identifiers.stream().noneMatch(entryLine -> couldBeRow(entryLine, legend));
    }

    /** A line such as {@code R 11 11} is ambiguous if the legend makes R a wall, and choosing would be a guess. */
    private boolean couldBeRow(int entryLine, Legend legend) {
        String beforeComment = lines.content(entryLine).split("//", 2)[0];
        return beforeComment.chars().allMatch(c -> c == '\t' || legend.cell(c) != null);
    }

    /** Reads the rest of the file as the map. */
    private Optional<Syntax> readMap() {
        for (; skipBlankLinesAndComments(); line++) {
            kinds.rows.set(line);
            findCommentAfterRow();
        }
        if (kinds.rows.isEmpty()) {
            return Optional.empty();
        }
        Rows rows = new Rows(lines, kinds, layout);
        if (rows.hasBlankLines() || rows.hasTabs() || !Limits.allowsMap(rows.width(), rows.height())) {
            return Optional.empty();
        }
        RawMap raw = RawMap.read(rows, header.legend());
        if (raw.players.size() != 1
                || !raw.extraCharacters().stream().allMatch(character -> header.defines(character.code))) {
            return Optional.empty();
        }
        ParsedMap map = raw.toParsedMap(raw.grid);
        return map.outline.isClosed() ? Optional.of(new Syntax(lines, kinds, header, rows, map)) : Optional.empty();
    }

    private void findCommentAfterRow() {
        String row = lines.content(line);
        int slashes = row.indexOf("//");
        if (slashes > 0 && Values.isBlank(row.charAt(slashes - 1))) {
            layout.addComment(line, lines.contentStart(line) + slashes);
        }
    }

    /** Moves to the next line that has content. Returns false at the end of the file. */
    private boolean skipBlankLinesAndComments() {
        for (; line < lines.count(); line++) {
            if (LineKinds.isComment(lines, line)) {
                kinds.comments.set(line);
            } else if (!lines.isBlank(line)) {
                return true;
            }
        }
        return false;
    }
}
