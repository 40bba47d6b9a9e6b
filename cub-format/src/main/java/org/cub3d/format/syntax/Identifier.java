package org.cub3d.format.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cub3d.format.Surface;
import org.jspecify.annotations.Nullable;

/** The words that can start a header line, in the order in which canonical text lists them. */
public enum Identifier {
    TITLE(null, "title", "The courtyard"),
    GOAL(null, "goal", "Find the key, and open the gate"),
    R(null, "window size", "1280 720"),
    NO(Surface.NORTH, "north texture", "textures/north.xpm"),
    SO(Surface.SOUTH, "south texture", "textures/south.xpm"),
    WE(Surface.WEST, "west texture", "textures/west.xpm"),
    EA(Surface.EAST, "east texture", "textures/east.xpm"),
    DO(Surface.DOOR, "door texture", "textures/door.xpm"),
    S(Surface.SPRITE, "sprite texture", "textures/sprite.xpm"),
    F(Surface.FLOOR, "floor colour", "90,80,70"),
    C(Surface.CEILING, "ceiling colour", "30,40,90"),
    FOG(null, "fog", "10,10,20 12"),
    SKY(null, "sky", "textures/sky.png"),
    LIGHT(null, "ambient light", "60,60,80"),
    HEIGHT(null, "height of walls and ceilings", "1.5"),
    CELL(null, "legend", "B wall textures/books.xpm");

    /** The six identifiers of the mandatory format. All the others are extensions. */
    public static final List<Identifier> REQUIRED = List.of(NO, SO, WE, EA, F, C);

    private static final Map<String, Identifier> BY_SPELLING = new HashMap<>(Map.of("D", DO, "DOOR", DO));

    static {
        for (Identifier identifier : values()) {
            BY_SPELLING.put(identifier.name(), identifier);
        }
    }

    /** The surface that this identifier gives a texture or a colour to, if any. */
    public final @Nullable Surface surface;

    /** What messages call the value, such as "north texture". */
    public final String description;

    public final String exampleValue;

    Identifier(@Nullable Surface surface, String description, String exampleValue) {
        this.surface = surface;
        this.description = description;
        this.exampleValue = exampleValue;
    }

    /** Returns the identifier that is spelt exactly this way, or null. */
    public static @Nullable Identifier fromWord(String word) {
        return BY_SPELLING.get(word);
    }

    public boolean isExtension() {
        return !REQUIRED.contains(this);
    }

    public boolean takesColor() {
        return this == F || this == C;
    }

    public boolean isWall() {
        return !isExtension() && !takesColor();
    }

    /** Returns true for TITLE, GOAL, SKY, LIGHT and HEIGHT. */
    public boolean setsAtmosphere() {
        return this == TITLE || this == GOAL || this == SKY || this == LIGHT || this == HEIGHT;
    }

    /** Returns a whole example line in quotes, for a message. */
    public String example() {
        return "'" + this + " " + exampleValue + "'";
    }
}
