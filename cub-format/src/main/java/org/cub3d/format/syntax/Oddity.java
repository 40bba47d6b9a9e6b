package org.cub3d.format.syntax;

import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/** A character of the map that the mandatory format lacks: an extension's, or the author's own. */
public final class Oddity {
    /** What it is, or was taken for. */
    public enum Reading {
        /** {@code D}, {@code 2}, or a character with a CELL line. */
        DEFINED,
        /** It stands for one of the format's own: {@code l} for 1, a no-break space for a space, {@code n} for N. */
        MISTYPED,
        /** The whole map is drawn with it in place of 1 or 0. */
        SKETCHED,
        /** It takes no room, and is passed over. */
        INVISIBLE,
        WALL,
        DOOR,
        THING,
        FLOOR
    }

    public final int codePoint;

    /** What stands for it in the grid as it was typed. Characters that are not ASCII may share one. */
    public final int code;

    public final Span first;

    int count;
    Reading reading = Reading.DEFINED;

    /** The cell that it becomes, unless it has a kind. */
    char replacement = Grid.FLOOR;

    @Nullable
    CellKind guessedKind;

    Oddity(int codePoint, int code, Span first) {
        this.codePoint = codePoint;
        this.code = code;
        this.first = first;
    }

    public int count() {
        return count;
    }

    public Reading reading() {
        return reading;
    }

    public char replacement() {
        return replacement;
    }

    /** The CELL line that was made up for it. */
    public @Nullable CellKind guessedKind() {
        return guessedKind;
    }
}
