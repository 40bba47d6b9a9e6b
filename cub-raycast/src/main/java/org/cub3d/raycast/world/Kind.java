package org.cub3d.raycast.world;

import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.jspecify.annotations.Nullable;

/**
 * What one character of the map means to the engine. The fields are written only when a scene is loaded. They are not
 * final, so that loading another scene allocates nothing.
 */
public final class Kind {
    /** The {@link #requiredKey} of a door that needs no key, or the {@link #jamb} of a door that has none. */
    public static final char NONE = 0;

    public final char symbol;

    /** False for a character that has no meaning in the current scene. */
    boolean isDefined;

    public Cell type = Cell.VOID;

    /** The {@code CELL} line that defines this character, or null for a built-in one such as {@code 1}. */
    public @Nullable CellKind legendEntry;

    /** True for walls and for the void outside the map. A door is tested separately, as a ray may pass through it. */
    public boolean stopsRays;

    /** True for walls, the void, solid sprites and doors. {@link Collisions#blocks} also allows for an open door. */
    boolean blocksBodies;

    public boolean isKey;
    public boolean isExit;
    boolean isBreakable;
    boolean isSecret;
    boolean closesAutomatically;

    /** For a door, the character of the key that opens it. */
    char requiredKey;

    /** For a door, the character of the wall whose texture is drawn on the sides of its doorway. */
    public char jamb;

    /** For a sprite, its width and height in cells. */
    double scale;

    Kind(char symbol) {
        this.symbol = symbol;
    }

    void define(Cell newType, @Nullable CellKind entry) {
        isDefined = true;
        type = newType;
        legendEntry = entry;
        stopsRays = type == Cell.WALL || type == Cell.VOID;
        blocksBodies = stopsRays || type == Cell.DOOR || (entry != null && entry.isSolid());
        isKey = entry != null && entry.type() == CellKind.Type.KEY;
        isExit = entry != null && entry.type() == CellKind.Type.EXIT;
        isBreakable = entry != null && entry.isBreakable();
        isSecret = entry != null && entry.isSecret();
        closesAutomatically = entry != null && entry.isAuto();
        requiredKey = entry == null ? NONE : entry.key().orElse(NONE);
        jamb = entry == null ? NONE : entry.jamb().orElse(NONE);
        scale = entry == null ? 1 : entry.scale();
    }

    void undefine() {
        define(Cell.VOID, null);
        isDefined = false;
    }

    public boolean isDoor() {
        return type == Cell.DOOR;
    }

    /** Returns true for sprites of every sort, including keys and exits. */
    public boolean isSprite() {
        return type == Cell.SPRITE;
    }
}
