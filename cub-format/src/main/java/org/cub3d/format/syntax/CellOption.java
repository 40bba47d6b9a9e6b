package org.cub3d.format.syntax;

import static org.cub3d.format.text.Printable.quote;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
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
    SCALE("=0.5", "a number over 0 and at most 1");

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
        return name().toLowerCase(Locale.ROOT);
    }

    public String example() {
        return code() + exampleValue;
    }

    /** Returns the canonical value in a word that starts with this option's name, if that value is valid. */
    Optional<String> parseValue(String word) {
        String value = word.substring(Math.min(word.length(), code().length() + 1));
        double number = Digits.parseDecimal(value);
        boolean isValid = switch (this) {
            case AUTO, SECRET, SOLID, BREAKABLE -> word.equals(code());
            case KEY, JAMB -> value.length() == 1 && Legend.canDefine(value.charAt(0));
            case NEXT -> Values.isOneWord(value);
            case FRAMES -> number >= 1 && number <= Pixels.MAX_SIDE && !value.contains(".");
            case SCALE -> number > 0 && number <= 1;
        };
        if (!isValid) {
            return Optional.empty();
        }
        return Optional.of(this == FRAMES || this == SCALE ? Digits.format(number) : value);
    }
}
