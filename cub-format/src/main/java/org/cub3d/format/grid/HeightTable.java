package org.cub3d.format.grid;

import java.math.BigDecimal;
import java.util.Arrays;
import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;

/** The {@link Heights} of each kind of wall and floor, with the defaults filled in. */
public final class HeightTable {
    /** The height of walls and ceilings in a file with no HEIGHT line. */
    public static final double USUAL_HEIGHT = 1;

    private static final double SKY = Double.POSITIVE_INFINITY;
    private static final int SYMBOL_COUNT = 256;

    private final Heights[] bySymbol = new Heights[SYMBOL_COUNT];
    private final Heights[] doorways = new Heights[SYMBOL_COUNT];
    private final boolean isFlat;

    public HeightTable(Legend legend, double defaultHeight, boolean isSkyByDefault) {
        Arrays.fill(bySymbol, floor(0, Math.max(USUAL_HEIGHT, defaultHeight), defaultHeight, isSkyByDefault));
        bySymbol[Grid.WALL] = wall(defaultHeight);
        boolean areAllUsual = defaultHeight == USUAL_HEIGHT;
        for (CellKind kind : legend.kinds()) {
            if (kind.type() == CellKind.Type.WALL) {
                bySymbol[kind.symbol()] = wall(kind.height().orElse(defaultHeight));
                areAllUsual &= bySymbol[kind.symbol()].level() == USUAL_HEIGHT;
            } else if (kind.type() == CellKind.Type.FLOOR) {
                boolean isOpen = isOpenToSky(kind, isSkyByDefault);
                bySymbol[kind.symbol()] = floor(
                        levelOf(kind), roofOf(kind, defaultHeight), kind.top().orElse(defaultHeight), isOpen);
                areAllUsual &= bySymbol[kind.symbol()].equals(floor(0, USUAL_HEIGHT, USUAL_HEIGHT, isOpen));
            }
        }
        isFlat = areAllUsual;
        Arrays.setAll(doorways, symbol -> withLintel(bySymbol[symbol]));
    }

    private static Heights withLintel(Heights floor) {
        double lintel = floor.level() + USUAL_HEIGHT;
        return floor.hasRoof() && floor.roof() > lintel ? new Heights(floor.level(), lintel, floor.top()) : floor;
    }

    private static Heights wall(double top) {
        return new Heights(top, top, top);
    }

    private static Heights floor(double level, double roof, double top, boolean isOpen) {
        return isOpen ? new Heights(level, SKY, SKY) : new Heights(level, roof, Math.max(roof, top));
    }

    public static boolean isOpenToSky(CellKind floor, boolean isSkyByDefault) {
        boolean hasOwnCeiling =
                floor.ceilingPath().isPresent() || floor.ceilingColor().isPresent();
        return floor.hasSkyCeiling() || (isSkyByDefault && !hasOwnCeiling);
    }

    public static double levelOf(CellKind floor) {
        return floor.height().orElse(0);
    }

    /** The sum is made in decimal, so that {@code height=0.14 top=1.14} has its top at its roof, and not just below. */
    public static double roofOf(CellKind floor, double defaultHeight) {
        double oneAbove = BigDecimal.valueOf(levelOf(floor)).add(BigDecimal.ONE).doubleValue();
        return floor.roof().orElse(Math.max(defaultHeight, oneAbove));
    }

    public static boolean hasRoofTooLow(CellKind kind) {
        return kind.roof().isPresent() && kind.roof().getAsDouble() <= levelOf(kind);
    }

    public static boolean hasTopTooLow(CellKind kind, double defaultHeight) {
        return kind.top().isPresent() && kind.top().getAsDouble() < roofOf(kind, defaultHeight);
    }

    /** Returns the heights of a wall or a floor. Any other character has those of plain floor. */
    public Heights of(int symbol) {
        return bySymbol[symbol < SYMBOL_COUNT ? symbol : Grid.FLOOR];
    }

    /** Returns the heights of a floor that has a door or bars on it. */
    public Heights ofDoorway(int floor) {
        return doorways[floor < SYMBOL_COUNT ? floor : Grid.FLOOR];
    }

    /** Returns true if every floor is at 0, and every wall and roof at 1. */
    public boolean isFlat() {
        return isFlat;
    }
}
