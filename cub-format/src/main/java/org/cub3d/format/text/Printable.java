package org.cub3d.format.text;

import java.util.Locale;

/** Makes text from a file safe to print: the output cannot move the cursor, reorder a line or be invisible. */
public final class Printable {
    private static final int MAX_QUOTE_LENGTH = 100;
    private static final int REPLACEMENT = '\uFFFD';

    /**
     * The first and last code point of each range of double-width characters: Hangul, CJK, full-width forms and emoji.
     */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF01, 0xFF60, 0xFFE0, 0xFFE6,
        0x1F300, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private Printable() {}

    public static boolean isInvisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            case Character.SPACE_SEPARATOR -> codePoint != ' ';
            default -> false;
        };
    }

    /** Spells out each invisible character, as in {@code <U+001B>}. */
    public static String escape(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            if (isInvisible(c)) {
                safe.append('<').append(codeOf(c)).append('>');
            } else {
                safe.appendCodePoint(c);
            }
        });
        return safe.toString();
    }

    /** Replaces each invisible character with a single visible one, so that columns stay aligned. */
    public static String mask(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        text.codePoints().forEach(c -> safe.appendCodePoint(c == '\t' ? '\u2192' : isInvisible(c) ? REPLACEMENT : c));
        return safe.toString();
    }

    /** Puts text in quotes, with its middle left out if it is long. */
    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    /** Leaves out the middle of a text that is too long for a message. */
    public static String shorten(String text) {
        int half = MAX_QUOTE_LENGTH / 2;
        return text.length() <= MAX_QUOTE_LENGTH
                ? text
                : text.substring(0, half) + "..." + text.substring(text.length() - half);
    }

    /** Describes one character for a message, with its code point unless it is plain ASCII. */
    public static String describe(int codePoint) {
        if (isInvisible(codePoint)) {
            String name = Character.getName(codePoint);
            return codeOf(codePoint) + (name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")");
        }
        return quote(Character.toString(codePoint)) + (codePoint < 0x80 ? "" : " (" + codeOf(codePoint) + ")");
    }

    /** Returns the number of terminal columns taken by a character once it has been {@linkplain #mask masked}. */
    public static int width(int codePoint) {
        if (codePoint < 0x300 || isInvisible(codePoint)) {
            return 1;
        }
        if (Character.getType(codePoint) == Character.NON_SPACING_MARK) {
            return 0;
        }
        for (int range = 0; range < WIDE.length; range += 2) {
            if (codePoint >= WIDE[range] && codePoint <= WIDE[range + 1]) {
                return 2;
            }
        }
        return 1;
    }

    private static String codeOf(int codePoint) {
        return String.format(Locale.ROOT, "U+%04X", codePoint);
    }
}
