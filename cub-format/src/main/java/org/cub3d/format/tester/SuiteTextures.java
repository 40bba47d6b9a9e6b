package org.cub3d.format.tester;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.cub3d.format.AtomicFile;
import org.cub3d.format.TestSuite;

/** The images that the cases name, good and bad, in the format that the program wants. */
final class SuiteTextures {
    static final String LONG_NAME = "long".repeat(30);

    private static final int SIDE = 64;
    private static final int MORTAR = 0x303030;
    private static final Map<String, Integer> WALLS =
            Map.of("north", 0xB04030, "south", 0x40A040, "west", 0x3050B0, "east", 0xC0B040);

    private SuiteTextures() {}

    static void write(Path folder, TestSuite.ImageType type) throws IOException {
        String extension = "." + type.code();
        Files.createDirectories(folder.resolve("folder" + extension));
        for (Map.Entry<String, Integer> wall : WALLS.entrySet()) {
            AtomicFile.replace(folder.resolve(wall.getKey() + extension), bricks(type, SIDE, SIDE, wall.getValue()));
        }
        byte[] grey = bricks(type, SIDE, SIDE, 0x909090);
        for (String name : List.of(
                "north.v2" + extension,
                LONG_NAME + extension,
                "NO_WE_F_C_1" + extension,
                "old wall" + extension,
                "north.txt",
                "path_to_the_north_texture")) {
            AtomicFile.replace(folder.resolve(name), grey);
        }
        AtomicFile.replace(folder.resolve("small" + extension), bricks(type, 16, 24, 0x909090));
        AtomicFile.replace(folder.resolve("wide" + extension), bricks(type, 5000, 8, 0x909090));
        AtomicFile.replace(folder.resolve("empty" + extension), new byte[0]);
        AtomicFile.replace(folder.resolve("words" + extension), "This is not an image.\n".getBytes(UTF_8));
    }

    private static byte[] bricks(TestSuite.ImageType type, int width, int height, int color) throws IOException {
        List<String> rows = IntStream.range(0, height)
                .mapToObj(y -> IntStream.range(0, width)
                        .mapToObj(x -> y % 8 == 0 || (x + y / 8 * 8) % 16 == 0 ? "." : "o")
                        .collect(Collectors.joining()))
                .toList();
        return switch (type) {
            case XPM ->
                String.format(
                                Locale.ROOT,
                                "/* XPM */\nstatic char *wall[] = {\n\"%d %d 2 1\",\n\". c #%06X\",\n\"o c #%06X\",\n\"%s\"\n};\n",
                                width,
                                height,
                                MORTAR,
                                color,
                                String.join("\",\n\"", rows))
                        .getBytes(UTF_8);
            case XPM42 ->
                String.format(
                                Locale.ROOT,
                                "!XPM42\n%d %d 2 1 c\n. #%06XFF\no #%06XFF\n%s\n",
                                width,
                                height,
                                MORTAR,
                                color,
                                String.join("\n", rows))
                        .getBytes(UTF_8);
            case PNG -> png(rows, color);
        };
    }

    private static byte[] png(List<String> rows, int color) throws IOException {
        BufferedImage image = new BufferedImage(rows.get(0).length(), rows.size(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, 0xFF000000 | (rows.get(y).charAt(x) == '.' ? MORTAR : color));
            }
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }
}
