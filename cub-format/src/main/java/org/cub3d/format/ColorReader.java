package org.cub3d.format;

import static org.cub3d.format.text.Printable.quote;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.text.Digits;

/** Reads {@code 90,80,70}, and the near misses whose meaning is plain. */
final class ColorReader {
    private static final Pattern EXACT = Pattern.compile("(-?\\d++)[ \t]*+,[ \t]*+(-?\\d++)[ \t]*+,[ \t]*+(-?\\d++)");
    /** Just three numbers, with the wrong punctuation or with words after them. */
    private static final Pattern PLAIN =
            Pattern.compile("[(, \t]*+\\+?(-?\\d++)[,; \t]++\\+?(-?\\d++)[,; \t]++\\+?(-?\\d++)(?:[),; \t]\\D*+)?");

    private static final Pattern HEX = Pattern.compile("(?:#|0[xX])(\\p{XDigit}{6})");
    private static final List<String> CHANNELS = List.of("red", "green", "blue");
    private static final int MAX_CHANNEL = 255;

    private ColorReader() {}

    /** Empty if the value gives no colour. */
    static OptionalInt read(Identifier identifier, HeaderLine line, Findings findings) {
        String value = line.value();
        Matcher exact = EXACT.matcher(value);
        if (exact.matches()) {
            checkRange(exact, line, findings);
            if (value.indexOf(' ') >= 0 || value.indexOf('\t') >= 0) {
                String help = "write '" + identifier + " " + format(clamped(exact)) + "'";
                findings.report(Rule.COLOR_SPACING, new Fault(line.valueSpan(), "this colour has blanks in it", help));
            }
            return OptionalInt.of(clamped(exact));
        }
        OptionalInt meant = guess(line, findings);
        findings.report(
                Rule.COLOR_FORMAT,
                new Fault(
                        line.valueSpan(),
                        quote(value) + " is not three integers separated by two commas",
                        meant.isPresent()
                                ? "write '" + identifier + " " + format(meant.getAsInt()) + "'"
                                : "write red, green and blue from 0 to 255, as in " + identifier.example()));
        return meant;
    }

    static String format(int rgb) {
        return (rgb >> 16) + "," + (rgb >> 8 & 0xFF) + "," + (rgb & 0xFF);
    }

    private static OptionalInt guess(HeaderLine line, Findings findings) {
        Matcher plain = PLAIN.matcher(line.value());
        if (plain.matches()) {
            checkRange(plain, line, findings);
            return OptionalInt.of(clamped(plain));
        }
        Matcher hex = HEX.matcher(line.value());
        return hex.matches() ? OptionalInt.of(Integer.parseInt(hex.group(1), 16)) : OptionalInt.empty();
    }

    private static void checkRange(Matcher channels, HeaderLine line, Findings findings) {
        for (int group = 1; group <= CHANNELS.size(); group++) {
            String number = channels.group(group);
            boolean negative = number.startsWith("-");
            if (negative || Digits.saturatedInt(number) > MAX_CHANNEL) {
                findings.report(
                        Rule.COLOR_RANGE,
                        new Fault(
                                line.valueSpan(channels.start(group), channels.end(group)),
                                CHANNELS.get(group - 1) + " is " + (negative ? "negative" : "over 255"),
                                "write a number from 0 to 255"));
            }
        }
    }

    private static int clamped(Matcher channels) {
        int rgb = 0;
        for (int group = 1; group <= CHANNELS.size(); group++) {
            String number = channels.group(group);
            rgb = rgb << 8 | (number.startsWith("-") ? 0 : Math.min(MAX_CHANNEL, Digits.saturatedInt(number)));
        }
        return rgb;
    }
}
