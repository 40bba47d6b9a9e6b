package org.cub3d.raycast.world;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;

/** A look-up table from each ASCII character to its {@link Kind} in the current scene. */
public final class Kinds {
    /** The number of ASCII characters. */
    public static final int COUNT = 128;

    private static final int FULL_LIGHT = 0xFFFFFF;
    private static final Cell[] BUILT_IN = Cell.values();

    private final Kind[] bySymbol = new Kind[COUNT];
    private boolean hasJambs;
    private boolean hasPanels;
    private boolean hasFloors;
    private boolean hasChasers;
    private boolean hasRemains;
    private boolean isLit;
    private double fixedLampRange;
    private boolean hasTorches;
    private boolean hasHeights;
    private double highestLevel;
    private double highestRoofTop;
    private double highestWall;
    private int daylight;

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
        bySymbol[Tiles.FLOOR].inheritFrom(scene);
        bySymbol[Cell.WALL.symbol()].inheritFrom(scene);
        hasJambs = false;
        hasPanels = false;
        hasFloors = false;
        hasChasers = false;
        hasRemains = false;
        isLit = scene.ambientLight() != FULL_LIGHT;
        fixedLampRange = 0;
        hasTorches = false;
        for (int i = 0; i < scene.legend().size(); i++) {
            CellKind entry = scene.legend().get(i);
            Kind kind = bySymbol[entry.symbol()];
            kind.define(entry.type().cell(), entry);
            hasJambs |= entry.jamb().isPresent();
            hasPanels |= kind.isSeeThrough;
            hasChasers |= kind.chaseSpeed > 0;
            hasRemains |= kind.remains != Kind.NONE;
            kind.inheritFrom(scene);
            if (kind.isFloor()) {
                hasFloors = true;
                isLit |= kind.ambientLight != FULL_LIGHT;
            }
            if (kind.lightRange > 0 && (kind.isFloor() || kind.stopsRays)) {
                hasTorches |= kind.stopsRays;
                fixedLampRange = Math.max(fixedLampRange, kind.lightRange + (kind.stopsRays ? Lamps.TORCH_OFFSET : 0));
            }
        }
        surveyHeights(scene);
        linkSwitchesAndTeleporters(scene);
    }

    private void linkSwitchesAndTeleporters(Scene scene) {
        boolean hasTeleporters = false;
        for (Kind kind : bySymbol) {
            bySymbol[kind.opens].isOpenedBySwitch |= kind.opens != Kind.NONE;
            hasTeleporters |= kind.target != Kind.NONE;
        }
        for (int y = 0; y < scene.height() && hasTeleporters; y++) {
            for (int x = 0; x < scene.width(); x++) {
                bySymbol[scene.symbol(x, y)].cell = y * scene.width() + x;
            }
        }
    }

    private void surveyHeights(Scene scene) {
        hasHeights = !scene.isFlat();
        highestLevel = 0;
        highestRoofTop = Double.NEGATIVE_INFINITY;
        highestWall = 0;
        daylight = -1;
        for (Kind kind : bySymbol) {
            if (kind.type == Cell.WALL) {
                highestWall = Math.max(highestWall, kind.heights.top());
            } else if (kind.isFloor()) {
                highestLevel = Math.max(highestLevel, kind.heights.level());
                if (!kind.isOpenToSky) {
                    highestRoofTop = Math.max(highestRoofTop, kind.heights.top());
                } else {
                    daylight = brighterOf(Math.max(0, daylight), kind.ambientLight);
                }
            }
        }
        daylight = daylight < 0 ? scene.ambientLight() : daylight;
    }

    private static int brighterOf(int color, int other) {
        return Math.max(color & 0xFF0000, other & 0xFF0000)
                | Math.max(color & 0xFF00, other & 0xFF00)
                | Math.max(color & 0xFF, other & 0xFF);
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

    /** Returns true if any kind is {@linkplain Kind#isSeeThrough see-through}. */
    public boolean hasPanels() {
        return hasPanels;
    }

    /** Returns true if the legend defines any kind of floor. */
    public boolean hasFloors() {
        return hasFloors;
    }

    boolean hasChasers() {
        return hasChasers;
    }

    boolean hasRemains() {
        return hasRemains;
    }

    /** Returns false if the ambient light is full everywhere. Lamps then add nothing, and light is not computed. */
    public boolean isLit() {
        return isLit;
    }

    /** Returns how far from the centre of its cell any floor or wall throws light, or 0 if there is none. */
    public double fixedLampRange() {
        return fixedLampRange;
    }

    public boolean hasTorches() {
        return hasTorches;
    }

    /** Returns false if every floor is at 0, and every wall and roof at 1. */
    public boolean hasHeights() {
        return hasHeights;
    }

    double highestLevel() {
        return highestLevel;
    }

    double highestRoofTop() {
        return highestRoofTop;
    }

    double highestWall() {
        return highestWall;
    }

    /** Returns the light above the roofs and on top of the walls, as {@code 0xRRGGBB}. */
    public int daylight() {
        return daylight;
    }
}
