package org.cub3d.raycast.world;

import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.jspecify.annotations.Nullable;

/** One row of the table of kinds: all that the engine needs to know about a character of the map. */
public final class Kind {
    /** For a door with no lock or no jamb. */
    public static final char NONE = 0;

    public final char symbol;

    /** Null for a character that the scene does not have. */
    public @Nullable Cell cell;

    /** Null for the format's own characters. */
    public @Nullable CellKind line;

    public boolean stopsRays;

    /** True of doors too, until they are open. */
    public boolean blocksBodies;

    public boolean isKey;
    public boolean isExit;
    public boolean isBreakable;
    public boolean isSecret;
    public boolean shutsItself;
    public char lock;
    public char jamb;
    public double scale;

    Kind(char symbol) {
        this.symbol = symbol;
    }

    void become(@Nullable Cell what, @Nullable CellKind options) {
        cell = what;
        line = options;
        stopsRays = what == Cell.WALL || what == Cell.VOID;
        blocksBodies = stopsRays || what == Cell.DOOR || (options != null && options.isSolid());
        isKey = options != null && options.type() == CellKind.Type.KEY;
        isExit = options != null && options.type() == CellKind.Type.EXIT;
        isBreakable = options != null && options.isBreakable();
        isSecret = options != null && options.isSecret();
        shutsItself = options != null && options.isAuto();
        lock = options == null ? NONE : options.key().orElse(NONE);
        jamb = options == null ? NONE : options.jamb().orElse(NONE);
        scale = options == null ? 1 : options.scale();
    }

    public boolean isDoor() {
        return cell == Cell.DOOR;
    }

    public boolean isSprite() {
        return cell == Cell.SPRITE;
    }
}
