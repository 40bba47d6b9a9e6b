package org.cub3d.format.image;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Decodes XPM42, the format of the MLX42 library. Each record is a line, and colours are written {@code #RRGGBBAA}. */
final class Xpm42Decoder extends PixmapDecoder {
    static final String SIGNATURE = "!XPM42";

    /** The index of the header's fifth word, the mode, which is {@code c} for colour or {@code m} for greyscale. */
    private static final int MODE = 4;

    /** MLX42's converter drops the leading zeros of a named colour, so it writes opaque blue as {@code #FFFF}. */
    private static final Pattern WITHOUT_LEADING_ZEROS = Pattern.compile("#(0|[^0].{0,4})FF");

    private boolean isGrayscale;

    Xpm42Decoder(byte[] file) {
        super(file);
    }

    @Override
    List<String> readHeader() throws ImageException {
        // This uses endsWith, because an editor may have put a byte-order mark before the signature.
        if (!scanner.nextLine() || !String.join("", scanner.words()).endsWith(SIGNATURE)) {
            throw scanner.error("expected " + SIGNATURE);
        }
        List<String> header = scanner.nextLine() ? scanner.words() : List.of();
        String mode = header.size() > MODE ? header.get(MODE) : "";
        if (!mode.equals("c") && !mode.equals("m")) {
            throw scanner.error("expected the header: width, height, colours, characters per pixel, and c or m");
        }
        isGrayscale = mode.equals("m");
        return header;
    }

    @Override
    boolean nextRecord() {
        return scanner.nextLine();
    }

    @Override
    int readColor(int keyLength) throws ImageException {
        List<String> words = scanner.wordsAfter(keyLength);
        if (words.size() != 1 || !isColor(words.get(0))) {
            throw scanner.error("expected a colour, written #RRGGBBAA");
        }
        int rgba = HexFormat.fromHexDigits(words.get(0).substring(1));
        int argb = Integer.rotateRight(rgba, Byte.SIZE);
        return isGrayscale ? toGray(argb) : argb;
    }

    private static boolean isColor(String word) {
        return X11Colors.isHex(word)
                && (word.length() == "#RRGGBBAA".length()
                        || WITHOUT_LEADING_ZEROS.matcher(word).matches());
    }

    /** Weights red, green and blue by how bright they look (Rec. 601 luma), and keeps the alpha. */
    private static int toGray(int argb) {
        int luma = (299 * (argb >> 16 & 0xFF) + 587 * (argb >> 8 & 0xFF) + 114 * (argb & 0xFF)) / 1000;
        return (argb & 0xFF000000) | luma << 16 | luma << 8 | luma;
    }
}
