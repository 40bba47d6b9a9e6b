package org.cub3d.format;

import static org.cub3d.format.text.Printable.quote;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.CellOption;
import org.cub3d.format.syntax.ColorValue;
import org.cub3d.format.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * One {@code CELL} line: what a character of the map is, and how it looks. Each option returns a changed copy, and
 * throws {@link IllegalArgumentException} if the type does not take it or its value is out of range.
 *
 * <pre>{@code
 * CellKind gate = CellKind.of('G', CellKind.Type.DOOR, "gate.xpm").lockedBy('k').auto();
 * }</pre>
 */
public final class CellKind {
    /** The word after the character. Later versions may add types. */
    public enum Type {
        /** Has its look on every face, and closes the map. */
        WALL(Cell.WALL, "frames"),
        /** Slides open. */
        DOOR(Cell.DOOR, "key auto secret jamb frames"),
        /** A billboard. */
        SPRITE(Cell.SPRITE, "solid breakable frames scale"),
        /** A sprite that is picked up on touch. */
        KEY(Cell.SPRITE, "frames scale"),
        /** A sprite that ends the level on touch. */
        EXIT(Cell.SPRITE, "next frames scale");

        private final Cell cell;
        private final String options;

        Type(Cell cell, String options) {
            this.cell = cell;
            this.options = options;
        }

        /** {@return what {@link Scene#cell} answers for it} */
        public Cell cell() {
            return cell;
        }

        /** {@return the word in a file, such as {@code wall}} */
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** {@return the names of the options that it takes} */
        public List<String> options() {
            return List.of(options.split(" ", -1));
        }
    }

    private final char symbol;
    private final Type type;
    private final String look;

    /** By name, with values as a file spells them; empty for one that takes none. */
    private final Map<String, String> options;

    // Worked out once, so that an engine can read them without allocating.
    private final OptionalInt color;
    private final Optional<Character> key;
    private final Optional<Character> jamb;
    private final OptionalInt frames;
    private final double scale;

    private CellKind(char symbol, Type type, String look, Map<String, String> options) {
        this.symbol = symbol;
        this.type = type;
        this.look = look;
        this.options = Map.copyOf(options);
        this.color = ColorValue.exactly(look);
        this.key = option("key").map(value -> value.charAt(0));
        this.jamb = option("jamb").map(value -> value.charAt(0));
        this.frames = option("frames").stream().mapToInt(Integer::parseInt).findFirst();
        this.scale = option("scale").map(Double::parseDouble).orElse(1.0);
    }

    /**
     * Makes a kind with no options.
     *
     * @param symbol any visible ASCII character but {@code 0 1 N S E W /}
     * @param type what it is
     * @param look a texture's path, or a colour such as {@code 200,30,30}
     * @return the kind
     * @throws IllegalArgumentException if the character is reserved, or a file would not give the look back
     */
    public static CellKind of(char symbol, Type type, String look) {
        if (!Legend.canDefine(symbol)) {
            throw new IllegalArgumentException(Printable.describe(symbol)
                    + " cannot be defined: use a visible ASCII character other than 0 1 N S E W /");
        }
        return new CellKind(symbol, type, CellLook.canonical(type, look), Map.of());
    }

    /**
     * Changes the look, and keeps the options.
     *
     * @param look as for {@link #of}
     * @return the changed kind
     */
    public CellKind withLook(String look) {
        return new CellKind(symbol, type, CellLook.canonical(type, look), options);
    }

    /**
     * Sets an option as a file spells it.
     *
     * @param option such as {@code solid} or {@code scale=0.5}
     * @return the changed kind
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
     * Takes an option away.
     *
     * @param name such as {@code next}
     * @return the changed kind
     */
    public CellKind withoutOption(String name) {
        Map<String, String> changed = new HashMap<>(options);
        changed.remove(name);
        return new CellKind(symbol, type, look, changed);
    }

    /**
     * Makes a door open only for a player who holds a key.
     *
     * @param key the character of a kind of type {@link Type#KEY}
     * @return the changed kind
     */
    public CellKind lockedBy(char key) {
        return withOption("key=" + key);
    }

    /** {@return a door that shuts itself a few seconds after it is clear} */
    public CellKind auto() {
        return withOption("auto");
    }

    /** {@return a door that is flush with the wall, and a wall on the minimap until it is opened} */
    public CellKind secret() {
        return withOption("secret");
    }

    /** {@return a sprite that blocks bodies} */
    public CellKind solid() {
        return withOption("solid");
    }

    /** {@return a sprite that a swing removes} */
    public CellKind breakable() {
        return withOption("breakable");
    }

    /** {@return the character that stands for it in the map} */
    public char symbol() {
        return symbol;
    }

    /** {@return what it is} */
    public Type type() {
        return type;
    }

    /** {@return its texture's path, unless it has a colour} */
    public Optional<String> texturePath() {
        return color().isPresent() ? Optional.empty() : Optional.of(look);
    }

    /** {@return its colour as {@code 0xRRGGBB}, unless it has a texture} */
    public OptionalInt color() {
        return color;
    }

    /** {@return the character of the key that a door needs} */
    public Optional<Character> key() {
        return key;
    }

    /** {@return the character of the wall whose look the sides of a door's frame have} */
    public Optional<Character> jamb() {
        return jamb;
    }

    /** {@return whether it is a door that shuts itself} */
    public boolean isAuto() {
        return options.containsKey("auto");
    }

    /** {@return whether it is a secret door} */
    public boolean isSecret() {
        return options.containsKey("secret");
    }

    /** {@return whether it is a sprite that blocks bodies} */
    public boolean isSolid() {
        return options.containsKey("solid");
    }

    /** {@return whether it is a sprite that a swing removes} */
    public boolean isBreakable() {
        return options.containsKey("breakable");
    }

    /** {@return how many frames its texture has side by side, if the line says} */
    public OptionalInt frames() {
        return frames;
    }

    /** {@return a sprite's width and height in cells: more than 0, and at most 1} */
    public double scale() {
        return scale;
    }

    /** {@return the path of the level that an exit leads to; see {@link Result#readNext}} */
    public Optional<String> next() {
        return option("next");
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

    /** {@return its {@code CELL} line} */
    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(" ").add("CELL " + symbol).add(type.code());
        for (String name : type.options()) {
            option(name).ifPresent(value -> line.add(value.isEmpty() ? name : name + "=" + value));
        }
        return line.add(look).toString();
    }
}
