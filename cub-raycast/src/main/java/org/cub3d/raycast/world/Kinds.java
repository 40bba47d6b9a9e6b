package org.cub3d.raycast.world;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;

/** The table of kinds, by character. */
public final class Kinds {
    public static final int COUNT = 128;

    private static final Cell[] BUILT_IN = Cell.values();

    private final Kind[] bySymbol = new Kind[COUNT];
    private boolean hasJambs;

    Kinds() {
        Arrays.setAll(bySymbol, symbol -> new Kind((char) symbol));
        bySymbol[Tiles.FLOOR] = bySymbol[Cell.FLOOR.symbol()]; // So that a tile can be looked up as it is.
    }

    void load(Scene scene) {
        for (Kind kind : bySymbol) {
            kind.become(null, null);
        }
        for (Cell cell : BUILT_IN) {
            bySymbol[cell.symbol()].become(cell, null);
        }
        hasJambs = false;
        // By index, here and throughout, since an iterator would be allocated.
        for (int i = 0; i < scene.legend().size(); i++) {
            CellKind line = scene.legend().get(i);
            bySymbol[line.symbol()].become(line.type().cell(), line);
            hasJambs |= line.jamb().isPresent();
        }
    }

    public Kind of(int symbol) {
        return bySymbol[symbol];
    }

    public boolean has(char symbol) {
        return symbol >= ' ' && symbol < COUNT && bySymbol[symbol].cell != null;
    }

    public boolean hasJambs() {
        return hasJambs;
    }
}
