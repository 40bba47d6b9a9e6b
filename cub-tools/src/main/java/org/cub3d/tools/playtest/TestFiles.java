package org.cub3d.tools.playtest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cub3d.format.Direction;
import org.cub3d.tools.TestSuite;
import org.cub3d.tools.playtest.judge.Paint;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.suite.ImageFiles;

/** Writes the maps and the textures that the program is given. */
final class TestFiles {
    private final Path folder;
    private final TestSuite.ImageType type;
    private final Path workingDirectory;

    TestFiles(Path folder, Path workingDirectory, TestSuite.ImageType type) throws IOException {
        this.folder = folder.toRealPath();
        this.type = type;
        this.workingDirectory = workingDirectory.toRealPath();
        Files.createDirectory(folder.resolve("textures"));
        for (Direction side : Direction.values()) {
            Files.write(
                    folder.resolve(textureName(side)), ImageFiles.encode(type, Paint.pattern(), Paint.palette(side)));
            write(Room.hall(side));
        }
        write(Room.CLOSET);
    }

    private String textureName(Direction side) {
        return "textures/" + Room.word(side) + "." + type.code();
    }

    /** Keeps to the layout of the subject's own example, which every parser accepts. */
    private void write(Room room) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Direction side : List.of(Direction.NORTH, Direction.SOUTH, Direction.WEST, Direction.EAST)) {
            String path = "./" + workingDirectory.relativize(folder.resolve(textureName(side)));
            text.append(side.name(), 0, 2).append(' ').append(path).append('\n');
        }
        text.append("\nF " + Paint.describe(Paint.FLOOR) + "\nC " + Paint.describe(Paint.CEILING) + "\n\n");
        Files.writeString(folder.resolve(room.fileName()), text + String.join("\n", room.rows()) + "\n");
    }

    /** Returns the path of a room's map, as the program is to be given it. */
    String argument(Room room) {
        return workingDirectory.equals(folder)
                ? room.fileName()
                : folder.resolve(room.fileName()).toString();
    }
}
