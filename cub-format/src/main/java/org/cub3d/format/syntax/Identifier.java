package org.cub3d.format.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.cub3d.format.Surface;
import org.jspecify.annotations.Nullable;

/** The words that start a header line, in the order of canonical text. */
public enum Identifier {
    R(null, "window size", "1280 720", "RES RESOLUTION"),
    NO(Surface.NORTH, "north texture", "textures/north.xpm", "NORTH N"),
    SO(Surface.SOUTH, "south texture", "textures/south.xpm", "SOUTH"),
    WE(Surface.WEST, "west texture", "textures/west.xpm", "WEST W"),
    EA(Surface.EAST, "east texture", "textures/east.xpm", "EAST E"),
    DO(Surface.DOOR, "door texture", "textures/door.xpm", "DR DT DOORS"),
    S(Surface.SPRITE, "sprite texture", "textures/sprite.xpm", "SP SPR SPRITE S1"),
    F(Surface.FLOOR, "floor colour", "90,80,70", "FT FL FLOOR GROUND"),
    C(Surface.CEILING, "ceiling colour", "30,40,90", "CT CE CL CEIL CEILING SKY"),
    FOG(null, "fog", "10,10,20 12", ""),
    CELL(null, "legend", "B wall textures/books.xpm", "");

    public static final List<Identifier> REQUIRED = List.of(NO, SO, WE, EA, F, C);

    private static final Map<String, Identifier> SPELLINGS = new HashMap<>(Map.of("D", DO, "DOOR", DO));
    private static final Map<String, Identifier> ALIASES = new HashMap<>();

    static {
        for (Identifier identifier : values()) {
            SPELLINGS.put(identifier.name(), identifier);
            new StringTokenizer(identifier.aliases)
                    .asIterator()
                    .forEachRemaining(alias -> ALIASES.put((String) alias, identifier));
        }
    }

    public final @Nullable Surface surface;
    public final String meaning;
    public final String exampleValue;

    /** What other people's parsers call it. */
    private final String aliases;

    Identifier(@Nullable Surface surface, String meaning, String exampleValue, String aliases) {
        this.surface = surface;
        this.meaning = meaning;
        this.exampleValue = exampleValue;
        this.aliases = aliases;
    }

    static @Nullable Identifier spelled(String word) {
        return SPELLINGS.get(word);
    }

    static @Nullable Identifier aliased(String word) {
        return ALIASES.get(word);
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

    public String example() {
        return "'" + this + " " + exampleValue + "'";
    }

    /** Whether a value is of the kind that this identifier takes. */
    boolean suits(String value) {
        return switch (this) {
            case R -> Values.meantSize(value).isPresent();
            case F, C ->
                Values.looksLikePath(value) || ColorValue.read(value).rgb().isPresent();
            case FOG -> Values.startsLikeColor(value);
            case CELL -> value.length() > 2 && Character.isWhitespace(value.charAt(1));
            default -> Values.looksLikePath(value);
        };
    }
}
