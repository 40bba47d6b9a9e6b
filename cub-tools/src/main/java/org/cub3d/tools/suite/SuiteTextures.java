package org.cub3d.tools.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cub3d.tools.TestSuite.ImageType;

/** Writes the texture files that the cases name, both good and broken, in the format that the tested program loads. */
final class SuiteTextures {
    /** The name, without its extension, of a texture that tests for a short path buffer. */
    static final String LONG_NAME = "long".repeat(30);

    /** The name, without its extension, of a good image that nobody has permission to read. */
    static final String UNREADABLE_NAME = "no-permission";

    private static final int BRICK_WIDTH = 16;
    private static final int BRICK_HEIGHT = 8;
    private static final char MORTAR = '.';
    private static final char BRICK = 'o';

    private static final int MORTAR_COLOR = 0x303030;
    private static final int GRAY = 0x909090;
    private static final Map<String, Integer> WALL_COLORS =
            Map.of("north", 0xB04030, "south", 0x40A040, "west", 0x3050B0, "east", 0xC0B040);

    private SuiteTextures() {}

    static void writeWalls(Path folder, Setup setup) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, Integer> wall : WALL_COLORS.entrySet()) {
            byte[] image = brickWall(setup.textures(), setup.textureSize(), setup.textureSize(), wall.getValue());
            Files.write(folder.resolve(wall.getKey() + "." + setup.textures().code()), image);
        }
    }

    static void writeOddities(Path folder, Setup setup) throws IOException {
        ImageType type = setup.textures();
        String extension = "." + type.code();

        // Good images with unusual names.
        byte[] grayWall = brickWall(type, setup.textureSize(), setup.textureSize(), GRAY);
        for (String name : List.of(
                "north.v2" + extension,
                LONG_NAME + extension,
                "NO_WE_F_C_1" + extension,
                "old wall" + extension,
                "north.txt",
                "path_to_the_north_texture")) {
            Files.write(folder.resolve(name), grayWall);
        }

        // Good images of unusual sizes.
        Files.write(folder.resolve("small" + extension), brickWall(type, 16, 24, GRAY));
        Files.write(folder.resolve("wide" + extension), brickWall(type, 5000, 8, GRAY));

        UnreadableFile.write(folder.resolve(UNREADABLE_NAME + extension), grayWall);

        // These are named like images, but are not images.
        Files.createDirectories(folder.resolve("folder" + extension));
        Files.write(folder.resolve("empty" + extension), new byte[0]);
        Files.write(folder.resolve("words" + extension), "This is not an image.\n".getBytes(UTF_8));
    }

    /** Returns the content of an image file that shows a brick wall. */
    private static byte[] brickWall(ImageType type, int width, int height, int color) {
        return ImageFiles.encode(type, brickPattern(width, height), Map.of(MORTAR, MORTAR_COLOR, BRICK, color));
    }

    /** Returns the rows of the picture, with one character for each pixel. */
    private static List<String> brickPattern(int width, int height) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            // Each layer of bricks is shifted by half a brick from the one above.
            int layer = y / BRICK_HEIGHT;
            int shift = layer * (BRICK_WIDTH / 2);
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                boolean isMortar = y % BRICK_HEIGHT == 0 || (x + shift) % BRICK_WIDTH == 0;
                row.append(isMortar ? MORTAR : BRICK);
            }
            rows.add(row.toString());
        }
        return rows;
    }
}
