package org.cub3d.format.grid;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.jspecify.annotations.Nullable;

/** What each character of a map means: the format's own characters, and those that CELL lines define. */
public final class Legend {
    private static final String PLAYERS = "NSEW";
    private static final int SYMBOL_COUNT = 256;

    /** The legend of a file that has no CELL lines. */
    public static final Legend EMPTY = new Legend(List.of());

    private final List<CellKind> kinds;
    private final @Nullable CellKind[] kindBySymbol = new CellKind[SYMBOL_COUNT];
    private final @Nullable Cell[] cellBySymbol = new Cell[SYMBOL_COUNT];
    private final int[][] doorsByWall = new int[SYMBOL_COUNT][0];
    private final BitSet switchDoors = new BitSet();
    private final BitSet teleporters = new BitSet();
    private final BitSet targets = new BitSet();

    /** The kinds must have different symbols. */
    public Legend(Collection<CellKind> kinds) {
        this.kinds = List.copyOf(kinds);
        for (Cell cell : Cell.values()) {
            cellBySymbol[cell.symbol()] = cell;
        }
        PLAYERS.chars().forEach(player -> cellBySymbol[player] = Cell.FLOOR);
        for (CellKind kind : kinds) {
            kindBySymbol[kind.symbol()] = kind;
            cellBySymbol[kind.symbol()] = kind.type().cell();
            kind.opens().ifPresent(door -> switchDoors.set(door));
            kind.target().ifPresent(target -> {
                teleporters.set(kind.symbol());
                targets.set(target);
            });
        }
        kinds.forEach(kind -> doorsByWall[kind.symbol()] = doorsOpenedBy(kind.symbol()));
    }

    /** Returns whether a CELL line may define a character. A slash is excluded because it starts a comment. */
    public static boolean canDefine(int codePoint) {
        return codePoint > ' ' && codePoint <= '~' && codePoint != '/' && !isMandatory(codePoint);
    }

    /** Returns whether a character belongs to the mandatory format: a space, 0, 1 or a player. */
    public static boolean isMandatory(int codePoint) {
        return codePoint == Grid.VOID || codePoint == Grid.FLOOR || codePoint == Grid.WALL || isPlayer(codePoint);
    }

    public static boolean isPlayer(int codePoint) {
        return codePoint == 'N' || codePoint == 'S' || codePoint == 'E' || codePoint == 'W';
    }

    /** Returns the direction in which a player's character faces. */
    public static Direction facing(int player) {
        return Stream.of(Direction.values())
                .filter(direction -> direction.name().charAt(0) == player)
                .findFirst()
                .orElseThrow();
    }

    public List<CellKind> kinds() {
        return kinds;
    }

    /** Returns the kind that a CELL line gives a character, or null if it has no CELL line. */
    public @Nullable CellKind kind(int symbol) {
        return symbol < SYMBOL_COUNT ? kindBySymbol[symbol] : null;
    }

    /** Returns what a character stands for, or null if it is unknown. */
    public @Nullable Cell cell(int symbol) {
        return symbol < SYMBOL_COUNT ? cellBySymbol[symbol] : null;
    }

    public boolean isWalkable(int symbol) {
        Cell cell = cell(symbol);
        return cell != null && cell.isWalkable();
    }

    public boolean hasType(int symbol, CellKind.Type type) {
        CellKind kind = kind(symbol);
        return kind != null && kind.type() == type;
    }

    /** Returns what opens a door: its own character if a switch does, and otherwise that of its key, if it has one. */
    public Optional<Character> lockOf(int symbol) {
        CellKind kind = kind(symbol);
        return kind == null ? Optional.empty() : isOpenedBySwitch(symbol) ? Optional.of(kind.symbol()) : kind.key();
    }

    public boolean isOpenedBySwitch(int symbol) {
        return switchDoors.get(symbol);
    }

    /** Gives an action the character of each kind of door that a wall opens, if it is used again and again. */
    public void forEachDoorOpenedBy(int wall, IntConsumer action) {
        for (int door : doorsByWall[wall]) {
            action.accept(door);
        }
    }

    private int[] doorsOpenedBy(int wall) {
        BitSet walls = new BitSet();
        BitSet doors = new BitSet();
        for (CellKind kind = kind(wall);
                kind != null && kind.opens().isPresent() && !walls.get(kind.symbol());
                kind = kind.becomes().map(this::kind).orElse(null)) {
            walls.set(kind.symbol());
            doors.set(kind.opens().get());
        }
        return doors.stream().toArray();
    }

    public boolean hasSwitches() {
        return !switchDoors.isEmpty();
    }

    /** Returns true for a teleporter, and for the floor that one leads to. */
    public boolean isEndOfTeleporter(int symbol) {
        return teleporters.get(symbol) || targets.get(symbol);
    }

    boolean isTeleporter(int symbol) {
        return teleporters.get(symbol);
    }

    public Legend with(CellKind added) {
        return new Legend(Stream.concat(kinds.stream(), Stream.of(added)).toList());
    }
}
