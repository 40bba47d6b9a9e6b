package org.cub3d.format.syntax;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/** The characters of the map copied into a grid exactly as they were typed, except that each player becomes floor. */
public final class RawMap {
    /** Characters beyond ASCII are numbered from here in order of appearance, so that each cell fits in a byte. */
    private static final int FIRST_NON_ASCII_CODE = 128;

    /** When the numbers run out, all further characters share this code. */
    public static final int SHARED_CODE = 255;

    /** True for space, 0 and 1. A table avoids the branch mispredictions that comparisons would cause in a maze. */
    private static final boolean[] IS_COMMON = new boolean[FIRST_NON_ASCII_CODE];

    static {
        IS_COMMON[Grid.VOID] = true;
        IS_COMMON[Grid.FLOOR] = true;
        IS_COMMON[Grid.WALL] = true;
    }

    public final Grid grid;

    /** The cells that hold a player. */
    public final CellSet players;

    private final Rows rows;
    private final Map<Integer, ExtraCharacter> extraCharacters = new LinkedHashMap<>();
    private int nextNonAsciiCode = FIRST_NON_ASCII_CODE;
    private @Nullable Spawn spawn;

    private RawMap(Rows rows, Legend legend) {
        this.rows = rows;
        this.grid = new Grid(rows.width(), rows.height(), legend);
        this.players = grid.emptySet();
    }

    public static RawMap read(Rows rows, Legend legend) {
        RawMap map = new RawMap(rows, legend);
        for (int y = 0; y < rows.height(); y++) {
            map.readRow(y);
        }
        return map;
    }

    private void readRow(int y) {
        if (!rows.isOneCharPerCell(y)) {
            rows.forEachCell(y, (x, offset, codePoint) -> readCell(x, y, offset, codePoint));
            return;
        }
        String text = rows.lines.text();
        int start = rows.start(y);
        int length = rows.length(y);
        int x = copyCommonCells(text, start, 0, length, y);
        while (x < length) {
            readCell(x, y, start + x, text.charAt(start + x));
            x = copyCommonCells(text, start, x + 1, length, y);
        }
    }

    /** Copies spaces, zeros and ones, which make up nearly all of a map. Returns the column of the first other cell. */
    private int copyCommonCells(String text, int start, int fromX, int length, int y) {
        int rowStart = grid.index(0, y);
        for (int x = fromX; x < length; x++) {
            int c = text.charAt(start + x) & 0x7F; // The row is ASCII. The mask saves the table's bounds check.
            if (!IS_COMMON[c]) {
                return x;
            }
            grid.symbols[rowStart + x] = (byte) c;
        }
        return length;
    }

    private void readCell(int x, int y, int offset, int codePoint) {
        int code = codePoint;
        if (Legend.isPlayer(codePoint)) {
            addPlayer(x, y, codePoint);
            code = Grid.FLOOR;
        } else if (!Legend.isMandatory(codePoint)) {
            code = countExtraCharacter(codePoint, offset).code;
        }
        if (!RowStyle.isZeroWidth(codePoint)) {
            grid.symbols[grid.index(x, y)] = (byte) code;
        }
    }

    private ExtraCharacter countExtraCharacter(int codePoint, int offset) {
        ExtraCharacter character = extraCharacters.get(codePoint);
        if (character == null) {
            int code = codePoint < FIRST_NON_ASCII_CODE ? codePoint : Math.min(SHARED_CODE, nextNonAsciiCode++);
            character = new ExtraCharacter(codePoint, code, Span.inMap(rows.lines, offset, rows.lines.after(offset)));
            extraCharacters.put(codePoint, character);
        }
        character.countOccurrence();
        return character;
    }

    /** Records a player. The first one is the spawn. */
    public void addPlayer(int x, int y, int symbol) {
        players.add(grid.index(x, y));
        if (spawn == null) {
            spawn = new Spawn(x, y, Legend.facing(symbol));
        }
    }

    /** If the first player stands in the map's outer wall and a later one does not, makes that one the spawn. */
    public void preferEnclosedPlayer() {
        if (players.size() < 2) {
            return;
        }
        int cell = players.copy()
                .andNot(grid.cellsWhere(symbol -> symbol == Grid.VOID).sideNeighbors())
                .nextCell(0);
        if (cell >= 0) {
            spawn = new Spawn(
                    grid.x(cell),
                    grid.y(cell),
                    Legend.facing(
                            rows.span(grid.x(cell), grid.y(cell), 1).text().charAt(0)));
        }
    }

    public @Nullable Spawn spawn() {
        return spawn;
    }

    /** Returns the characters that the mandatory format does not have, in order of first appearance. */
    public List<ExtraCharacter> extraCharacters() {
        return List.copyOf(extraCharacters.values());
    }

    /** Finishes the map. {@code resolved} is {@link #grid} with every unknown character replaced or defined. */
    public ParsedMap toParsedMap(Grid resolved) {
        return new ParsedMap(resolved, grid, players, spawn, extraCharacters(), () -> rows);
    }
}
