package org.cub3d.swing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;

/** A test map in which every surface has its own solid colour, so that a test can tell what a pixel shows. */
public final class ColoredRoom {
    public static final int NORTH = 0xFFFF0000;
    public static final int SOUTH = 0xFF00FF00;
    public static final int WEST = 0xFF0000FF;
    public static final int EAST = 0xFFFFFF00;
    public static final int DOOR = 0xFFFF00FF;
    public static final int FLOOR = 0xFF010203;
    public static final int CEILING = 0xFF040506;
    public static final String ROWS = "1111111\n1000001\n1000001\n100N001\n1000001\n1111111\n";

    private ColoredRoom() {}

    /** Writes {@code room.cub}, with the given text after its header, and its textures. Returns the path of the map. */
    public static Path write(Path folder, String rows) throws IOException {
        StringBuilder header = new StringBuilder("F 1,2,3\nC 4,5,6\n");
        for (Map.Entry<String, Integer> texture : Map.of("NO", NORTH, "SO", SOUTH, "WE", WEST, "EA", EAST, "DO", DOOR)
                .entrySet()) {
            String rgb = HexFormat.of().toHexDigits(texture.getValue(), 6);
            Files.writeString(folder.resolve(rgb + ".xpm"), "\"1 1 1 1\", \". c #" + rgb + "\", \".\"");
            header.append(texture.getKey() + " " + rgb + ".xpm\n");
        }
        return Files.writeString(folder.resolve("room.cub"), header + rows);
    }
}
