package org.cub3d.tools.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.cub3d.tools.TestSuite.ImageType;
import org.cub3d.tools.output.Png;

/** Encodes small pictures in the formats that students' programs load. */
public final class ImageFiles {
    private static final int OPAQUE = 0xFF000000;

    private ImageFiles() {}

    /**
     * Returns the content of an image file.
     *
     * @param rows the picture, with one character for each pixel
     * @param palette the colour of each character, as 0xRRGGBB
     */
    public static byte[] encode(ImageType type, List<String> rows, Map<Character, Integer> palette) {
        String header = rows.get(0).length() + " " + rows.size() + " " + palette.size() + " 1";
        return switch (type) {
            case XPM ->
                ("/* XPM */\nstatic char *wall[] = {\n\""
                                + String.join("\",\n\"", lines(header, "%c c #%06X", palette, rows)) + "\"\n};\n")
                        .getBytes(UTF_8);
            case XPM42 ->
                ("!XPM42\n" + String.join("\n", lines(header + " c", "%c #%06XFF", palette, rows)) + "\n")
                        .getBytes(UTF_8);
            case PNG -> png(rows, palette);
        };
    }

    private static List<String> lines(
            String header, String colorFormat, Map<Character, Integer> palette, List<String> rows) {
        List<String> lines = new ArrayList<>(List.of(header));
        new TreeMap<>(palette)
                .forEach((symbol, color) -> lines.add(String.format(Locale.ROOT, colorFormat, symbol, color)));
        lines.addAll(rows);
        return lines;
    }

    private static byte[] png(List<String> rows, Map<Character, Integer> palette) {
        BufferedImage image = new BufferedImage(rows.get(0).length(), rows.size(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(
                        x, y, OPAQUE | requireNonNull(palette.get(rows.get(y).charAt(x))));
            }
        }
        return Png.encode(image);
    }
}
