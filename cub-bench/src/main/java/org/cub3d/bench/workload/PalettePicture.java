package org.cub3d.bench.workload;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;

/** A square picture with a chosen number of colours, which can be encoded as both XPM and PNG. */
public final class PalettePicture {
    /** XPM names each colour by a key of one or more characters. Ours run from '#' to '~', which avoids the quote. */
    private static final char FIRST_KEY_CHARACTER = '#';

    private static final int KEY_CHARACTERS = '~' - FIRST_KEY_CHARACTER + 1;

    private final int side;
    private final int[] palette;

    /** For each pixel, by row and then by column, the index of its colour in the palette. */
    private final int[][] indices;

    /** The picture runs through the palette diagonally, with some grain, so that it compresses like a real texture. */
    public PalettePicture(int side, int colors) {
        Random random = new Random(5);
        this.side = side;
        this.palette = random.ints(colors, 0, 1 << 24).toArray();
        this.indices = new int[side][side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int gradient = (x + y) * colors / (2 * side);
                int grain = random.nextInt(1 + colors / 8);
                indices[y][x] = (gradient + grain) % colors;
            }
        }
    }

    public byte[] toXpm() {
        int keyLength = (int) Math.ceil(Math.log(palette.length) / Math.log(KEY_CHARACTERS));
        StringBuilder xpm = new StringBuilder("/* XPM */\nstatic char *picture[] = {\n");
        xpm.append("\"" + side + " " + side + " " + palette.length + " " + keyLength + "\",\n");
        for (int index = 0; index < palette.length; index++) {
            xpm.append(String.format(Locale.ROOT, "\"%s c #%06X\",\n", key(index, keyLength), palette[index]));
        }
        for (int[] row : indices) {
            xpm.append('"');
            for (int index : row) {
                xpm.append(key(index, keyLength));
            }
            xpm.append("\",\n");
        }
        return xpm.append("};\n").toString().getBytes(US_ASCII);
    }

    /** Encodes the picture as a PNG with 8 bits for each of red, green and blue. */
    public byte[] toPng() throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                image.setRGB(x, y, palette[indices[y][x]]);
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    /** Writes an index as a number whose digits are the key characters. */
    private static String key(int index, int length) {
        if (length == 0) {
            return "";
        }
        char lastDigit = (char) (FIRST_KEY_CHARACTER + index % KEY_CHARACTERS);
        return key(index / KEY_CHARACTERS, length - 1) + lastDigit;
    }
}
