package org.cub3d.format.option;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.text.Digits;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.Values;

/**
 * How the value of an option is written.
 *
 * @param <T> the type in which {@link CellKind} returns the value, so that reading it allocates nothing
 * @param accepts the valid values, in words for a message
 * @param absent the value of an option that is not set
 * @param parse takes the text after the equals sign, and returns nothing if that is invalid
 */
@SuppressWarnings("OptionalMapToOptional") // The outer one is empty for bad text, and the inner for an absent option.
public record OptionSyntax<T>(
        String accepts, T absent, Function<String, Optional<T>> parse, Function<T, String> format) {
    static final OptionSyntax<Boolean> FLAG =
            new OptionSyntax<>("no value", false, text -> Optional.of(true), isSet -> "");

    static final OptionSyntax<OptionalInt> COLOR = new OptionSyntax<>(
            "three numbers from 0 to 255, with commas and no spaces",
            OptionalInt.empty(),
            text -> Optional.of(ColorValue.parse(text)).filter(OptionalInt::isPresent),
            color -> ColorValue.format(color.getAsInt()));

    static final OptionSyntax<Optional<String>> LEVEL = text(
            "the path of a level, with no spaces", path -> Optional.of(path).filter(Values::isOneWord));

    static final OptionSyntax<Optional<String>> LOOK_OR_SKY = text(
            "a colour or a path with no spaces, or sky",
            look -> COLOR.parse
                    .apply(look)
                    .map(COLOR.format)
                    .or(() -> Optional.of(look)
                            .filter(path -> path.equals(Values.SKY)
                                    || (Values.isOneWord(path) && Values.looksLikePath(path)))));

    /** The top of a wall, which is also the value of a HEIGHT line. */
    public static final OptionSyntax<OptionalDouble> WALL_HEIGHT = height(
            "a number over 0 and at most " + Heights.MAX_HEIGHT, number -> number > 0 && number <= Heights.MAX_HEIGHT);

    private static OptionSyntax<Optional<String>> text(String accepts, Function<String, Optional<String>> canonical) {
        return new OptionSyntax<>(
                accepts, Optional.empty(), canonical.andThen(found -> found.map(Optional::of)), Optional::get);
    }

    /** The character of another CELL line, or else a plain one, which has no line, unless that is empty. */
    static OptionSyntax<Optional<Character>> characterOf(CellKind.Type type, String plain) {
        return new OptionSyntax<>(
                (plain.isEmpty() ? "" : plain + ", or ") + "the character of a " + type.code(),
                Optional.empty(),
                text -> Optional.of(text)
                        .filter(one -> one.length() == 1 && (Legend.canDefine(one.charAt(0)) || one.equals(plain)))
                        .map(one -> Optional.of(one.charAt(0))),
                symbol -> symbol.orElseThrow().toString());
    }

    static OptionSyntax<OptionalInt> wholeUpTo(int max) {
        return new OptionSyntax<>(
                "a whole number from 1 to " + max,
                OptionalInt.empty(),
                text -> Optional.of(Digits.parseDecimal(text))
                        .filter(number -> number >= 1 && number <= max && !text.contains("."))
                        .map(number -> OptionalInt.of(number.intValue())),
                number -> String.valueOf(number.getAsInt()));
    }

    static OptionSyntax<Double> positiveUpTo(int max, double absent) {
        return new OptionSyntax<>(
                "a number over 0 and at most " + max,
                absent,
                text -> Optional.of(Digits.parseDecimal(text)).filter(number -> number > 0 && number <= max),
                OptionSyntax::format);
    }

    static OptionSyntax<OptionalDouble> heightBetween(int min, int max) {
        return height("a number from " + min + " to " + max, number -> number >= min && number <= max);
    }

    private static OptionSyntax<OptionalDouble> height(String accepts, DoublePredicate isValid) {
        return new OptionSyntax<>(
                accepts,
                OptionalDouble.empty(),
                text -> Optional.of(Digits.parseSignedDecimal(text))
                        .filter(isValid::test)
                        .map(OptionalDouble::of),
                number -> format(number.getAsDouble()));
    }

    private static String format(double number) {
        return Double.isFinite(number) ? Digits.format(number) : String.valueOf(number);
    }
}
