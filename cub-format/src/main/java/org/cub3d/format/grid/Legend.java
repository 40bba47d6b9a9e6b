package org.cub3d.format.grid;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.jspecify.annotations.Nullable;

/** The alphabet of a map: the format's own characters, and those that its CELL lines define. */
public final class Legend {
    public static final String PLAYERS = "NSEW";
    public static final Legend EMPTY = new Legend(List.of());

    private static final int BYTES = 256;

    private final List<CellKind> kinds;
    private final @Nullable CellKind[] kindBySymbol = new CellKind[BYTES];
    private final @Nullable Cell[] cellBySymbol = new Cell[BYTES];

    /** The kinds have different symbols. */
    public Legend(Collection<CellKind> kinds) {
        this.kinds = List.copyOf(kinds);
        for (Cell cell : Cell.values()) {
            cellBySymbol[cell.symbol()] = cell;
        }
        PLAYERS.chars().forEach(player -> cellBySymbol[player] = Cell.FLOOR);
        for (CellKind kind : kinds) {
            kindBySymbol[kind.symbol()] = kind;
            cellBySymbol[kind.symbol()] = kind.type().cell();
        }
    }

    public static boolean canDefine(int codePoint) {
        return codePoint > ' ' && codePoint <= '~' && codePoint != '/' && !isSubjects(codePoint);
    }

    /** Whether a character is one of the mandatory format's. */
    public static boolean isSubjects(int codePoint) {
        return codePoint == Grid.VOID
                || codePoint == Grid.FLOOR
                || codePoint == Grid.WALL
                || PLAYERS.indexOf(codePoint) >= 0;
    }

    public List<CellKind> kinds() {
        return kinds;
    }

    /** Null unless a CELL line defines it. */
    public @Nullable CellKind kind(int symbol) {
        return symbol < BYTES ? kindBySymbol[symbol] : null;
    }

    /** Null for a character that is no cell. */
    public @Nullable Cell cell(int symbol) {
        return symbol < BYTES ? cellBySymbol[symbol] : null;
    }

    public boolean isWalkable(int symbol) {
        Cell cell = cell(symbol);
        return cell != null && cell.isWalkable();
    }

    public boolean is(int symbol, CellKind.Type type) {
        CellKind kind = kind(symbol);
        return kind != null && kind.type() == type;
    }

    public Legend with(CellKind added) {
        return new Legend(Stream.concat(kinds.stream(), Stream.of(added)).toList());
    }

    /** The way that a player's character faces. */
    public static Direction facing(int player) {
        return Stream.of(Direction.values())
                .filter(way -> way.name().charAt(0) == player)
                .findFirst()
                .orElseThrow();
    }
}
