package org.cub3d.bench.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;

/** Generates maps of the kinds that people draw: rooms joined by corridors, mazes, and open rooms with pillars. */
public final class GeneratedMaps {
    public static final int VARIED_COUNT = 12;

    private static final int CELLS_PER_ROOM = 60;

    private GeneratedMaps() {}

    /** Returns four maps of each kind, from 15x11 to 45x29 cells. */
    public static List<Scene> varied() {
        Random random = new Random(6);
        List<Scene> maps = new ArrayList<>();
        for (int number = 0; number < VARIED_COUNT; number++) {
            // A maze needs an odd width and height.
            int width = 15 + 2 * random.nextInt(16);
            int height = 11 + 2 * random.nextInt(10);
            maps.add(
                    switch (number % 3) {
                        case 0 -> roomsAndCorridors(width, height, random);
                        case 1 -> maze(width, height, random);
                        default -> openRoom(width, height, 0.04 + 0.12 * random.nextDouble());
                    });
        }
        return maps;
    }

    /** Returns a single room, in which each cell has the same chance, from 0 to 1, of being a pillar. */
    public static Scene openRoom(int width, int height, double pillarChance) {
        Random random = new Random(2);
        SceneBuilder builder = SceneBuilder.solid(width, height);
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                builder.cell(x, y, random.nextDouble() < pillarChance ? Cell.WALL : Cell.FLOOR);
            }
        }
        return builder.spawn(1, 1, Direction.EAST).build();
    }

    /** Digs rooms at random, and joins each to the one before with an L-shaped corridor. */
    private static Scene roomsAndCorridors(int width, int height, Random random) {
        SceneBuilder builder = SceneBuilder.solid(width, height);
        int rooms = width * height / CELLS_PER_ROOM + 2;
        int previousLeft = 1;
        int previousTop = 1;
        for (int room = 0; room < rooms; room++) {
            int left = 1 + random.nextInt(width - 4);
            int top = 1 + random.nextInt(height - 4);
            int right = Math.min(width - 2, left + 2 + random.nextInt(6));
            int bottom = Math.min(height - 2, top + 2 + random.nextInt(4));
            dig(builder, left, top, right, bottom);
            dig(builder, previousLeft, previousTop, left, previousTop);
            dig(builder, left, previousTop, left, top);
            previousLeft = left;
            previousTop = top;
        }
        return builder.spawn(1, 1, Direction.EAST).build();
    }

    /** Uses the binary tree algorithm: each cell at odd coordinates gets a passage to either the west or the north. */
    private static Scene maze(int width, int height, Random random) {
        SceneBuilder builder = SceneBuilder.solid(width, height);
        for (int y = 1; y < height; y += 2) {
            for (int x = 1; x < width; x += 2) {
                boolean opensWest = y == 1 || (x > 1 && random.nextBoolean());
                if (opensWest) {
                    dig(builder, Math.max(1, x - 1), y, x, y);
                } else {
                    dig(builder, x, y - 1, x, y);
                }
            }
        }
        return builder.spawn(1, 1, Direction.EAST).build();
    }

    /** Makes floor of the rectangle that has these two cells as opposite corners. */
    private static void dig(SceneBuilder builder, int x1, int y1, int x2, int y2) {
        for (int y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
            for (int x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
                builder.cell(x, y, Cell.FLOOR);
            }
        }
    }
}
