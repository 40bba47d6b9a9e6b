package org.cub3d.format.image;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** XPM42, the format of the MLX42 library: the records are the file's lines. */
final class Xpm42Decoder extends PixmapDecoder {
    static final String SIGNATURE = "!XPM42";

    private static final int MODE_WORD = 4;

    /** MLX42's converter writes a named colour without its leading zeros, and then an opaque alpha. */
    private static final Pattern SHORT_HEX = Pattern.compile("#(0|[^0].{0,4})FF");

    private boolean grey;

    Xpm42Decoder(byte[] file) {
        super(file);
    }

    @Override
    List<String> readHeader() throws ImageException {
        // Not equality: an editor may have put a byte-order mark in front.
        if (!nextRecord() || !String.join("", words(start)).endsWith(SIGNATURE)) {
            throw fault("expected " + SIGNATURE);
        }
        List<String> header = nextRecord() ? words(start) : List.of();
        String mode = header.size() > MODE_WORD ? header.get(MODE_WORD) : "";
        if (!mode.equals("c") && !mode.equals("m")) {
            throw fault("expected the header: width, height, colours, characters per pixel, and c or m");
        }
        grey = mode.equals("m");
        return header;
    }

    @Override
    boolean nextRecord() {
        return nextLine();
    }

    @Override
    int readColor(int from) throws ImageException {
        List<String> words = words(from);
        String value = words.size() == 1 ? words.get(0) : "";
        if (!X11Colors.isHex(value)
                || (value.length() != "#RRGGBBAA".length()
                        && !SHORT_HEX.matcher(value).matches())) {
            throw fault("expected a colour, written #RRGGBBAA");
        }
        int argb = Integer.rotateRight(HexFormat.fromHexDigits(value, 1, value.length()), 8);
        return grey ? toGrey(argb) : argb;
    }

    /** Rec. 601 luma. */
    private static int toGrey(int argb) {
        int luma = (299 * (argb >> 16 & 0xFF) + 587 * (argb >> 8 & 0xFF) + 114 * (argb & 0xFF)) / 1000;
        return (argb & 0xFF000000) | luma * 0x010101;
    }
}
