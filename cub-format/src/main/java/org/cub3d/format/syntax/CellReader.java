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

/** Turns the rows' characters into a grid, and notes the players and every unusual character. */
public final class CellReader {
    private static final int FIRST_FOREIGN_CODE = 128;
    private static final int LAST_CODE = 255;

    /** A table, so that a maze costs no branch misses. */
    private static final boolean[] IS_COMMON = new boolean[FIRST_FOREIGN_CODE];

    static {
        IS_COMMON[Grid.VOID] = true;
        IS_COMMON[Grid.FLOOR] = true;
        IS_COMMON[Grid.WALL] = true;
    }

    private final Rows rows;
    private final Grid grid;
    private final CellSet players;
    private final Map<Integer, Oddity> oddities = new LinkedHashMap<>();
    private int nextForeignCode = FIRST_FOREIGN_CODE;
    private @Nullable Spawn spawn;

    private CellReader(Rows rows, Legend legend) {
        this.rows = rows;
        this.grid = new Grid(rows.width(), rows.height(), legend);
        this.players = grid.none();
    }

    public static ParsedMap read(Rows rows, Header header) {
        CellReader reader = new CellReader(rows, header.legend());
        for (int y = 0; y < rows.height(); y++) {
            reader.readRow(y);
        }
        List<Oddity> oddities = List.copyOf(reader.oddities.values());
        if (reader.spawn == null) {
            reader.takeLowerCasePlayer();
        }
        Spawn spawn = reader.spawn;
        Grid grid = Guesses.settle(
                reader.grid, oddities, header, spawn == null ? -1 : reader.grid.index(spawn.x(), spawn.y()));
        return new ParsedMap(grid, reader.grid, reader.players, spawn, oddities, () -> rows);
    }

    private void readRow(int y) {
        if (!rows.isRegular(y)) {
            rows.walk(y, (x, offset, codePoint) -> readCell(x, y, offset, codePoint));
            return;
        }
        String text = rows.lines.text();
        int start = rows.start(y);
        int length = rows.end(y) - start;
        for (int x = copyCommon(text, start, 0, length, y); x < length; x = copyCommon(text, start, x + 1, length, y)) {
            readCell(x, y, start + x, text.charAt(start + x));
        }
    }

    /** The fast path, as far as the next character that needs thought. */
    private int copyCommon(String text, int start, int from, int length, int y) {
        int rowStart = grid.index(0, y);
        for (int x = from; x < length; x++) {
            int c = text.charAt(start + x) & 0x7F;
            if (!IS_COMMON[c]) {
                return x;
            }
            grid.symbols[rowStart + x] = (byte) c;
        }
        return length;
    }

    private void readCell(int x, int y, int offset, int codePoint) {
        int code = codePoint;
        if (Legend.PLAYERS.indexOf(codePoint) >= 0) {
            addPlayer(x, y, codePoint);
            code = Grid.FLOOR;
        } else if (!Legend.isSubjects(codePoint)) {
            Oddity oddity = oddities.get(codePoint);
            if (oddity == null) {
                code = codePoint < FIRST_FOREIGN_CODE ? codePoint : Math.min(LAST_CODE, nextForeignCode++);
                oddity = new Oddity(codePoint, code, new Span(rows.lines, offset, rows.lines.after(offset), 0, true));
                oddities.put(codePoint, oddity);
            }
            oddity.count++;
            code = oddity.code;
        }
        if (!Rows.takesNoRoom(codePoint)) {
            grid.symbols[grid.index(x, y)] = (byte) code;
        }
    }

    private void addPlayer(int x, int y, int symbol) {
        players.add(grid.index(x, y));
        if (spawn == null) {
            spawn = new Spawn(x, y, Legend.facing(symbol));
        }
    }

    private void takeLowerCasePlayer() {
        oddities.values().stream()
                .filter(oddity -> oddity.count == 1
                        && "nsew".indexOf(oddity.codePoint) >= 0
                        && grid.legend.cell(oddity.code) == null)
                .findFirst()
                .ifPresent(player -> {
                    int cell = grid.where(symbol -> symbol == player.code).next(0);
                    player.reading = Oddity.Reading.MISTYPED;
                    player.replacement = Character.toUpperCase((char) player.codePoint);
                    addPlayer(grid.x(cell), grid.y(cell), player.replacement);
                });
    }
}
