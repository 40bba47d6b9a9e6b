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
 * Follows an XPM file's colour table as MiniLibX for Linux reads it, to tell whether that gives our picture. It takes
 * only the {@code c} key; reads {@code #} as one number, whatever its length; looks a name up together with the next
 * word, whatever that is; and holds a pixel's key in a signed int.
 */
final class Minilibx {
    /** It keeps two words of a name, so these meet another's entry first. */
    private static final Set<String> SHADOWED =
            Set.of("dark slate blue", "light slate blue", "light goldenrod", "debianred");

    private final Map<Integer, String> misread = new HashMap<>();
    private final Set<Integer> longKeys = new HashSet<>();
    private @Nullable String refusal;

    void readKey(byte[] file, int start, int length, boolean again) {
        int code = 0;
        for (int i = 0; i < length; i++) {
            code = (code << 8) + file[start + i];
        }
        if (length <= 2 && code < 0) {
            refusal = "a pixel's key is not ASCII, which corrupts its memory";
        } else if (length > 2 && again) {
            refusal = "a pixel's key is defined twice";
        } else if (length > Integer.BYTES && !longKeys.add(code)) {
            refusal = "it tells pixels apart by their last four characters only";
        }
    }

    void readColor(List<String> words, int argb) {
        int value = words.indexOf("c") + 1;
        if (value == 0 || value == words.size()) {
            refusal = "the colour " + quote(String.join(" ", words)) + " has no c key";
        } else if (!readsAs(words.subList(value, words.size()), argb)) {
            misread.putIfAbsent(argb, "it misreads the colour " + quote(String.join(" ", words)));
        }
    }

    /** A misread colour that no pixel has does no harm. */
    @Nullable
    String troubleWith(Pixels image) {
        String trouble = refusal;
        for (int i = 0; trouble == null && !misread.isEmpty() && i < image.argb.length; i++) {
            trouble = i > 0 && image.argb[i] == image.argb[i - 1] ? null : misread.get(image.argb[i]);
        }
        return trouble;
    }

    private static boolean readsAs(List<String> words, int argb) {
        String first = words.get(0);
        if (first.startsWith("#")) {
            return X11Colors.isHex(first)
                    && first.length() > 1
                    && (X11Colors.OPAQUE | (int) HexFormat.fromHexDigitsToLong(first, 1, first.length())) == argb;
        }
        // What it does not know is black.
        String name = String.join(" ", words).toLowerCase(Locale.ROOT);
        return argb == X11Colors.OPAQUE
                || name.equals("none")
                || isKnown(name)
                || (words.size() > 2
                        && isKnown(first + " " + words.get(1))
                        && X11Colors.parse(first + words.get(1)).equals(OptionalInt.of(argb)));
    }

    private static boolean isKnown(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return X11Colors.isClassicName(lowerCase) && !SHADOWED.contains(lowerCase);
    }
}
