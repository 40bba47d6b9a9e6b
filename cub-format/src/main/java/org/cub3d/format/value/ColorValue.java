package org.cub3d.format.value;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.text.Digits;

/** Parses and formats a colour such as {@code 90,80,70}: red, green and blue, each from 0 to 255. */
public final class ColorValue {
    public static final int MAX_CHANNEL = 255;

    private static final Pattern THREE_NUMBERS = Pattern.compile("(\\d++)[ \t]*+,[ \t]*+(\\d++)[ \t]*+,[ \t]*+(\\d++)");

    private ColorValue() {}

    /** Returns the colour as {@code 0xRRGGBB}, or an empty result if the text is not a valid colour. */
    public static OptionalInt parse(String text) {
        Matcher numbers = THREE_NUMBERS.matcher(text);
        if (!numbers.matches()) {
            return OptionalInt.empty();
        }
        int rgb = 0;
        for (int group = 1; group <= 3; group++) {
            int channel = Digits.saturatedInt(numbers.group(group));
            if (channel > MAX_CHANNEL) {
                return OptionalInt.empty();
            }
            rgb = rgb << 8 | channel;
        }
        return OptionalInt.of(rgb);
    }

    public static String format(int rgb) {
        return (rgb >> 16) + "," + (rgb >> 8 & 0xFF) + "," + (rgb & 0xFF);
    }
}
