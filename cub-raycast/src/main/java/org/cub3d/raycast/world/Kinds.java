package org.cub3d.raycast.world;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;

/** A look-up table from each ASCII character to its {@link Kind} in the current scene. */
public final class Kinds {
    /** The number of ASCII characters. */
    public static final int COUNT = 128;

    private static final Cell[] BUILT_IN = Cell.values();

    private final Kind[] bySymbol = new Kind[COUNT];
    private boolean hasJambs;

    Kinds() {
        Arrays.setAll(bySymbol, symbol -> new Kind((char) symbol));
        // Tiles stores floor as the byte 0. With this alias, that byte needs no translation.
        bySymbol[Tiles.FLOOR] = bySymbol[Cell.FLOOR.symbol()];
    }

    void load(Scene scene) {
        for (Kind kind : bySymbol) {
            kind.undefine();
        }
        for (Cell type : BUILT_IN) {
            bySymbol[type.symbol()].define(type, null);
        }
        hasJambs = false;
        for (int i = 0; i < scene.legend().size(); i++) {
            CellKind entry = scene.legend().get(i);
            bySymbol[entry.symbol()].define(entry.type().cell(), entry);
            hasJambs |= entry.jamb().isPresent();
        }
    }

    public Kind of(int symbol) {
        return bySymbol[symbol];
    }

    /** Returns true if a character has a meaning in the current scene. */
    public boolean isDefined(char symbol) {
        return symbol >= ' ' && symbol < COUNT && bySymbol[symbol].isDefined;
    }

    /** Returns true if any kind of door has a {@linkplain Kind#jamb jamb}. */
    public boolean hasJambs() {
        return hasJambs;
    }
}
