package org.cub3d.format.syntax;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cub3d.format.text.Digits;

/**
 * A colour as it was typed: {@code 90,80,70}, or a near miss.
 *
 * @param channels where its three numbers are in the value; none if it is in hex or unreadable
 * @param rgb clamped; empty if it is unreadable
 */
public record ColorValue(Form form, List<Channel> channels, OptionalInt rgb) {
    /** How it was written. */
    public enum Form {
        EXACT,
        /** Three numbers with other punctuation, or {@code rgb(1,2,3)}. */
        PUNCTUATED,
        /** With the letter O or l for a digit. */
        LETTERED,
        HEX,
        /** Three numbers, and then words. */
        FOLLOWED,
        UNREADABLE
    }

    /** One of the three numbers. */
    public record Channel(int from, int to, String digits) {
        public boolean isNegative() {
            return digits.startsWith("-");
        }

        public boolean isInRange() {
            return !isNegative() && Digits.saturatedInt(digits) <= MAX_CHANNEL;
        }

        public int clamped() {
            return isNegative() ? 0 : Math.min(MAX_CHANNEL, Digits.saturatedInt(digits));
        }
    }

    private static final int MAX_CHANNEL = 255;
    private static final Pattern EXACT = Pattern.compile("(-?\\d++)[ \t]*+,[ \t]*+(-?\\d++)[ \t]*+,[ \t]*+(-?\\d++)");
    private static final String OPENING = "[:=\\h]*+(?i:rgb)?[(\\[{\"',\\h]*+";
    private static final String NUMBERS = "\\+?(-?\\d++)[,;\uFF0C\\h]++\\+?(-?\\d++)[,;\uFF0C\\h]++\\+?(-?\\d++)";
    private static final Pattern PUNCTUATED = Pattern.compile(OPENING + NUMBERS + "[)\\]}\"',;.\\h\\p{Cf}]*+");
    private static final Pattern FOLLOWED =
            Pattern.compile(OPENING + NUMBERS + "[),;\\h]*+(?:(?://|#).*+|(?<=[),;\\h])\\D++)");
    private static final Pattern DOTTED = Pattern.compile("(\\d++)[.:|-]\\h*+(\\d++)[.:|-]\\h*+(\\d++)");
    private static final Pattern HEX = Pattern.compile("(?:#|0[xX])(\\p{XDigit}{6})");

    public static ColorValue read(String value) {
        Matcher hex = HEX.matcher(value);
        if (hex.matches()) {
            return new ColorValue(Form.HEX, List.of(), OptionalInt.of(Integer.parseInt(hex.group(1), 16)));
        }
        return match(Form.EXACT, EXACT, value)
                .or(() -> match(Form.PUNCTUATED, PUNCTUATED, value))
                .or(() -> match(
                        Form.LETTERED, EXACT, value.replaceAll("[Oo]", "0").replaceAll("[lI]", "1")))
                .or(() -> match(Form.PUNCTUATED, DOTTED, value))
                .or(() -> match(Form.FOLLOWED, FOLLOWED, value))
                .orElseGet(() -> new ColorValue(Form.UNREADABLE, List.of(), OptionalInt.empty()));
    }

    /** Empty unless it is a faultless colour. */
    public static OptionalInt exactly(String value) {
        return match(Form.EXACT, EXACT, value)
                .filter(color -> color.channels.stream().allMatch(Channel::isInRange))
                .map(ColorValue::rgb)
                .orElse(OptionalInt.empty());
    }

    public static String format(int rgb) {
        return (rgb >> 16) + "," + (rgb >> 8 & 0xFF) + "," + (rgb & 0xFF);
    }

    private static Optional<ColorValue> match(Form form, Pattern pattern, String value) {
        Matcher numbers = pattern.matcher(value);
        if (!numbers.matches()) {
            return Optional.empty();
        }
        List<Channel> channels = IntStream.rangeClosed(1, 3)
                .mapToObj(group -> new Channel(numbers.start(group), numbers.end(group), numbers.group(group)))
                .toList();
        int rgb = channels.stream().mapToInt(Channel::clamped).reduce(0, (high, low) -> high << 8 | low);
        return Optional.of(new ColorValue(form, channels, OptionalInt.of(rgb)));
    }
}
