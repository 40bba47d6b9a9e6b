package org.cub3d.format;

/**
 * What one square of the map contains. A character that is defined by a {@code CELL} line also counts as one of these:
 * see {@link CellKind.Type#cell}.
 *
 * @since 0.1.0
 */
public enum Cell {
    /** A square outside the level: a space, or a square past the end of a short row. */
    VOID(' '),
    /** A wall, written {@code 1}. */
    WALL('1'),
    /** Empty floor, written {@code 0}. The cell in which the player starts is floor too. */
    FLOOR('0'),
    /** A door, written {@code D}. */
    DOOR('D'),
    /** A sprite that stands on floor, written {@code 2}. */
    SPRITE('2');

    private final char symbol;

    Cell(char symbol) {
        this.symbol = symbol;
    }

    /** {@return the character that stands for this cell in a map row} */
    public char symbol() {
        return symbol;
    }

    /** {@return true for floor, doors and sprites, which are the cells that walls must enclose} */
    public boolean isWalkable() {
        return this != VOID && this != WALL;
    }
}
