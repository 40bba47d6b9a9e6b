package org.cub3d.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Random;
import org.cub3d.format.Cell;
import org.cub3d.format.Cub;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.World;

/** The maps that the benchmarks draw. */
final class Workload {
    private static final int[][] HALF_OPEN_DOORS = {{5, 2}, {20, 9}, {7, 25}, {2, 17}};
    private static final int[][] SHUT_DOORS = {{2, 5}, {20, 3}};
    private static final int SPRITES = 50;

    private Workload() {}

    /** Rooms, corridors and a hall of pillars, 32x32. */
    static Scene halls() {
        return Cub.reader().textOnly().parse("halls.cub", resource("halls.cub")).orElseThrow();
    }

    /** The halls with six doors, four of them half open, and fifty sprites. */
    static World furnishedHalls() {
        Scene halls = halls();
        SceneBuilder builder = SceneBuilder.from(halls);
        for (int[][] doors : new int[][][] {HALF_OPEN_DOORS, SHUT_DOORS}) {
            for (int[] door : doors) {
                builder.cell(door[0], door[1], Cell.DOOR);
            }
        }
        Random random = new Random(1);
        for (int placed = 0; placed < SPRITES; ) {
            int x = random.nextInt(halls.width());
            int y = random.nextInt(halls.height());
            if (builder.cell(x, y) == Cell.FLOOR
                    && (x != halls.spawn().x() || y != halls.spawn().y())) {
                builder.cell(x, y, Cell.SPRITE);
                placed++;
            }
        }
        World world = World.of(builder.build());
        for (int[] door : HALF_OPEN_DOORS) {
            world.toggleDoor(door[0], door[1]);
        }
        world.advance(250_000_000);
        return world;
    }

    /** The halls in the corner of a map a hundred times their area, whose other room holds some sprites. */
    static Scene hallsInLargerMap(int hiddenSprites) {
        Scene halls = halls();
        int side = 10 * halls.width();
        SceneBuilder builder = SceneBuilder.solid(side, side);
        int spritesLeft = hiddenSprites;
        for (int y = 1; y < side - 1; y++) {
            for (int x = 1; x < side - 1; x++) {
                Cell inHalls = halls.cell(x, y);
                builder.cell(x, y, inHalls != Cell.VOID ? inHalls : spritesLeft-- > 0 ? Cell.SPRITE : Cell.FLOOR);
            }
        }
        return builder.spawn(halls.spawn().x(), halls.spawn().y(), Direction.NORTH)
                .build();
    }

    /** One walled room, in which a share of the cells are pillars. */
    static Scene room(int width, int height, double pillarShare) {
        Random random = new Random(2);
        SceneBuilder builder = SceneBuilder.solid(width, height);
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                builder.cell(x, y, random.nextDouble() < pillarShare ? Cell.WALL : Cell.FLOOR);
            }
        }
        return builder.spawn(1, 1, Direction.EAST).build();
    }

    /** Takes a size such as {@code 1920x1080}. */
    static Frame frame(String size) {
        return Frame.allocate(width(size), height(size));
    }

    /** Takes {@code 100x75}, or {@code 64} for a square. */
    static int width(String size) {
        return Integer.parseInt(size.replaceFirst("x.*", ""));
    }

    static int height(String size) {
        return Integer.parseInt(size.replaceFirst(".*x", ""));
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Workload.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
