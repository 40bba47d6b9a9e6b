package org.cub3d.raycast;

import java.util.List;
import java.util.Random;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/** Worlds, looks and poses for tests. */
final class Worlds {
    private static final int[] TEXTURE_SIDES = {1, 2, 3, 8, 16, 25, 64, 75, 100, 300};
    private static final String CELL_MIX = "0000000000000111DD22";

    private Worlds() {}

    static World of(String... rows) {
        return World.of(SceneBuilder.ofRows(rows).build());
    }

    /** A lopsided map with walls, sprites, and doors of both kinds at every stage of opening. */
    static World random(Random random) {
        int width = 3 + random.nextInt(14);
        int height = 3 + random.nextInt(10);
        String mix = CELL_MIX + "1".repeat(random.nextInt(10));
        SceneBuilder builder = SceneBuilder.solid(width, height);
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                char symbol = mix.charAt(random.nextInt(mix.length()));
                for (Cell cell : Cell.values()) {
                    if (cell.symbol() == symbol) {
                        builder.cell(x, y, cell);
                    }
                }
            }
        }
        builder.spawn(
                1 + random.nextInt(width - 2),
                1 + random.nextInt(height - 2),
                List.of(Direction.values()).get(random.nextInt(4)));
        World world = World.of(builder.build());
        for (int tick = 0; tick < 90; tick++) {
            for (int cell = 0; cell < width * height; cell++) {
                if (world.scene().cell(cell % width, cell / width) == Cell.DOOR && random.nextInt(70) == 0) {
                    world.toggleDoor(cell % width, cell / width);
                }
            }
            world.tick();
        }
        return world;
    }

    /** Every surface a different size. Floor and ceiling are two colours, or two textures, alike in size or not. */
    static Textures randomLook(World world, Random random) {
        Textures textures = Textures.builtIn(world.scene());
        for (Surface surface : Surface.values()) {
            textures = textures.with(surface, noise(side(random), side(random), random));
        }
        Texture floor = textures.get(Surface.FLOOR);
        textures = textures.with(Surface.SPRITE, sprite(random));
        return switch (random.nextInt(6)) {
            case 0 -> textures;
            case 1 -> textures.with(Surface.CEILING, noise(floor.width(), floor.height(), random));
            case 2 -> textures.with(Surface.FLOOR, Texture.ofColor(1));
            default -> textures.with(Surface.FLOOR, Texture.ofColor(1)).with(Surface.CEILING, Texture.ofColor(2));
        };
    }

    private static int side(Random random) {
        return TEXTURE_SIDES[random.nextInt(TEXTURE_SIDES.length)];
    }

    static Texture noise(int width, int height, Random random) {
        return Texture.of(
                width,
                height,
                random.ints((long) width * height).map(rgb -> 0xFF000000 | rgb).toArray());
    }

    private static Texture sprite(Random random) {
        int height = 1 + random.nextInt(12);
        int width = random.nextBoolean() ? 4 * height : 1 + random.nextInt(12);
        int[] alphas = {0, 0, 0xFF, 0xFF, random.nextBoolean() ? 0xFF : 0x60};
        int[] argb = random.ints((long) width * height)
                .map(rgb -> alphas[random.nextInt(5)] << 24 | rgb >>> 8)
                .toArray();
        return Texture.of(width, height, argb);
    }

    /** Often at a cell's centre and along an axis or a diagonal, where rays run through the grid's corners. */
    static Camera randomCamera(World world, Random random) {
        while (true) {
            boolean centred = random.nextInt(3) == 0;
            double x = random.nextInt(world.scene().width()) + (centred ? 0.5 : random.nextDouble());
            double y = random.nextInt(world.scene().height()) + (centred ? 0.5 : random.nextDouble());
            if (world.isClear(x, y)) {
                Camera camera =
                        Camera.at(x, y, random.nextBoolean() ? 45 * random.nextInt(8) : 360 * random.nextDouble());
                return random.nextInt(4) == 0 ? camera.fieldOfView(20 + random.nextInt(150)) : camera;
            }
        }
    }

    static Frame render(World world, Textures textures, Camera camera, int width, int height) {
        Frame frame = Frame.allocate(width, height);
        try (Renderer renderer = Renderer.of(world, textures)) {
            renderer.render(camera, frame);
        }
        return frame;
    }

    static void run(World world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick();
        }
    }
}
