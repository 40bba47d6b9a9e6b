package org.cub3d.tools.playtest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cub3d.format.Direction;
import org.cub3d.tools.playtest.judge.Paint;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.suite.ImageFiles;
import org.cub3d.tools.suite.Setup;

/** Writes the maps and the textures that the program is given. */
final class TestFiles {
    final Path workingDirectory;

    private final Path folder;
    private final Setup setup;

    /** The header has the layout that the program has accepted, or else that of the subject's own example. */
    private final String beforeColors;

    private final Set<Room> written = new HashSet<>();

    TestFiles(Path folder, FoundSetup found) throws IOException {
        this.folder = Files.createDirectories(folder.resolve("textures"))
                .toRealPath()
                .resolve("..")
                .normalize();
        this.setup = found.setup();
        this.beforeColors = found.isAccepted() ? "" : "\n";
        this.workingDirectory = setup.runIn(this.folder);
    }

    int textureSize(Room room) {
        return (int) (setup.textureSize() * room.textureScale());
    }

    private void write(Room room) throws IOException {
        StringBuilder text = new StringBuilder(setup.extraHeader());
        for (Direction side : List.of(Direction.NORTH, Direction.SOUTH, Direction.WEST, Direction.EAST)) {
            Path texture = folder.resolve("textures/" + Room.word(side) + room.suffix() + "."
                    + setup.textures().code());
            if (!Files.exists(texture)) {
                Files.write(
                        texture,
                        ImageFiles.encode(setup.textures(), Paint.pattern(textureSize(room)), Paint.palette(side)));
            }
            text.append(side.name(), 0, 2).append(" ./" + workingDirectory.relativize(texture) + "\n");
        }
        text.append(
                beforeColors + "F " + Paint.describe(Paint.FLOOR) + "\nC " + Paint.describe(Paint.CEILING) + "\n\n");
        Files.writeString(
                folder.resolve(room.fileName()),
                setup.lineEnds().applyTo(text + String.join("\n", room.rows()) + "\n"));
    }

    /** Writes a room's map if need be, and returns its path, as the program is to be given it. */
    String argument(Room room) throws IOException {
        if (written.add(room)) {
            write(room);
        }
        return Setup.argument(folder.resolve(room.fileName()), workingDirectory);
    }
}
