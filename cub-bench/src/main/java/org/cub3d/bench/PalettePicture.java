package org.cub3d.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;

/** A square picture of gradients and grain, as a stone texture has, that can be saved as XPM and as PNG. */
final class PalettePicture {
    private static final char FIRST_KEY = '#';
    private static final int KEYS = '~' - FIRST_KEY + 1;

    private final int side;
    private final int[] palette;
    private final int[] indices;

    PalettePicture(int side, int colors) {
        Random random = new Random(5);
        this.side = side;
        this.palette = random.ints(colors, 0, 1 << 24).toArray();
        this.indices = new int[side * side];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = ((i % side + i / side) * colors / (2 * side) + random.nextInt(1 + colors / 8)) % colors;
        }
    }

    byte[] toXpm() {
        int keyLength = (int) Math.ceil(Math.log(palette.length) / Math.log(KEYS));
        StringBuilder xpm = new StringBuilder("/* XPM */\nstatic char *picture[] = {\n");
        xpm.append("\"" + side + " " + side + " " + palette.length + " " + keyLength + "\",\n");
        for (int color = 0; color < palette.length; color++) {
            xpm.append(String.format(Locale.ROOT, "\"%s c #%06X\",\n", key(color, keyLength), palette[color]));
        }
        for (int i = 0; i < indices.length; i++) {
            xpm.append(i % side == 0 ? "\"" : "").append(key(indices[i], keyLength));
            xpm.append(i % side == side - 1 ? "\",\n" : "");
        }
        return xpm.append("};\n").toString().getBytes(US_ASCII);
    }

    /** As 8-bit RGB. */
    byte[] toPng() throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < indices.length; i++) {
            image.setRGB(i % side, i / side, palette[indices[i]]);
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    private static String key(int color, int length) {
        return length == 0 ? "" : key(color / KEYS, length - 1) + (char) (FIRST_KEY + color % KEYS);
    }
}
