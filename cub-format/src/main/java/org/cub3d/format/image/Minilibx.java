package org.cub3d.format.image;

import static org.cub3d.format.text.Printable.quote;

import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks whether MiniLibX for Linux, the graphics library that 42 students use, would decode an XPM file to the same
 * picture as {@link XpmDecoder} does. MiniLibX reads the colour table differently in these ways:
 *
 * <ul>
 *   <li>It reads only the {@code c} value of a colour.
 *   <li>It reads the digits after {@code #} as one number, however many there are. It keeps the low 32 bits, and
 *       takes -1 for a transparent pixel, which it draws black.
 *   <li>It looks up a colour's name together with the next word, whatever that word is.
 *   <li>It packs a pixel key into a signed int.
 * </ul>
 */
final class Minilibx {
    /** MiniLibX compares only two words of a name, and for these names it finds a different colour first. */
    private static final Set<String> MISREAD_NAMES =
            Set.of("dark slate blue", "light slate blue", "light goldenrod", "debianred");

    /** MiniLibX uses a key of up to this many characters as an array index. It searches a list for longer keys. */
    private static final int MAX_INDEXED_KEY_LENGTH = 2;

    private static final int BLACK = Pixels.OPAQUE;

    /** Maps the correct value of each colour that MiniLibX misreads to a message about it. */
    private final Map<Integer, String> misreadColors = new HashMap<>();

    /** The keys so far that are too long for an int, as MiniLibX truncates them. */
    private final Set<Integer> truncatedKeys = new HashSet<>();

    /** A problem that makes the file unusable, whichever colours its pixels have. */
    private @Nullable String tableProblem;

    /** Checks the pixel key at an offset in the file. {@code isRedefined} means that it already had another colour. */
    void checkKey(byte[] file, int keyOffset, int keyLength, boolean isRedefined) {
        int packed = 0;
        for (int i = 0; i < keyLength; i++) {
            packed = (packed << 8) + file[keyOffset + i];
        }
        if (keyLength <= MAX_INDEXED_KEY_LENGTH && packed < 0) {
            tableProblem = "a pixel key is not ASCII, which corrupts MiniLibX's memory";
        } else if (keyLength > MAX_INDEXED_KEY_LENGTH && isRedefined) {
            tableProblem = "a pixel key is defined twice";
        } else if (keyLength > Integer.BYTES && !truncatedKeys.add(packed)) {
            tableProblem = "two pixel keys end in the same four characters, and MiniLibX compares only those";
        }
    }

    /** Checks the words that follow a pixel key, given the colour that they really mean. */
    void checkColor(List<String> words, int argb) {
        int cIndex = words.indexOf("c");
        if (cIndex < 0 || cIndex == words.size() - 1) {
            tableProblem = "the colour " + quote(String.join(" ", words)) + " has no 'c' value";
        } else if (!readsCorrectly(words.subList(cIndex + 1, words.size()), argb)) {
            misreadColors.putIfAbsent(argb, "it misreads the colour " + quote(String.join(" ", words)));
        }
    }

    /** Returns why MiniLibX cannot use the image, or null if it can. A misread colour matters only if it is used. */
    @Nullable
    String findProblem(Pixels image) {
        if (tableProblem != null || misreadColors.isEmpty()) {
            return tableProblem;
        }
        for (int i = 0; i < image.argb.length; i++) {
            boolean isSameAsPrevious = i > 0 && image.argb[i] == image.argb[i - 1];
            if (!isSameAsPrevious && misreadColors.containsKey(image.argb[i])) {
                return misreadColors.get(image.argb[i]);
            }
        }
        return null;
    }

    /** Returns whether MiniLibX gets the right colour from the words after {@code c}. */
    private static boolean readsCorrectly(List<String> words, int argb) {
        String first = words.get(0);
        if (first.startsWith("#")) {
            return first.length() > 1 && X11Colors.isHex(first) && readAsOneNumber(first) == argb;
        }
        if (argb == BLACK) {
            return true; // MiniLibX draws a name that it does not know as black.
        }
        String name = String.join(" ", words).toLowerCase(Locale.ROOT);
        return name.equals("none") || isKnownName(name) || firstTwoWordsMean(words, argb);
    }

    private static int readAsOneNumber(String hexColor) {
        int number = (int) HexFormat.fromHexDigitsToLong(hexColor, 1, hexColor.length());
        return number == -1 ? BLACK : Pixels.OPAQUE | number;
    }

    /** MiniLibX ignores everything after the second word, so it reads {@code light blue m white} correctly. */
    private static boolean firstTwoWordsMean(List<String> words, int argb) {
        if (words.size() <= 2) {
            return false;
        }
        String name = words.get(0) + " " + words.get(1);
        return isKnownName(name) && X11Colors.parse(name).equals(OptionalInt.of(argb));
    }

    private static boolean isKnownName(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return X11Colors.isInRgbTxt(lowerCase) && !MISREAD_NAMES.contains(lowerCase);
    }
}
