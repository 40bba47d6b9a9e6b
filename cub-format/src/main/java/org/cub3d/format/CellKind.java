package org.cub3d.format;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.option.CellOptions;
import org.cub3d.format.option.KindOptions;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.text.Printable;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.Values;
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

    /**
     * The greatest width and height of a sprite, in cells.
     *
     * @since 0.4.0
     */
    public static final int MAX_SCALE = 8;

    /**
     * What a kind of cell is: the word after the character in a {@code CELL} line. Later versions may add types.
     *
     * @since 0.2.0
     */
    public enum Type {
        /** A wall with the same look on every face. It closes the map, as {@code 1} does. */
        WALL(Cell.WALL),
        /** A door that slides open. */
        DOOR(Cell.DOOR),
        /** A sprite: a flat picture that stands on the floor and always faces the camera. */
        SPRITE(Cell.SPRITE),
        /** A sprite that a player picks up by stepping into its cell. */
        KEY(Cell.SPRITE),
        /** A sprite that ends the level when a player steps into its cell. */
        EXIT(Cell.SPRITE),
        /**
         * A walkable cell with this look underfoot.
         *
         * @since 0.3.0
         */
        FLOOR(Cell.FLOOR),
        /**
         * A thin panel across the middle of its cell, which stops bodies but not sight or light.
         *
         * @since 0.3.0
         */
        BARS(Cell.SPRITE);

        private final Cell cell;

        Type(Cell cell) {
            this.cell = cell;
        }

        /** {@return the value that {@link Scene#cell} returns for a cell of this type} */
        public Cell cell() {
            return cell;
        }

        /** {@return the word for this type in a file, such as {@code wall}} */
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static {
        KindOptions.handOver(kind -> kind.options, CellKind::withOptions);
    }

    private final char symbol;
    private final Type type;
    private final String look;

    private final CellOptions options;

    // These are parsed once, so that the engine can read them without allocating.
    private final OptionalInt color;
    private final Optional<String> ceilingPath;
    private final OptionalInt ceilingColor;

    private CellKind(char symbol, Type type, String look, CellOptions options) {
        this.symbol = symbol;
        this.type = type;
        this.look = look;
        this.options = options;
        this.color = ColorValue.parse(look);
        this.ceilingPath = options.get(CellOption.CEILING).filter(Values::looksLikePath);
        this.ceilingColor = ColorValue.parse(options.get(CellOption.CEILING).orElse(""));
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
        return new CellKind(symbol, type, CellLook.canonical(type, look), new CellOptions(type));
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
        return with(CellOption.KEY, Optional.of(key));
    }

    /** {@return a copy of this door that closes by itself, a few seconds after the doorway is clear} */
    public CellKind auto() {
        return with(CellOption.AUTO, true);
    }

    /** {@return a copy of this door that is flush with the wall, and shows as a wall on the minimap until opened} */
    public CellKind secret() {
        return with(CellOption.SECRET, true);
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
        return with(CellOption.JAMB, Optional.of(wall));
    }

    /** {@return a copy of this sprite that cannot be walked through} */
    public CellKind solid() {
        return with(CellOption.SOLID, true);
    }

    /** {@return a copy of this sprite that disappears when a weapon hits it} */
    public CellKind breakable() {
        return with(CellOption.BREAKABLE, true);
    }

    /**
     * Animates the texture, by cutting it into frames that lie side by side. This is the option {@code frames}.
     *
     * @param frames the number of frames, from 1 to 4096
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withFrames(int frames) {
        return with(CellOption.FRAMES, OptionalInt.of(frames));
    }

    /**
     * Sets the size of a sprite, key or exit. This is the option {@code scale}.
     *
     * @param scale the width and height in cells: more than 0, and at most {@link #MAX_SCALE}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withScale(double scale) {
        return with(CellOption.SCALE, scale);
    }

    /**
     * Sets the level that an exit leads to. This is the option {@code next}.
     *
     * @param path the path of a {@code .cub} file, with no spaces
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withNext(String path) {
        return with(CellOption.NEXT, Optional.of(path));
    }

    /**
     * Gives a floor a ceiling of its own. This is the option {@code ceiling}.
     *
     * @param look a colour such as {@code 200,30,30}, or the path of a texture, with no spaces
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withCeiling(String look) {
        return with(CellOption.CEILING, Optional.of(look));
    }

    /**
     * {@return a copy of this floor that is open to the sky} The scene must have a {@linkplain SceneBuilder#sky sky}.
     *
     * @since 0.3.0
     */
    public CellKind withSkyCeiling() {
        return withCeiling(Values.SKY);
    }

    /**
     * Sets the ambient light in a floor's cells, in place of the scene's. This is the option {@code ambient}.
     *
     * @param rgb the light's colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withAmbientLight(int rgb) {
        return with(CellOption.AMBIENT, OptionalInt.of(rgb & 0xFFFFFF));
    }

    /**
     * Makes a sprite, key, exit or floor a lamp, or a wall a torch. This is the option {@code light}.
     *
     * @param rgb the lamp's colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withLight(int rgb) {
        return with(CellOption.LIGHT, OptionalInt.of(rgb & 0xFFFFFF));
    }

    /**
     * Sets the distance at which a lamp's light has faded to nothing. This is the option {@code range}.
     *
     * @param cells more than 0, and at most {@link #MAX_LIGHT_RANGE}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withLightRange(double cells) {
        return with(CellOption.RANGE, cells);
    }

    /**
     * Chooses the floor under a sprite, key, exit, door or bars. This is the option {@code on}.
     *
     * @param floor {@code 0}, or the character of a kind of type {@link Type#FLOOR}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withFloor(char floor) {
        return with(CellOption.ON, Optional.of(floor));
    }

    /**
     * {@return a copy of this door that has transparent texels, and does not stop sight or light}
     *
     * @since 0.3.0
     */
    public CellKind seeThrough() {
        return with(CellOption.SEE_THROUGH, true);
    }

    /**
     * {@return a copy of this sprite that looks different from each of eight sides} Its texture has a column for each
     * side, and a row for each frame. This is the option {@code views}.
     *
     * @since 0.3.0
     */
    public CellKind withViews() {
        return with(CellOption.VIEWS, true);
    }

    /**
     * Makes a sprite follow the first player that it sees. This is the option {@code chase}.
     *
     * @param speed in cells a second: more than 0, and at most {@link #MAX_CHASE_SPEED}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withChaseSpeed(double speed) {
        return with(CellOption.CHASE, speed);
    }

    /**
     * Sets how many hits it takes to break a {@linkplain #breakable breakable} sprite. This is the option {@code hits}.
     *
     * @param hits from 1 to {@link #MAX_HITS}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withHits(int hits) {
        return with(CellOption.HITS, OptionalInt.of(hits));
    }

    /**
     * Chooses what a {@linkplain #breakable breakable} sprite leaves behind. This is the option {@code remains}.
     *
     * @param sprite the character of a kind of type {@link Type#SPRITE}
     * @return a copy with that option
     * @since 0.3.0
     */
    public CellKind withRemains(char sprite) {
        return with(CellOption.REMAINS, Optional.of(sprite));
    }

    /**
     * Sets the top of a wall, or the level of a floor. This is the option {@code height}.
     *
     * @param height for a wall, more than 0 and at most 32; for a floor, from -8 to 8
     * @return a copy with that option
     * @since 0.4.0
     */
    public CellKind withHeight(double height) {
        return with(heightOption(), OptionalDouble.of(height));
    }

    private CellOption<OptionalDouble> heightOption() {
        return type == Type.WALL ? CellOption.WALL_HEIGHT : CellOption.FLOOR_HEIGHT;
    }

    /**
     * Sets the height of a floor's ceiling. This is the option {@code roof}.
     *
     * @param height at most 32. In a scene, it must be above the floor
     * @return a copy with that option
     * @since 0.4.0
     */
    public CellKind withRoof(double height) {
        return with(CellOption.ROOF, OptionalDouble.of(height));
    }

    /**
     * Sets the outer height of a floor's roof. This is the option {@code top}.
     *
     * @param height at most 32. In a scene, it must not be below the ceiling
     * @return a copy with that option
     * @since 0.4.0
     */
    public CellKind withTop(double height) {
        return with(CellOption.TOP, OptionalDouble.of(height));
    }

    /**
     * Chooses the look of a floor's risers, and of the outside of its roof. This is the option {@code side}.
     *
     * @param wall the character of a kind of type {@link Type#WALL}
     * @return a copy with that option
     * @since 0.4.0
     */
    public CellKind withSide(char wall) {
        return with(CellOption.SIDE, Optional.of(wall));
    }

    /**
     * Makes a wall a switch, which opens every door of a kind. This is the option {@code opens}.
     *
     * @param door the character of a kind of type {@link Type#DOOR}
     * @return a copy with that option
     * @since 0.4.0
     */
    public CellKind withOpens(char door) {
        return with(CellOption.OPENS, Optional.of(door));
    }

    /**
     * Chooses the wall that a {@linkplain #withOpens switch} is once it has been used. This is the option
     * {@code becomes}.
     *
     * @param wall {@code '1'}, or the character of a kind of type {@link Type#WALL}
     * @return a copy with that option
     * @since 0.4.0
     */
    public CellKind withBecomes(char wall) {
        return with(CellOption.BECOMES, Optional.of(wall));
    }

    /**
     * Makes a floor a teleporter. This is the option {@code to}.
     *
     * @param floor the character of a kind of type {@link Type#FLOOR}, which must be in the map exactly once
     * @return a copy with that option
     * @since 0.4.0
     */
    public CellKind withTarget(char floor) {
        return with(CellOption.TO, Optional.of(floor));
    }

    private <T> CellKind with(CellOption<T> option, T value) {
        return withOptions(options.with(option, value));
    }

    private CellKind withOptions(CellOptions changed) {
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
        return options.get(CellOption.KEY);
    }

    /** {@return the character of the wall whose look this door's {@linkplain #withJamb jambs} have, if one is set} */
    public Optional<Character> jamb() {
        return options.get(CellOption.JAMB);
    }

    /** {@return whether this is a door that closes by itself} */
    public boolean isAuto() {
        return options.has(CellOption.AUTO);
    }

    /** {@return whether this is a secret door} */
    public boolean isSecret() {
        return options.has(CellOption.SECRET);
    }

    /** {@return whether this is a sprite that cannot be walked through} */
    public boolean isSolid() {
        return options.has(CellOption.SOLID);
    }

    /** {@return whether this is a sprite that disappears when a weapon hits it} */
    public boolean isBreakable() {
        return options.has(CellOption.BREAKABLE);
    }

    /** {@return the number of animation frames in the texture, or empty if the option is not set} */
    public OptionalInt frames() {
        return options.get(CellOption.FRAMES);
    }

    /** {@return a sprite's width and height in cells; the default is 1} */
    public double scale() {
        return options.get(CellOption.SCALE);
    }

    /** {@return the path of the level that this exit leads to, if any; {@link Result#readNext} reads that level} */
    public Optional<String> next() {
        return options.get(CellOption.NEXT);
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
        return Values.SKY.equals(options.get(CellOption.CEILING).orElse(""));
    }

    /**
     * {@return the ambient light in this floor's cells as {@code 0xRRGGBB}, or empty if they have the scene's}
     *
     * @since 0.3.0
     */
    public OptionalInt ambientLight() {
        return options.get(CellOption.AMBIENT);
    }

    /**
     * {@return the colour of this kind's lamp as {@code 0xRRGGBB}, or empty if it is not a lamp}
     *
     * @since 0.3.0
     */
    public OptionalInt lightColor() {
        return options.get(CellOption.LIGHT);
    }

    /**
     * {@return the range of this kind's lamp, in cells; the default is 5}
     *
     * @since 0.3.0
     */
    public double lightRange() {
        return options.get(CellOption.RANGE);
    }

    /**
     * {@return the character of the floor under this kind, or empty if {@link Scene#floor} takes it from the
     * neighbours}
     *
     * @since 0.3.0
     */
    public Optional<Character> floor() {
        return options.get(CellOption.ON);
    }

    /**
     * {@return whether this is a door that does not stop sight or light}
     *
     * @since 0.3.0
     */
    public boolean isSeeThrough() {
        return options.has(CellOption.SEE_THROUGH);
    }

    /**
     * {@return whether this is a sprite that looks different from each of eight sides}
     *
     * @since 0.3.0
     */
    public boolean hasViews() {
        return options.has(CellOption.VIEWS);
    }

    /**
     * {@return the speed at which this sprite chases players, in cells a second, or 0 if it does not}
     *
     * @since 0.3.0
     */
    public double chaseSpeed() {
        return options.get(CellOption.CHASE);
    }

    /**
     * {@return how many hits it takes to break this sprite, if it is breakable; the default is 1}
     *
     * @since 0.3.0
     */
    public int hits() {
        return options.get(CellOption.HITS).orElse(1);
    }

    /**
     * {@return the character of the sprite that this one leaves behind when it breaks, if there is one}
     *
     * @since 0.3.0
     */
    public Optional<Character> remains() {
        return options.get(CellOption.REMAINS);
    }

    /**
     * {@return the top of this wall or the level of this floor, if it is set} {@link Scene#heights} fills in the
     * defaults.
     *
     * @since 0.4.0
     */
    public OptionalDouble height() {
        return options.get(heightOption());
    }

    /**
     * {@return the height of this floor's ceiling, if it is set}
     *
     * @since 0.4.0
     */
    public OptionalDouble roof() {
        return options.get(CellOption.ROOF);
    }

    /**
     * {@return the outer height of this floor's roof, if it is set}
     *
     * @since 0.4.0
     */
    public OptionalDouble top() {
        return options.get(CellOption.TOP);
    }

    /**
     * {@return the character of the wall whose look this floor's {@linkplain #withSide sides} have, if one is set}
     *
     * @since 0.4.0
     */
    public Optional<Character> side() {
        return options.get(CellOption.SIDE);
    }

    /**
     * {@return the character of the doors that this wall opens, if it is a switch}
     *
     * @since 0.4.0
     */
    public Optional<Character> opens() {
        return options.get(CellOption.OPENS);
    }

    /**
     * {@return the character of the wall that this switch is once it has been used, if one is set}
     *
     * @since 0.4.0
     */
    public Optional<Character> becomes() {
        return options.get(CellOption.BECOMES);
    }

    /**
     * {@return the character of the floor that this floor moves a player to, if it is a teleporter}
     *
     * @since 0.4.0
     */
    public Optional<Character> target() {
        return options.get(CellOption.TO);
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
        return "CELL " + symbol + " " + type.code() + " " + options + look;
    }
}
