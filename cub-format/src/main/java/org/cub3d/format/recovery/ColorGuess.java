package org.cub3d.format.recovery;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cub3d.format.text.Digits;
import org.cub3d.format.value.ColorValue;

/**
 * The most likely meaning of a colour that may be mistyped, or written in another notation.
 *
 * @param channels the three numbers; empty if the colour is hexadecimal or unreadable
 * @param rgb the colour, with each channel clamped to its range; empty if it is unreadable
 */
public record ColorGuess(Notation notation, List<Channel> channels, OptionalInt rgb) {
    /** How the colour was written. */
    public enum Notation {
        /** Three integers and two commas. The numbers may still be out of range. */
        CORRECT,
        /** Three integers with other punctuation, as in {@code 1 2 3} or {@code rgb(1,2,3)}. */
        WRONG_PUNCTUATION,
        /** With the letter O for 0, or l or I for 1. */
        LETTER_FOR_DIGIT,
        HEXADECIMAL,
        /** Three integers, and then words or a comment. */
        TRAILING_TEXT,
        UNREADABLE
    }

    /** One of the three numbers, and its position within the value. */
    public record Channel(int from, int to, String digits) {
        public boolean isNegative() {
            return digits.startsWith("-");
        }

        public boolean isInRange() {
            return !isNegative() && Digits.saturatedInt(digits) <= ColorValue.MAX_CHANNEL;
        }

        public int clamped() {
            return isNegative() ? 0 : Math.min(ColorValue.MAX_CHANNEL, Digits.saturatedInt(digits));
        }
    }

    private static final String OPENING = "[:=\\h]*+(?i:rgb)?[(\\[{\"',\\h]*+";
    private static final String NUMBER = "\\+?(-?\\d++)";
    private static final String SEPARATOR = "[,;\uFF0C\\h]++";
    private static final String NUMBERS = NUMBER + SEPARATOR + NUMBER + SEPARATOR + NUMBER;

    private static final Pattern CORRECT = Pattern.compile("(-?\\d++)[ \t]*+,[ \t]*+(-?\\d++)[ \t]*+,[ \t]*+(-?\\d++)");
    private static final Pattern HEXADECIMAL = Pattern.compile("(?:#|0[xX])(\\p{XDigit}{6})");
    private static final Pattern PUNCTUATED = Pattern.compile(OPENING + NUMBERS + "[)\\]}\"',;.\\h\\p{Cf}]*+");
    private static final Pattern DOTTED = Pattern.compile("(\\d++)[.:|-]\\h*+(\\d++)[.:|-]\\h*+(\\d++)");
    private static final Pattern WITH_TRAILING_TEXT =
            Pattern.compile(OPENING + NUMBERS + "[),;\\h]*+(?:(?://|#).*+|(?<=[),;\\h])\\D++)");

    public static ColorGuess of(String value) {
        Matcher hex = HEXADECIMAL.matcher(value);
        if (hex.matches()) {
            return new ColorGuess(Notation.HEXADECIMAL, List.of(), OptionalInt.of(Integer.parseInt(hex.group(1), 16)));
        }
        return match(Notation.CORRECT, CORRECT, value)
                .or(() -> match(Notation.WRONG_PUNCTUATION, PUNCTUATED, value))
                .or(() -> match(Notation.LETTER_FOR_DIGIT, CORRECT, lettersToDigits(value)))
                .or(() -> match(Notation.WRONG_PUNCTUATION, DOTTED, value))
                .or(() -> match(Notation.TRAILING_TEXT, WITH_TRAILING_TEXT, value))
                .orElseGet(() -> new ColorGuess(Notation.UNREADABLE, List.of(), OptionalInt.empty()));
    }

    private static String lettersToDigits(String value) {
        return value.replaceAll("[Oo]", "0").replaceAll("[lI]", "1");
    }

    private static Optional<ColorGuess> match(Notation notation, Pattern pattern, String value) {
        Matcher numbers = pattern.matcher(value);
        if (!numbers.matches()) {
            return Optional.empty();
        }
        List<Channel> channels = IntStream.rangeClosed(1, 3)
                .mapToObj(group -> new Channel(numbers.start(group), numbers.end(group), numbers.group(group)))
                .toList();
        int rgb = channels.stream().mapToInt(Channel::clamped).reduce(0, (high, low) -> high << 8 | low);
        return Optional.of(new ColorGuess(notation, channels, OptionalInt.of(rgb)));
    }
}
