package org.cub3d.format.syntax;

import static org.cub3d.format.text.Printable.quote;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.text.Digits;
import org.cub3d.format.text.Printable;

/** The options of a CELL line, and the values that each accepts. */
public enum CellOption {
    KEY("=k", "the character of a key"),
    AUTO("", "no value"),
    SECRET("", "no value"),
    JAMB("=B", "the character of a wall"),
    SOLID("", "no value"),
    BREAKABLE("", "no value"),
    NEXT("=cellar.cub", "the path of a level, with no spaces"),
    FRAMES("=4", "a whole number from 1 to " + Pixels.MAX_SIDE),
    SCALE("=0.5", "a number over 0 and at most 1"),
    CEILING("=sky", "a colour or a path with no spaces, or sky"),
    AMBIENT("=230,220,255", "three numbers from 0 to 255, with commas and no spaces"),
    LIGHT("=255,170,80", "three numbers from 0 to 255, with commas and no spaces"),
    RANGE("=4", "a number over 0 and at most " + CellKind.MAX_LIGHT_RANGE),
    ON("=g", "0, or the character of a floor"),
    SEE_THROUGH("", "no value"),
    VIEWS("", "no value"),
    CHASE("=1.5", "a number over 0 and at most " + CellKind.MAX_CHASE_SPEED),
    HITS("=3", "a whole number from 1 to " + CellKind.MAX_HITS),
    REMAINS("=r", "the character of a sprite");

    private final String exampleValue;

    /** The values that the option accepts, in words for a message. */
    public final String accepts;

    CellOption(String exampleValue, String accepts) {
        this.exampleValue = exampleValue;
        this.accepts = accepts;
    }

    public static Optional<CellOption> named(String name) {
        return Arrays.stream(values())
                .filter(option -> option.code().equals(name))
                .findFirst();
    }

    /** Returns the option that a word such as {@code key=k}, {@code key:k} or {@code solid} was meant as. */
    public static Optional<CellOption> meantBy(String word) {
        String name = word.split("[=:]", 2)[0];
        return named(name.toLowerCase(Locale.ROOT))
                .filter(option -> option.takesValue() == (name.length() < word.length()));
    }

    /** Returns the part of a word before any equals sign: {@code scale} for {@code scale=0.5}. */
    public static String nameOf(String word) {
        return word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
    }

    /** Returns the value in a word such as {@code scale=.50} as canonical text writes it. Throws if it is invalid. */
    public static String canonicalValue(String word) {
        CellOption option = named(nameOf(word)).orElseThrow();
        return option.parseValue(word)
                .orElseThrow(() -> new IllegalArgumentException(
                        Printable.escape(quote(word)) + " is wrong: " + option.code() + " takes " + option.accepts));
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String example() {
        return code() + exampleValue;
    }

    /** Returns the option without which this one means nothing, if there is one. */
    public Optional<CellOption> prerequisite() {
        return switch (this) {
            case HITS, REMAINS -> Optional.of(BREAKABLE);
            case RANGE -> Optional.of(LIGHT);
            default -> Optional.empty();
        };
    }

    /** Returns the options of a kind that lack their {@link #prerequisite}. */
    public static List<CellOption> lackingPrerequisite(CellKind kind) {
        return Arrays.stream(values())
                .filter(option -> option.prerequisite()
                        .filter(needed -> option.isSetIn(kind) && !needed.isSetIn(kind))
                        .isPresent())
                .toList();
    }

    private boolean isSetIn(CellKind kind) {
        return !kind.withoutOption(code()).equals(kind);
    }

    /**
     * Returns true if the name alone marks a word as an option on any line. The names of the other options, such as
     * {@code light} and {@code on}, start ordinary paths in files that must stay valid.
     */
    boolean isReserved() {
        return compareTo(SCALE) <= 0;
    }

    public boolean takesValue() {
        return !exampleValue.isEmpty();
    }

    boolean takesColor() {
        return this == CEILING || this == AMBIENT || this == LIGHT;
    }

    /** Returns the canonical value in a word that starts with this option's name, if that value is valid. */
    Optional<String> parseValue(String word) {
        String value = word.substring(Math.min(word.length(), code().length() + 1));
        double number = Digits.parseDecimal(value);
        OptionalInt color = takesColor() ? ColorValue.parse(value) : OptionalInt.empty();
        boolean isCharacter = value.length() == 1 && Legend.canDefine(value.charAt(0));
        boolean isValid = switch (this) {
            case AUTO, SECRET, SOLID, BREAKABLE, SEE_THROUGH, VIEWS -> word.equals(code());
            case KEY, JAMB, REMAINS -> isCharacter;
            case ON -> isCharacter || value.equals("0");
            case NEXT -> Values.isOneWord(value);
            case FRAMES -> number >= 1 && number <= Pixels.MAX_SIDE && !value.contains(".");
            case HITS -> number >= 1 && number <= CellKind.MAX_HITS && !value.contains(".");
            case CHASE -> number > 0 && number <= CellKind.MAX_CHASE_SPEED;
            case SCALE -> number > 0 && number <= 1;
            case RANGE -> number > 0 && number <= CellKind.MAX_LIGHT_RANGE;
            case AMBIENT, LIGHT -> color.isPresent();
            case CEILING ->
                color.isPresent()
                        || value.equals(CellLook.SKY)
                        || (Values.isOneWord(value) && Values.looksLikePath(value));
        };
        if (!isValid) {
            return Optional.empty();
        }
        return Optional.of(
                switch (this) {
                    case FRAMES, SCALE, RANGE, CHASE, HITS -> Digits.format(number);
                    default -> color.isPresent() ? ColorValue.format(color.getAsInt()) : value;
                });
    }
}
