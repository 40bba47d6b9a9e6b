package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * Parses X11 colours, which XPM files use. They differ from CSS colours: {@code green} is 00FF00, and {@code #F00} is
 * F00000.
 */
final class X11Colors {
    private static final int CHANNELS = 3;
    private static final int MAX_DIGITS_PER_CHANNEL = 4;

    private static final int DIGITS_WITH_ALPHA = 8;

    private X11Colors() {}

    /** Returns a colour as {@code 0xAARRGGBB}, or empty if the text is neither a hex colour nor a known name. */
    static OptionalInt parse(String color) {
        if (isHex(color)) {
            return parseHex(color);
        }
        String name = normalize(color);
        if (name.equals("none") || name.equals("#none")) {
            return OptionalInt.of(Pixels.TRANSPARENT);
        }
        Integer rgb = Names.COLORS.get(name);
        return rgb == null ? OptionalInt.empty() : OptionalInt.of(Pixels.OPAQUE | rgb);
    }

    /** Returns whether the text is {@code #} followed only by hexadecimal digits. */
    static boolean isHex(String color) {
        for (int i = 1; i < color.length(); i++) {
            if (!HexFormat.isHexDigit(color.charAt(i))) {
                return false;
            }
        }
        return color.startsWith("#");
    }

    private static OptionalInt parseHex(String color) {
        int digitCount = color.length() - 1;
        if (digitCount == DIGITS_WITH_ALPHA) {
            // X11 has no such form. MiniLibX loads it, and draws it without the first two digits.
            return parseHex("#" + color.substring(3));
        }
        int digitsPerChannel = digitCount / CHANNELS;
        if (digitCount % CHANNELS != 0 || digitsPerChannel < 1 || digitsPerChannel > MAX_DIGITS_PER_CHANNEL) {
            return OptionalInt.empty();
        }
        int rgb = 0;
        for (int from = 1; from < color.length(); from += digitsPerChannel) {
            // The digits are the high bits of a 16-bit channel, of which the top 8 bits are kept.
            int digits = HexFormat.fromHexDigits(color, from, from + digitsPerChannel);
            int channel16 = digits << (16 - 4 * digitsPerChannel);
            rgb = rgb << 8 | channel16 >> 8;
        }
        return OptionalInt.of(Pixels.OPAQUE | rgb);
    }

    /** Returns whether X11's {@code rgb.txt} has this lower-case name, with exactly these spaces. */
    static boolean isInRgbTxt(String name) {
        return Names.RGB_TXT_SPELLINGS.contains(name);
    }

    private static String normalize(String name) {
        return name.replace(" ", "").toLowerCase(Locale.ROOT);
    }

    /** The table of names. It is a nested class so that it is loaded only when needed: most files use no names. */
    private static final class Names {
        /** Maps each {@linkplain #normalize normalised} name to {@code 0xRRGGBB}. */
        static final Map<String, Integer> COLORS = new HashMap<>();

        static final Set<String> RGB_TXT_SPELLINGS = new HashSet<>();

        static {
            for (String line : linesOf("rgb.txt")) {
                RGB_TXT_SPELLINGS.add(addColor(line));
            }
            for (String line : linesOf("later-names.txt")) {
                addColor(line);
            }
        }

        /** Returns the lines of a resource, without its comments. */
        private static List<String> linesOf(String resource) {
            try (InputStream in = Objects.requireNonNull(X11Colors.class.getResourceAsStream(resource))) {
                return new String(in.readAllBytes(), US_ASCII)
                        .lines()
                        .filter(line -> !line.startsWith("!"))
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** Adds a line such as {@code 139 0 0 dark red} to the table, and returns the name in lower case. */
        private static String addColor(String line) {
            StringTokenizer words = new StringTokenizer(line);
            int rgb = 0;
            for (int channel = 0; channel < CHANNELS; channel++) {
                rgb = rgb << 8 | Integer.parseInt(words.nextToken());
            }
            String name = words.nextToken("\n").strip().toLowerCase(Locale.ROOT); // The rest of the line.
            COLORS.put(normalize(name), rgb);
            return name;
        }
    }
}
