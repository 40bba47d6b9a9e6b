package org.cub3d.format;

import java.util.Arrays;
import java.util.BitSet;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Printable;
import org.jspecify.annotations.Nullable;

/** Turns the rows' characters into cells, and finds the player. */
final class CellReader {
    /** The three common cells by character, so that a maze costs no branch misses. The rest are UNKNOWN here. */
    private static final byte[] COMMON = new byte['1' + 1];

    static {
        Arrays.fill(COMMON, Grid.UNKNOWN);
        COMMON[' '] = Grid.VOID;
        COMMON['0'] = Grid.FLOOR;
        COMMON['1'] = Grid.WALL;
    }

    private static final Direction[] DIRECTIONS = Direction.values();

    private final Lines lines;
    private final Rows rows;
    private final Grid grid;
    private final Header header;
    private final Findings findings;
    private final BitSet reportedCharacters = new BitSet();
    private @Nullable Spawn spawn;

    CellReader(Lines lines, Rows rows, Grid grid, Header header, Findings findings) {
        this.lines = lines;
        this.rows = rows;
        this.grid = grid;
        this.header = header;
        this.findings = findings;
    }

    /** Fills the grid, and returns the player if there is one. */
    @Nullable
    Spawn read() {
        for (int y = 0; y < grid.height; y++) {
            readRow(y);
        }
        if (findings.hasBroken(Rule.MAP_CHARACTER)) {
            settleUnknownCells();
        }
        boolean playerIsMistyped =
                findings.isError(Rule.MAP_CHARACTER) && "nsew".chars().anyMatch(reportedCharacters::get);
        if (spawn == null && !playerIsMistyped) {
            findings.report(
                    Rule.MISSING_PLAYER,
                    Fault.ofFile("the map has no player", "replace one 0 with N, S, E or W: the way the player faces"));
        }
        return spawn;
    }

    private void readRow(int y) {
        String text = lines.text();
        int start = lines.start(rows.line(y));
        int end = lines.end(rows.line(y));
        int rowStart = grid.index(0, y);
        int column = rows.isSpaced() ? 0 : copyCommon(start, end, rowStart);
        for (int at = start + column; at < end; at = lines.after(at)) {
            int c = text.codePointAt(at);
            int x = rows.cellAt(column);
            if (c != ' ' && c != '\t') {
                grid.cells[rowStart + x] = common(c) != Grid.UNKNOWN ? common(c) : readRare(c, x, y);
            }
            column = Rows.columnAfter(column, c);
        }
    }

    /** The fast path, as far as the first character that needs thought. Returns how many it copied. */
    private int copyCommon(int start, int end, int rowStart) {
        String text = lines.text();
        for (int x = 0; x < end - start; x++) {
            byte cell = common(text.charAt(start + x));
            if (cell == Grid.UNKNOWN) {
                return x;
            }
            grid.cells[rowStart + x] = cell;
        }
        return end - start;
    }

    private static byte common(int c) {
        return c < COMMON.length ? COMMON[c] : Grid.UNKNOWN;
    }

    private byte readRare(int codePoint, int x, int y) {
        for (Direction facing : DIRECTIONS) {
            if (codePoint == facing.symbol()) {
                addPlayer(new Spawn(x, y, facing));
                return Grid.FLOOR;
            }
        }
        if (codePoint == Cell.DOOR.symbol() && findings.admitExtension()) {
            requireTexture(Identifier.DO, Surface.DOOR, x, y);
            return Grid.DOOR;
        }
        if (codePoint == Cell.SPRITE.symbol() && findings.admitExtension()) {
            requireTexture(Identifier.S, Surface.SPRITE, x, y);
            return Grid.SPRITE;
        }
        reportCharacter(codePoint, x, y);
        return Grid.UNKNOWN;
    }

    private void addPlayer(Spawn player) {
        Spawn first = spawn;
        if (first == null) {
            spawn = player;
            return;
        }
        findings.report(
                Rule.DUPLICATE_PLAYER,
                () -> new Fault(
                        rows.span(player.x(), player.y(), 1),
                        "the map already has a player",
                        "replace one of the two with 0",
                        rows.span(first.x(), first.y(), 1)));
    }

    private void requireTexture(Identifier identifier, Surface surface, int x, int y) {
        header.need(surface);
        if (header.accountedFor.add(identifier)) {
            findings.report(
                    Rule.MISSING_IDENTIFIER,
                    new Fault(
                            rows.span(x, y, 1),
                            "this cell needs " + identifier + " (the " + identifier.meaning() + "), which is missing",
                            "add a line such as " + identifier.example() + " above the map"));
        }
    }

    /** A foreign cell type fills a map with one cause, so each character is reported once, with a count. */
    private void reportCharacter(int codePoint, int x, int y) {
        if (!reportedCharacters.get(codePoint)) {
            reportedCharacters.set(codePoint);
            findings.report(
                    Rule.MAP_CHARACTER,
                    () -> new Fault(
                            rows.span(x, y, 1),
                            Printable.describe(codePoint) + " is not a map character" + repeats(codePoint, y),
                            helpFor(codePoint)));
        }
    }

    private String repeats(int codePoint, int firstRow) {
        String text = lines.text();
        int count = 0;
        int end = lines.end(rows.line(grid.height - 1));
        int at = text.indexOf(codePoint, lines.start(rows.line(firstRow)));
        for (; at >= 0 && at < end; at = text.indexOf(codePoint, at + 1)) {
            count++;
        }
        return count > 1 ? " (the first of " + count + ")" : "";
    }

    private static String helpFor(int codePoint) {
        return switch (codePoint) {
            case 'D' -> "write 0 or 1, or use the bonus dialect, where D is a door";
            case '2' -> "write 0 or 1, or use the bonus dialect, where 2 is a sprite";
            case 'n', 's', 'e', 'w' -> "if this is the player, write " + Character.toUpperCase((char) codePoint);
            case 'O', 'o' -> "if this is floor, write 0, the digit";
            case 'l', 'I' -> "if this is a wall, write 1, the digit";
            default -> "write 1 for a wall, 0 for floor, a space for void, or N, S, E or W for the player";
        };
    }

    /** A wall where it touches void and floor elsewhere, so that an unknown cell never opens the map. */
    private void settleUnknownCells() {
        for (int index = 0; index < grid.cells.length; index++) {
            if (grid.cells[index] == Grid.UNKNOWN) {
                grid.cells[index] = grid.hasVoidAtSide(index) ? Grid.WALL : Grid.FLOOR;
            }
        }
    }
}
