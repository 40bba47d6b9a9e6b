package org.cub3d.format;

import static org.cub3d.format.text.Printable.quote;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.CellOption;
import org.cub3d.format.syntax.ColorValue;
import org.cub3d.format.syntax.Values;
import org.cub3d.format.text.Digits;
import org.cub3d.format.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * A kind of cell that a level defines for itself with one {@code CELL} line. It has a map character, a {@link Type},
 * some options and a look, which is a texture or a colour. All the {@code CELL} lines of a level are its legend.
 *
 * <pre>{@code
 * CellKind gate = CellKind.of('G', CellKind.Type.DOOR, "gate.xpm").lockedBy('k').auto();
 * CellKind key = CellKind.of('k', CellKind.Type.KEY, "key.xpm").withScale(0.5).withFrames(4);
 * }</pre>
 *
 * <p>A kind is immutable. Each method that sets an option returns a changed copy. It throws
 * {@link IllegalArgumentException} if the kind's type does not have that option, or if the value is not allowed.
 *
 * @since 0.2.0
 */
public final class CellKind {
    /**
     * The greatest range of a lamp, in cells.
     *
     * @since 0.3.0
     */
    public static final int MAX_LIGHT_RANGE = 16;

    /**
     * The greatest speed of a sprite that chases players, in cells a second.
     *
     * @since 0.3.0
     */
    public static final int MAX_CHASE_SPEED = 10;

    /**
     * The most hits that a breakable sprite can take.
     *
     * @since 0.3.0
     */
    public static final int MAX_HITS = 1000;

    private static final double DEFAULT_RANGE = 5;

    /**
     * What a kind of cell is: the word after the character in a {@code CELL} line. Later versions may add types.
     *
     * @since 0.2.0
     */
    public enum Type {
        /** A wall with the same look on every face. It closes the map, as {@code 1} does. */
        WALL(Cell.WALL, "frames"),
        /** A door that slides open. */
        DOOR(Cell.DOOR, "key auto secret jamb frames see-through on"),
        /** A sprite: a flat picture that stands on the floor and always faces the camera. */
        SPRITE(Cell.SPRITE, "solid breakable frames scale light range on views chase hits remains"),
        /** A sprite that a player picks up by stepping into its cell. */
        KEY(Cell.SPRITE, "frames scale light range on"),
        /** A sprite that ends the level when a player steps into its cell. */
        EXIT(Cell.SPRITE, "next frames scale light range on"),
        /**
         * A walkable cell with this look underfoot.
         *
         * @since 0.3.0
         */
        FLOOR(Cell.FLOOR, "ceiling ambient light range"),
        /**
         * A thin panel across the middle of its cell, which stops bodies but not sight or light.
         *
         * @since 0.3.0
         */
        BARS(Cell.SPRITE, "frames on");

        private final Cell cell;

        /** Separated by spaces, in the order in which they are written to a file. */
        private final String optionNames;

        Type(Cell cell, String optionNames) {
            this.cell = cell;
            this.optionNames = optionNames;
        }

        /** {@return the value that {@link Scene#cell} returns for a cell of this type} */
        public Cell cell() {
            return cell;
        }

        /** {@return the word for this type in a file, such as {@code wall}} */
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** {@return the names of the options that this type accepts} */
        public List<String> options() {
            return List.of(optionNames.split(" ", -1));
        }
    }

    private final char symbol;
    private final Type type;
    private final String look;

    /** Maps each option's name to its value as written in a file. An option with no value maps to "". */
    private final Map<String, String> options;

    // These are parsed once, so that the engine can read them without allocating.
    private final OptionalInt color;
    private final Optional<Character> key;
    private final Optional<Character> jamb;
    private final OptionalInt frames;
    private final double scale;
    private final Optional<Character> floor;
    private final Optional<String> ceilingPath;
    private final OptionalInt ceilingColor;
    private final OptionalInt ambientLight;
    private final OptionalInt lightColor;
    private final double lightRange;
    private final double chaseSpeed;
    private final int hits;
    private final Optional<Character> remains;

    private CellKind(char symbol, Type type, String look, Map<String, String> options) {
        this.symbol = symbol;
        this.type = type;
        this.look = look;
        this.options = Map.copyOf(options);
        this.color = ColorValue.parse(look);
        this.key = option("key").map(value -> value.charAt(0));
        this.jamb = option("jamb").map(value -> value.charAt(0));
        this.frames = option("frames").stream().mapToInt(Integer::parseInt).findFirst();
        this.scale = option("scale").map(Double::parseDouble).orElse(1.0);
        this.floor = option("on").map(value -> value.charAt(0));
        this.ceilingPath = option("ceiling").filter(Values::looksLikePath);
        this.ceilingColor = colorOption("ceiling");
        this.ambientLight = colorOption("ambient");
        this.lightColor = colorOption("light");
        this.lightRange = option("range").map(Double::parseDouble).orElse(DEFAULT_RANGE);
        this.chaseSpeed = option("chase").map(Double::parseDouble).orElse(0.0);
        this.hits = option("hits").map(Integer::parseInt).orElse(1);
        this.remains = option("remains").map(value -> value.charAt(0));
    }

    /**
     * Creates a kind with no options.
     *
     * @param symbol its character in the map: any visible ASCII character except {@code 0 1 N S E W /}
     * @param type whether it is a wall, a door, a sprite and so on
     * @param look the path of a texture, or a colour such as {@code 200,30,30}
     * @return the new kind
     * @throws IllegalArgumentException if the character is reserved, or if the look would not be read back from a file
     *     as a colour or as the same path
     */
    public static CellKind of(char symbol, Type type, String look) {
        if (!Legend.canDefine(symbol)) {
            throw new IllegalArgumentException(Printable.describe(symbol)
                    + " cannot be defined: use a visible ASCII character other than 0 1 N S E W /");
        }
        return new CellKind(symbol, type, CellLook.canonical(type, look), Map.of());
    }

    /**
     * Changes the texture or colour, and keeps the options.
     *
     * @param look the path of a texture, or a colour such as {@code 200,30,30}
     * @return a copy with that look
     * @throws IllegalArgumentException if {@link #of} would refuse the look
     */
    public CellKind withLook(String look) {
        return new CellKind(symbol, type, CellLook.canonical(type, look), options);
    }

    /**
     * Locks a door, so that it opens only for a player who holds a key. This is the option {@code key}.
     *
     * @param key the character of a kind of type {@link Type#KEY}
     * @return a copy with that option
     */
    public CellKind lockedBy(char key) {
        return withOption("key=" + key);
    }

    /** {@return a copy of this door that closes by itself, a few seconds after the doorway is clear} */
    public CellKind auto() {
        return withOption("auto");
    }

    /** {@return a copy of this door that is flush with the wall, and shows as a wall on the minimap until opened} */
    public CellKind secret() {
        return withOption("secret");
    }

    /**
     * Chooses the look of a door's jambs, which are the two wall faces on either side of its panel. This is the option
     * {@code jamb}.
     *
     * @param wall the character of a kind of type {@link Type#WALL}, whose look the jambs get
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withJamb(char wall) {
        return withOption("jamb=" + wall);
    }

    /** {@return a copy of this sprite that cannot be walked through} */
    public CellKind solid() {
        return withOption("solid");
    }

    /** {@return a copy of this sprite that disappears when a weapon hits it} */
    public CellKind breakable() {
        return withOption("breakable");
    }

    /**
     * Animates the texture, by cutting it into frames that lie side by side. This is the option {@code frames}.
     *
     * @param frames the number of frames, from 1 to 4096
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withFrames(int frames) {
        return withOption("frames=" + frames);
    }

    /**
     * Sets the size of a sprite, key or exit. This is the option {@code scale}.
     *
     * @param scale the width and height in cells: more than 0, and at most 1
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withScale(double scale) {
        return withNumber("scale", scale);
    }

    /**
     * Sets the level that an exit leads to. This is the option {@code next}.
     *
     * @param path the path of a {@code .cub} file, with no spaces
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withNext(String path) {
        return withOption("next=" + Objects.requireNonNull(path));
    }

    /**
     * Gives a floor a ceiling of its own. This is the option {@code ceiling}.
     *
     * @param look a colour such as {@code 200,30,30}, or the path of a texture, with no spaces
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withCeiling(String look) {
        return withOption("ceiling=" + Objects.requireNonNull(look));
    }

    /**
     * {@return a copy of this floor that is open to the sky} The scene must have a {@linkplain SceneBuilder#sky sky}.
     *
     * @since 0.3.0
     */
    public CellKind withSkyCeiling() {
        return withCeiling(CellLook.SKY);
    }

    /**
     * Sets the ambient light in a floor's cells, in place of the scene's. This is the option {@code ambient}.
     *
     * @param rgb the light's colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withAmbientLight(int rgb) {
        return withOption("ambient=" + ColorValue.format(rgb & 0xFFFFFF));
    }

    /**
     * Makes a sprite, key, exit or floor a lamp. This is the option {@code light}.
     *
     * @param rgb the lamp's colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withLight(int rgb) {
        return withOption("light=" + ColorValue.format(rgb & 0xFFFFFF));
    }

    /**
     * Sets the distance at which a lamp's light has faded to nothing. This is the option {@code range}.
     *
     * @param cells more than 0, and at most {@link #MAX_LIGHT_RANGE}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withLightRange(double cells) {
        return withNumber("range", cells);
    }

    /**
     * Chooses the floor under a sprite, key, exit, door or bars. This is the option {@code on}.
     *
     * @param floor {@code 0}, or the character of a kind of type {@link Type#FLOOR}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withFloor(char floor) {
        return withOption("on=" + floor);
    }

    /**
     * {@return a copy of this door that has transparent texels, and does not stop sight or light}
     *
     * @since 0.3.0
     */
    public CellKind seeThrough() {
        return withOption("see-through");
    }

    /**
     * {@return a copy of this sprite that looks different from each of eight sides} Its texture has a column for each
     * side, and a row for each frame. This is the option {@code views}.
     *
     * @since 0.3.0
     */
    public CellKind withViews() {
        return withOption("views");
    }

    /**
     * Makes a sprite follow the first player that it sees. This is the option {@code chase}.
     *
     * @param speed in cells a second: more than 0, and at most {@link #MAX_CHASE_SPEED}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withChaseSpeed(double speed) {
        return withNumber("chase", speed);
    }

    /**
     * Sets how many hits it takes to break a {@linkplain #breakable breakable} sprite. This is the option {@code hits}.
     *
     * @param hits from 1 to {@link #MAX_HITS}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withHits(int hits) {
        return withOption("hits=" + hits);
    }

    /**
     * Chooses what a {@linkplain #breakable breakable} sprite leaves behind. This is the option {@code remains}.
     *
     * @param sprite the character of a kind of type {@link Type#SPRITE}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withRemains(char sprite) {
        return withOption("remains=" + sprite);
    }

    /** The format has no exponents, and {@code Double.toString} writes 0.0001 as 1.0E-4. */
    private CellKind withNumber(String name, double number) {
        return withOption(name + "=" + (Double.isFinite(number) ? Digits.format(number) : Double.toString(number)));
    }

    /**
     * Sets an option from its text in a file. Every option also has a typed method, such as {@link #withScale}.
     *
     * @param option an option such as {@code solid} or {@code scale=0.5}
     * @return a copy with that option
     */
    public CellKind withOption(String option) {
        String name = CellOption.nameOf(option);
        if (!type.options().contains(name)) {
            throw new IllegalArgumentException(
                    Printable.escape(quote(name)) + " is not an option of the kind " + type.code());
        }
        Map<String, String> changed = new HashMap<>(options);
        changed.put(name, CellOption.canonicalValue(option));
        return new CellKind(symbol, type, look, changed);
    }

    /**
     * Removes an option, if it is set.
     *
     * @param name the option's name, such as {@code next}
     * @return a copy without that option
     */
    public CellKind withoutOption(String name) {
        Map<String, String> changed = new HashMap<>(options);
        changed.remove(name);
        return new CellKind(symbol, type, look, changed);
    }

    /** {@return the character that stands for this kind in the map} */
    public char symbol() {
        return symbol;
    }

    /** {@return the type: wall, door, sprite and so on} */
    public Type type() {
        return type;
    }

    /** {@return the path of the texture, or empty if the look is a colour} */
    public Optional<String> texturePath() {
        return color().isPresent() ? Optional.empty() : Optional.of(look);
    }

    /** {@return the colour as {@code 0xRRGGBB}, or empty if the look is a texture} */
    public OptionalInt color() {
        return color;
    }

    /** {@return the character of the key that opens this door, or empty if it is not locked} */
    public Optional<Character> key() {
        return key;
    }

    /** {@return the character of the wall whose look this door's {@linkplain #withJamb jambs} have, if one is set} */
    public Optional<Character> jamb() {
        return jamb;
    }

    /** {@return whether this is a door that closes by itself} */
    public boolean isAuto() {
        return options.containsKey("auto");
    }

    /** {@return whether this is a secret door} */
    public boolean isSecret() {
        return options.containsKey("secret");
    }

    /** {@return whether this is a sprite that cannot be walked through} */
    public boolean isSolid() {
        return options.containsKey("solid");
    }

    /** {@return whether this is a sprite that disappears when a weapon hits it} */
    public boolean isBreakable() {
        return options.containsKey("breakable");
    }

    /** {@return the number of animation frames in the texture, or empty if the option is not set} */
    public OptionalInt frames() {
        return frames;
    }

    /** {@return a sprite's width and height in cells, which is more than 0 and at most 1; the default is 1} */
    public double scale() {
        return scale;
    }

    /** {@return the path of the level that this exit leads to, if any; {@link Result#readNext} reads that level} */
    public Optional<String> next() {
        return option("next");
    }

    /**
     * {@return the path of this floor's own ceiling, or empty if it has none, or has a colour or the sky}
     *
     * @since 0.3.0
     */
    public Optional<String> ceilingPath() {
        return ceilingPath;
    }

    /**
     * {@return the colour of this floor's own ceiling as {@code 0xRRGGBB}, or empty if it is not given as a colour}
     *
     * @since 0.3.0
     */
    public OptionalInt ceilingColor() {
        return ceilingColor;
    }

    /**
     * {@return whether this is a floor with the option {@code ceiling=sky}}
     *
     * @since 0.3.0
     */
    public boolean hasSkyCeiling() {
        return CellLook.SKY.equals(options.get("ceiling"));
    }

    /**
     * {@return the ambient light in this floor's cells as {@code 0xRRGGBB}, or empty if they have the scene's}
     *
     * @since 0.3.0
     */
    public OptionalInt ambientLight() {
        return ambientLight;
    }

    /**
     * {@return the colour of this kind's lamp as {@code 0xRRGGBB}, or empty if it is not a lamp}
     *
     * @since 0.3.0
     */
    public OptionalInt lightColor() {
        return lightColor;
    }

    /**
     * {@return the range of this kind's lamp, in cells; the default is 5}
     *
     * @since 0.3.0
     */
    public double lightRange() {
        return lightRange;
    }

    /**
     * {@return the character of the floor under this kind, or empty if {@link Scene#floor} takes it from the
     * neighbours}
     *
     * @since 0.3.0
     */
    public Optional<Character> floor() {
        return floor;
    }

    /**
     * {@return whether this is a door that does not stop sight or light}
     *
     * @since 0.3.0
     */
    public boolean isSeeThrough() {
        return options.containsKey("see-through");
    }

    /**
     * {@return whether this is a sprite that looks different from each of eight sides}
     *
     * @since 0.3.0
     */
    public boolean hasViews() {
        return options.containsKey("views");
    }

    /**
     * {@return the speed at which this sprite chases players, in cells a second, or 0 if it does not}
     *
     * @since 0.3.0
     */
    public double chaseSpeed() {
        return chaseSpeed;
    }

    /**
     * {@return how many hits it takes to break this sprite, if it is breakable; the default is 1}
     *
     * @since 0.3.0
     */
    public int hits() {
        return hits;
    }

    /**
     * {@return the character of the sprite that this one leaves behind when it breaks, if there is one}
     *
     * @since 0.3.0
     */
    public Optional<Character> remains() {
        return remains;
    }

    private OptionalInt colorOption(String name) {
        return ColorValue.parse(options.getOrDefault(name, ""));
    }

    private Optional<String> option(String name) {
        return Optional.ofNullable(options.get(name));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellKind that && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return the {@code CELL} line that defines this kind} */
    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(" ").add("CELL " + symbol).add(type.code());
        for (String name : type.options()) {
            option(name).ifPresent(value -> line.add(value.isEmpty() ? name : name + "=" + value));
        }
        return line.add(look).toString();
    }
}
