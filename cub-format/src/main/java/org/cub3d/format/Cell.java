package org.cub3d.format;

/** What is in one square of the map. */
public enum Cell {
    /** Outside the level: a space, or the padding of a short row. */
    VOID(' '),
    /** {@code 1}. */
    WALL('1'),
    /** {@code 0}, and the cell in which the player starts. */
    FLOOR('0'),
    /** {@code D}. */
    DOOR('D'),
    /** {@code 2}: a sprite that stands on floor. */
    SPRITE('2');

    private final char symbol;

    Cell(char symbol) {
        this.symbol = symbol;
    }

    /** {@return the character for this cell in a map row} */
    public char symbol() {
        return symbol;
    }

    /** {@return whether the map has to enclose this cell: true of floor, doors and sprites} */
    public boolean isWalkable() {
        return this != VOID && this != WALL;
    }
}
