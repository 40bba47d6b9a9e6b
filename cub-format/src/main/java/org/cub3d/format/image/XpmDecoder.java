package org.cub3d.format.image;

import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;

/**
 * Decodes XPM images. An ordinary XPM file (XPM3) is C source: its quoted strings are the records, and the code around
 * them is ignored. In the older XPM2, each line is a record.
 *
 * <p>A colour is written as one or more tags, each followed by a value, as in {@code c dark red m black}. The tags give
 * the colour for different kinds of display.
 */
final class XpmDecoder extends PixmapDecoder {
    /** The tags for colour, greyscale, four-level greyscale and monochrome displays, in order of preference. */
    private static final List<String> COLOR_TAGS = List.of("c", "g", "g4", "m");

    /** This tag gives the colour a symbolic name, which is ignored. */
    private static final String SYMBOL_TAG = "s";

    private static final int MAX_QUOTED_LENGTH = 40;
    private static final int NOT_PLAIN_HEX = -1;

    private final boolean isXpm2;
    private final Minilibx minilibx = new Minilibx();

    XpmDecoder(byte[] file) {
        super(file);
        String start = ImageFormat.startOf(file, ImageFormat.SIGNATURE_BYTES);
        this.isXpm2 = start.replace(" ", "").contains("!XPM2");
    }

    @Override
    Pixels decode() throws ImageException {
        Pixels image = super.decode();
        image.minilibxProblem = isXpm2 ? "it is XPM2, and MiniLibX reads only XPM3" : minilibx.findProblem(image);
        if (scanner.sawLineComment() && MinilibxComments.hideOrAddRecords(file, scanner.quotedStringCount())) {
            image.minilibxProblem = "it misreads a // comment, which may have /* or a quote in it";
        }
        return image;
    }

    @Override
    List<String> readHeader() throws ImageException {
        boolean found = isXpm2 ? skipToXpm2Header() : scanner.nextQuotedString();
        if (!found) {
            throw scanner.error("there are no quoted strings, so this is not XPM");
        }
        return scanner.words();
    }

    /** Skips the signature, blank lines and comments. After the header, {@code !} is a pixel and not a comment. */
    private boolean skipToXpm2Header() {
        scanner.nextLine();
        while (scanner.nextLine()) {
            if (scanner.length() > 0 && file[scanner.start()] != '!') {
                return true;
            }
        }
        return false;
    }

    @Override
    boolean nextRecord() throws ImageException {
        return isXpm2 ? scanner.nextLine() : scanner.nextQuotedString();
    }

    @Override
    void onKeyDefined(int keyLength, boolean isRedefined) {
        minilibx.checkKey(file, scanner.start(), keyLength, isRedefined);
    }

    @Override
    int readColor(int keyLength) throws ImageException {
        int rgb = readPlainHexColor(keyLength);
        if (rgb != NOT_PLAIN_HEX) {
            if (file[scanner.start() + keyLength] != ' ') {
                minilibx.checkColor(scanner.wordsAfter(keyLength), Pixels.OPAQUE | rgb);
            }
            return Pixels.OPAQUE | rgb;
        }
        List<String> words = scanner.wordsAfter(keyLength);
        int argb = readAnyColor(words);
        minilibx.checkColor(words, argb);
        return argb;
    }

    /**
     * A fast path that allocates nothing, for colours that are written exactly as {@code c #RRGGBB}. Nearly all are,
     * and a photograph has thousands of them.
     */
    private int readPlainHexColor(int keyLength) {
        if (scanner.length() - keyLength != " c #RRGGBB".length()) {
            return NOT_PLAIN_HEX;
        }
        int tag = scanner.start() + keyLength + 1;
        if (file[tag] != 'c' || file[tag + 1] != ' ' || file[tag + 2] != '#') {
            return NOT_PLAIN_HEX;
        }
        int rgb = 0;
        for (int offset = tag + "c #".length(); offset < tag + "c #RRGGBB".length(); offset++) {
            int digit = file[offset] & 0xFF;
            if (!HexFormat.isHexDigit(digit)) {
                return NOT_PLAIN_HEX;
            }
            rgb = rgb << 4 | HexFormat.fromHexDigit(digit);
        }
        return rgb;
    }

    private int readAnyColor(List<String> words) throws ImageException {
        for (String tag : COLOR_TAGS) {
            String value = valueOf(tag, words);
            if (!value.isEmpty()) {
                return parseColor(value);
            }
        }
        throw scanner.error("expected a colour, such as \". c #8B4513\"");
    }

    private int parseColor(String value) throws ImageException {
        OptionalInt color = X11Colors.parse(value);
        if (color.isEmpty()) {
            String shown = value.substring(0, Math.min(value.length(), MAX_QUOTED_LENGTH));
            throw scanner.error("'" + shown + "' is not an X11 colour: use a name, or # and 3, 6, 9 or 12 hex digits");
        }
        return color.getAsInt();
    }

    /**
     * Returns the value of a tag, or an empty string if the tag is absent. A value is one or more words, as in
     * {@code c light slate gray}, and ends at the next tag.
     */
    private static String valueOf(String tag, List<String> words) {
        int tagIndex = 0;
        while (tagIndex + 1 < words.size()) {
            int valueStart = tagIndex + 1;
            int valueEnd = valueStart + 1;
            while (valueEnd < words.size() && !isTag(words.get(valueEnd))) {
                valueEnd++;
            }
            if (words.get(tagIndex).equals(tag)) {
                return String.join(" ", words.subList(valueStart, valueEnd));
            }
            tagIndex = valueEnd;
        }
        return "";
    }

    private static boolean isTag(String word) {
        return COLOR_TAGS.contains(word) || word.equals(SYMBOL_TAG);
    }
}
