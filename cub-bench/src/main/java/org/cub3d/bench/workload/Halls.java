package org.cub3d.bench.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.cub3d.format.Cell;
import org.cub3d.format.Cub;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.World;

/** The map halls.cub, its variants, and a walk through it. It has rooms, corridors and pillars, in 32x32 cells. */
public final class Halls {
    private record Location(int x, int y) {}

    private static final List<Location> HALF_OPEN_DOORS =
            List.of(new Location(5, 2), new Location(20, 9), new Location(7, 25), new Location(2, 17));
    private static final List<Location> CLOSED_DOORS = List.of(new Location(2, 5), new Location(20, 3));
    private static final long NANOS_TO_HALF_OPEN = 250_000_000;
    private static final int SPRITES = 50;

    private Halls() {}

    public static Scene scene() {
        return Cub.reader().textOnly().parse("halls.cub", resource("halls.cub")).orElseThrow();
    }

    /** Returns the poses of a walk through the halls, each close to the one before. */
    public static Poses walk() {
        // After a line of headings, each line of the file is x, y and the camera's heading.
        return new Poses(resource("poses.tsv")
                .lines()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(pose -> Camera.at(
                        Double.parseDouble(pose[0]), Double.parseDouble(pose[1]), Double.parseDouble(pose[2])))
                .toArray(Camera[]::new));
    }

    /** Returns the halls with fifty sprites and six doors, four of which are half open. */
    public static World furnished() {
        Scene halls = scene();
        SceneBuilder builder = SceneBuilder.from(halls);
        HALF_OPEN_DOORS.forEach(door -> builder.cell(door.x(), door.y(), Cell.DOOR));
        CLOSED_DOORS.forEach(door -> builder.cell(door.x(), door.y(), Cell.DOOR));
        Random random = new Random(1);
        int placed = 0;
        while (placed < SPRITES) {
            int x = random.nextInt(halls.width());
            int y = random.nextInt(halls.height());
            boolean isSpawn = x == halls.spawn().x() && y == halls.spawn().y();
            if (builder.cell(x, y) == Cell.FLOOR && !isSpawn) {
                builder.cell(x, y, Cell.SPRITE);
                placed++;
            }
        }
        World world = World.of(builder.build());
        HALF_OPEN_DOORS.forEach(door -> world.toggleDoor(door.x(), door.y()));
        world.advance(NANOS_TO_HALF_OPEN);
        return world;
    }

    /**
     * Returns a map of a hundred times the area, with the halls in one corner. The rest is one room, which cannot be
     * seen from the halls, and which holds the sprites.
     */
    public static Scene inLargerMap(int hiddenSprites) {
        Scene halls = scene();
        int side = 10 * halls.width();
        SceneBuilder builder = SceneBuilder.solid(side, side);
        int spritesLeft = hiddenSprites;
        for (int y = 1; y < side - 1; y++) {
            for (int x = 1; x < side - 1; x++) {
                if (halls.cell(x, y) != Cell.VOID) {
                    builder.cell(x, y, halls.cell(x, y));
                } else if (spritesLeft > 0) {
                    builder.cell(x, y, Cell.SPRITE);
                    spritesLeft--;
                } else {
                    builder.cell(x, y, Cell.FLOOR);
                }
            }
        }
        return builder.spawn(halls.spawn().x(), halls.spawn().y(), Direction.NORTH)
                .build();
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Halls.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
