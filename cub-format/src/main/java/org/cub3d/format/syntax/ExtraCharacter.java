package org.cub3d.format.syntax;

import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A map character that the mandatory format does not have. It belongs to an extension, or it is unknown and recovery
 * has guessed what it means. There is one instance for each distinct character in a map.
 */
public final class ExtraCharacter {
    /** What the character is, or what recovery took it for. */
    public enum Meaning {
        /** It is {@code D}, {@code 2} or a character with a CELL line. */
        DEFINED,
        /** It was typed in place of a real one: {@code l} for 1, {@code n} for N, a no-break space for a space. */
        LOOKALIKE,
        /** The whole map is drawn with it in place of 1 or 0. */
        SKETCHED,
        /** It has no width, so it takes up no cell. */
        INVISIBLE,
        WALL,
        DOOR,
        SPRITE,
        FLOOR
    }

    public final int codePoint;

    /** The byte that stands for this character in {@link RawMap#grid}. For an ASCII character it is the code point. */
    public final int code;

    /** The character's first occurrence. */
    public final Span first;

    private int count;
    private Meaning meaning = Meaning.DEFINED;
    private char replacement = Grid.FLOOR;
    private @Nullable CellKind guessedKind;

    ExtraCharacter(int codePoint, int code, Span first) {
        this.codePoint = codePoint;
        this.code = code;
        this.first = first;
    }

    void countOccurrence() {
        count++;
    }

    /** Records what recovery took the character for, and which mandatory character comes closest to that. */
    public void readAs(Meaning newMeaning, char newReplacement) {
        meaning = newMeaning;
        replacement = newReplacement;
    }

    /** Records the CELL line that recovery made up for the character. */
    public void define(CellKind kind) {
        guessedKind = kind;
    }

    public int count() {
        return count;
    }

    public Meaning meaning() {
        return meaning;
    }

    /** Returns the mandatory character that takes this one's place, unless it has a {@link #guessedKind}. */
    public char replacement() {
        return replacement;
    }

    public @Nullable CellKind guessedKind() {
        return guessedKind;
    }
}
