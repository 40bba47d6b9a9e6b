package org.cub3d.format.image;

import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;

/**
 * XPM: the records are the file's quoted strings, and the C source around them means nothing. In XPM2 they are its
 * lines.
 */
final class XpmDecoder extends PixmapDecoder {
    /** The keys that can introduce a colour, best first. */
    private static final List<String> COLOR_KEYS = List.of("c", "g", "g4", "m");

    private static final String SYMBOL_KEY = "s";
    private static final int LONGEST_QUOTED_COLOR = 40;

    private final boolean isXpm2;
    private boolean hasHeader;
    private final Minilibx minilibx = new Minilibx();

    XpmDecoder(byte[] file) {
        super(file);
        this.isXpm2 = ImageFormat.startOf(file, 16).replace(" ", "").contains("!XPM2");
    }

    @Override
    Pixels decode() throws ImageException {
        Pixels image = super.decode();
        image.minilibxTrouble = isXpm2 ? "it is XPM2, and only XPM3 is read" : minilibx.troubleWith(image);
        return image;
    }

    @Override
    void defined(int keyLength, int argb, boolean again) {
        minilibx.readKey(file, start, keyLength, again);
    }

    @Override
    List<String> readHeader() throws ImageException {
        if (isXpm2) {
            nextLine();
        }
        if (!nextRecord()) {
            throw fault("there are no quoted strings, so this is not XPM");
        }
        return words(start);
    }

    @Override
    boolean nextRecord() throws ImageException {
        return isXpm2 ? nextUncommentedLine() : nextString();
    }

    /** Only before the header: after it, the mark may be a pixel. */
    private boolean nextUncommentedLine() {
        boolean found = nextLine();
        while (found && !hasHeader && (start == end || file[start] == '!')) {
            found = nextLine();
        }
        hasHeader = true;
        return found;
    }

    private boolean nextString() throws ImageException {
        while (position < file.length && file[position] != '"') {
            skipCommentOrCharacter();
        }
        if (position >= file.length) {
            return false;
        }
        start = position + 1;
        // No escapes: between quotes, a backslash or a comment marker is a pixel like any other.
        int at = start;
        while (at < file.length && file[at] != '"' && file[at] != '\n') {
            at++;
        }
        if (at == file.length || file[at] != '"') {
            throw fault("this string has no closing quote");
        }
        end = at;
        position = at + 1;
        return true;
    }

    private void skipCommentOrCharacter() {
        if (isAt('/', '*')) {
            position += 2;
            while (position < file.length && !isAt('*', '/')) {
                position++;
            }
            position += 2;
        } else if (isAt('/', '/')) {
            while (position < file.length && !isLineEnd(position)) {
                position++;
            }
        } else {
            position++;
        }
    }

    private boolean isAt(char first, char second) {
        return position + 1 < file.length && file[position] == first && file[position + 1] == second;
    }

    @Override
    int readColor(int from) throws ImageException {
        int rgb = readUsualColor(from);
        if (rgb >= 0) {
            return X11Colors.OPAQUE | rgb;
        }
        List<String> words = words(from);
        int argb = readAnyColor(words);
        minilibx.readColor(words, argb);
        return argb;
    }

    /** Nearly every colour is written {@code c #RRGGBB}, and a photograph has thousands. Negative for any other. */
    private int readUsualColor(int from) {
        if (end - from != " c #RRGGBB".length()
                || file[from + 1] != 'c'
                || file[from + 2] != ' '
                || file[from + 3] != '#') {
            return -1;
        }
        int rgb = 0;
        for (int at = from + 4; at < end; at++) {
            rgb = rgb << 4 | (HexFormat.isHexDigit(file[at] & 0xFF) ? HexFormat.fromHexDigit(file[at]) : -1);
        }
        return rgb;
    }

    private int readAnyColor(List<String> words) throws ImageException {
        for (String key : COLOR_KEYS) {
            String value = valueOf(key, words);
            if (!value.isEmpty()) {
                OptionalInt color = X11Colors.parse(value);
                if (color.isEmpty()) {
                    String shown = value.substring(0, Math.min(value.length(), LONGEST_QUOTED_COLOR));
                    throw fault("'" + shown + "' is not an X11 colour: a name, or 3, 6, 9 or 12 hex digits");
                }
                return color.getAsInt();
            }
        }
        throw fault("expected a colour, such as \". c #8B4513\"");
    }

    /** A value is one word or more, as in {@code c light slate gray}, and runs up to the next key. */
    private static String valueOf(String key, List<String> words) {
        int keyAt = 0;
        while (keyAt + 1 < words.size()) {
            int next = keyAt + 2;
            while (next < words.size() && !isKey(words.get(next))) {
                next++;
            }
            if (words.get(keyAt).equals(key)) {
                return next == keyAt + 2 ? words.get(keyAt + 1) : String.join(" ", words.subList(keyAt + 1, next));
            }
            keyAt = next;
        }
        return "";
    }

    private static boolean isKey(String word) {
        return COLOR_KEYS.contains(word) || word.equals(SYMBOL_KEY);
    }
}
