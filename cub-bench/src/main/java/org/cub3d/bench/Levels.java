package org.cub3d.bench;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;

/** Maps of the kinds that people draw: rooms joined by corridors, mazes, and halls with pillars. */
final class Levels {
    private static final int COUNT = 12;

    private Levels() {}

    static List<Scene> varied() {
        Random random = new Random(6);
        return IntStream.range(0, COUNT)
                .mapToObj(number -> {
                    int width = 15 + 2 * random.nextInt(16);
                    int height = 11 + 2 * random.nextInt(10);
                    return switch (number % 3) {
                        case 0 -> rooms(width, height, random);
                        case 1 -> maze(width, height, random);
                        default -> Workload.room(width, height, 0.04 + 0.12 * random.nextDouble());
                    };
                })
                .toList();
    }

    private static Scene rooms(int width, int height, Random random) {
        SceneBuilder builder = SceneBuilder.solid(width, height);
        int lastX = 1;
        int lastY = 1;
        for (int room = 0; room < width * height / 60 + 2; room++) {
            int x = 1 + random.nextInt(width - 4);
            int y = 1 + random.nextInt(height - 4);
            dig(
                    builder,
                    x,
                    y,
                    Math.min(width - 2, x + 2 + random.nextInt(6)),
                    Math.min(height - 2, y + 2 + random.nextInt(4)));
            dig(builder, lastX, lastY, x, lastY);
            dig(builder, x, lastY, x, y);
            lastX = x;
            lastY = y;
        }
        return builder.spawn(1, 1, Direction.EAST).build();
    }

    private static Scene maze(int width, int height, Random random) {
        SceneBuilder builder = SceneBuilder.solid(width, height);
        for (int y = 1; y < height; y += 2) {
            for (int x = 1; x < width; x += 2) {
                boolean goesWest = y == 1 || (x > 1 && random.nextBoolean());
                dig(builder, goesWest ? Math.max(1, x - 1) : x, goesWest ? y : y - 1, x, y);
            }
        }
        return builder.spawn(1, 1, Direction.EAST).build();
    }

    private static void dig(SceneBuilder builder, int x, int y, int otherX, int otherY) {
        for (int row = Math.min(y, otherY); row <= Math.max(y, otherY); row++) {
            for (int column = Math.min(x, otherX); column <= Math.max(x, otherX); column++) {
                builder.cell(column, row, Cell.FLOOR);
            }
        }
    }
}
