package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringTokenizer;

/** Colours as X11 reads them, which is not as CSS does: {@code green} is 00FF00, and {@code #F00} is F00000. */
final class X11Colors {
    static final int OPAQUE = 0xFF000000;

    private X11Colors() {}

    static OptionalInt parse(String color) {
        if (isHex(color)) {
            return parseHex(color);
        }
        String name = normalize(color);
        if (name.equals("none") || name.equals("#none")) {
            return OptionalInt.of(0);
        }
        Integer rgb = Names.TABLE.get(name);
        return rgb == null ? OptionalInt.empty() : OptionalInt.of(OPAQUE | rgb);
    }

    /** Whether this is {@code #} followed by hexadecimal digits alone. */
    static boolean isHex(String color) {
        for (int i = 1; i < color.length(); i++) {
            if (!HexFormat.isHexDigit(color.charAt(i))) {
                return false;
            }
        }
        return color.startsWith("#");
    }

    private static OptionalInt parseHex(String color) {
        int digits = (color.length() - 1) / 3;
        if (digits < 1 || digits > 4 || color.length() != 1 + 3 * digits) {
            return OptionalInt.empty();
        }
        int rgb = 0;
        for (int from = 1; from < color.length(); from += digits) {
            // The digits are the high bits of a 16-bit channel.
            int channel = HexFormat.fromHexDigits(color, from, from + digits) << (16 - 4 * digits);
            rgb = rgb << 8 | channel >> 8;
        }
        return OptionalInt.of(OPAQUE | rgb);
    }

    /** Whether {@code rgb.txt} spells a name this way, in lower case. */
    static boolean isClassicName(String name) {
        return Names.CLASSIC.contains(name);
    }

    private static String normalize(String name) {
        return name.replace(" ", "").toLowerCase(Locale.ROOT);
    }

    /** Loaded at the first name, since most files have none. */
    private static final class Names {
        static final Set<String> CLASSIC = new HashSet<>();
        static final Map<String, Integer> TABLE = new HashMap<>();

        static {
            load("rgb.txt", CLASSIC);
            load("later-names.txt", new HashSet<>());
        }

        private static void load(String resource, Set<String> spellings) {
            try (InputStream in = Objects.requireNonNull(X11Colors.class.getResourceAsStream(resource))) {
                new String(in.readAllBytes(), US_ASCII)
                        .lines()
                        .filter(line -> !line.startsWith("!"))
                        .forEach(line -> spellings.add(add(new StringTokenizer(line))));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static String add(StringTokenizer line) {
            int rgb = 0;
            for (int channel = 0; channel < 3; channel++) {
                rgb = rgb << 8 | Integer.parseInt(line.nextToken());
            }
            String name = line.nextToken("\n").strip().toLowerCase(Locale.ROOT);
            TABLE.put(normalize(name), rgb);
            return name;
        }
    }
}
