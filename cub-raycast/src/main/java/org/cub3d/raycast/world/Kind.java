package org.cub3d.raycast.world;

import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;
import org.cub3d.format.Scene;
import org.jspecify.annotations.Nullable;

/**
 * What one character of the map means to the engine. The fields are written only when a scene is loaded. They are not
 * final, so that loading another scene allocates nothing.
 */
public final class Kind {
    /** The {@link #requiredKey} of a door that needs no key, or the {@link #jamb} of a door that has none. */
    public static final char NONE = 0;

    private static final Heights NO_HEIGHTS = new Heights(0, 0, 0);

    /** The void, for a field that has not been given a kind yet. */
    public static final Kind NOTHING = new Kind(Cell.VOID.symbol());

    public final char symbol;

    /** False for a character that has no meaning in the current scene. */
    boolean isDefined;

    public Cell type = Cell.VOID;

    /** The {@code CELL} line that defines this character, or null for a built-in one such as {@code 1}. */
    public @Nullable CellKind legendEntry;

    /** True for walls and for the void outside the map. A door is tested separately, as a ray may pass through it. */
    public boolean stopsRays;

    /**
     * True for walls, the void, solid sprites, bars and doors. {@link Collisions#blocks} also allows for an open door.
     */
    boolean blocksBodies;

    public boolean isBars;

    /** True for bars and see-through doors. They stop neither sight nor light, and are drawn as <em>panels</em>. */
    public boolean isSeeThrough;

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

    /** The character of the floor that the option {@code on} puts under this kind, or {@link #NONE}. */
    char floor;

    /** For a lamp, its colour as {@code 0xRRGGBB}. */
    public int lightColor;

    /** For a lamp, its range in cells. It is 0 for any other kind. */
    public double lightRange;

    /** For a floor, the ambient light in its cells as {@code 0xRRGGBB}. */
    public int ambientLight;

    boolean hasViews;

    /** In cells a second. It is 0 for a kind that does not chase players. */
    double chaseSpeed;

    int hits;

    /** The character of the sprite that is left when this one breaks, or {@link #NONE}. */
    char remains;

    /** True for a floor that has the sky in place of a ceiling. */
    public boolean isOpenToSky;

    /** For a wall or a floor, its heights. {@link Terrain} has those of a cell. */
    public Heights heights = NO_HEIGHTS;

    /** For a floor, its heights when a door or bars stand on it. */
    Heights doorway = NO_HEIGHTS;

    /** For a floor, the character of the wall whose look is on its risers and on the outside of its roof. */
    public char side;

    /** For a switch, the character of the doors that it opens. It is {@link #NONE} for any other kind. */
    public char opens;

    /** For a switch, the character of the wall that it is once it has been used, or {@link #NONE}. */
    char becomes;

    /** True for a door that does not open by hand. */
    public boolean isOpenedBySwitch;

    /** For a teleporter, the character of its target. It is {@link #NONE} for any other kind. */
    public char target;

    /** In a scene with teleporters, the last cell that has this kind. A teleporter's target has only one. */
    int cell;

    Kind(char symbol) {
        this.symbol = symbol;
    }

    void define(Cell newType, @Nullable CellKind entry) {
        isDefined = true;
        type = newType;
        legendEntry = entry;
        stopsRays = type == Cell.WALL || type == Cell.VOID;
        isBars = entry != null && entry.type() == CellKind.Type.BARS;
        isSeeThrough = isBars || (entry != null && entry.isSeeThrough());
        blocksBodies = stopsRays || type == Cell.DOOR || isBars || (entry != null && entry.isSolid());
        isKey = entry != null && entry.type() == CellKind.Type.KEY;
        isExit = entry != null && entry.type() == CellKind.Type.EXIT;
        isBreakable = entry != null && entry.isBreakable();
        isSecret = entry != null && entry.isSecret();
        closesAutomatically = entry != null && entry.isAuto();
        requiredKey = entry == null ? NONE : entry.key().orElse(NONE);
        jamb = entry == null ? NONE : entry.jamb().orElse(NONE);
        scale = entry == null ? 1 : entry.scale();
        floor = entry == null ? NONE : entry.floor().orElse(NONE);
        lightColor = entry == null ? 0 : entry.lightColor().orElse(0);
        lightRange = entry == null || entry.lightColor().isEmpty() ? 0 : entry.lightRange();
        hasViews = entry != null && entry.hasViews();
        chaseSpeed = entry == null ? 0 : entry.chaseSpeed();
        hits = entry == null ? 1 : entry.hits();
        remains = entry == null ? NONE : entry.remains().orElse(NONE);
        opens = entry == null ? NONE : entry.opens().orElse(NONE);
        becomes = entry == null ? NONE : entry.becomes().orElse(NONE);
        target = entry == null ? NONE : entry.target().orElse(NONE);
        isOpenedBySwitch = false;
        side = entry == null ? Cell.WALL.symbol() : entry.side().orElse(Cell.WALL.symbol());
    }

    /** Completes a wall or a floor, which takes from the scene whatever its own options do not say. */
    void inheritFrom(Scene scene) {
        CellKind entry = legendEntry;
        ambientLight =
                entry == null ? scene.ambientLight() : entry.ambientLight().orElse(scene.ambientLight());
        heights = scene.heights(symbol);
        doorway = scene.doorwayHeights(symbol);
        isOpenToSky = !heights.hasRoof();
    }

    void undefine() {
        define(Cell.VOID, null);
        isDefined = false;
    }

    public boolean isFloor() {
        return type == Cell.FLOOR;
    }

    public boolean isDoor() {
        return type == Cell.DOOR;
    }

    /** Returns true for sprites of every sort, including keys and exits. */
    public boolean isSprite() {
        return type == Cell.SPRITE && !isBars;
    }

    /** Returns true for a sprite that is neither a key nor an exit. */
    public boolean isPlainSprite() {
        return isSprite() && !isKey && !isExit;
    }
}
