package org.cub3d.swing.release;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Fog;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.KeyRing;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Minimap;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.Test;

/** Pixels, depths and labels in every combination of fog, shading, mipmaps and pitch, exactly as they were released. */
class ReleasedLooksTest {
    private static final int[][] FRAME_SIZES = {{64, 64}, {160, 120}, {333, 251}, {640, 360}, {31, 500}};
    private static final int[] TEXTURE_SIDES = {7, 32, 64, 64, 75, 256};
    private static final int[][] DOORS = {{5, 1}, {7, 1}, {2, 5}};
    private static final int POSES_PER_COMBINATION = 10;

    private final Random random = new Random(20);
    private final List<String> pixels = new ArrayList<>();
    private final List<String> depths = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();

    @Test
    void everyLookGivesTheSamePixelsDepthsAndLabels() throws IOException {
        for (int combination = 0; combination < 16; combination++) {
            for (int pose = 0; pose < POSES_PER_COMBINATION; pose++) {
                draw(pose, (combination & 1) != 0, (combination & 2) != 0, (combination & 4) != 0, combination >= 8);
            }
        }
        Recording.assertStillProduced("looks.txt", pixels);
        Recording.assertStillProduced("depths.txt", depths);
        Recording.assertStillProduced("labels.txt", labels);
    }

    private void draw(int pose, boolean fog, boolean shading, boolean mipmaps, boolean pitch) {
        String name = (fog ? "fog " : "")
                + (shading ? "shading " : "")
                + (mipmaps ? "mipmaps " : "")
                + (pitch ? "pitch " : "")
                + pose;
        Scene scene = Levels.vault()
                .fog(fog ? new Fog(random.nextInt(1 << 24), 2 + random.nextInt(12)) : null)
                .build();
        World world = anyMomentIn(scene);
        Textures textures = anyTextures(scene, pose % 3 != 0);
        Camera camera = anyCamera(world).pitch(pitch ? random.nextDouble() - 0.5 : 0);
        Look look = Look.PLAIN.withShading(shading).withMipmaps(mipmaps).withSpriteLimit(pose == 0 ? 2 : 100);
        int[] size = FRAME_SIZES[pose % FRAME_SIZES.length];
        Frame frame = Frame.allocate(size[0], size[1]);
        float[] frameDepths = new float[size[0] * size[1]];
        int[] frameLabels = new int[size[0] * size[1]];
        try (Renderer renderer = Renderer.of(world, textures, look, 1 + pose % 2)) {
            renderer.render(camera, frame);
            String view = checksum(frame.pixels());
            renderer.render(camera, frame, frameDepths, frameLabels);
            Player player = world.player(0);
            Minimap.of(world).showSprites(pose % 2 == 0).draw(camera, frame);
            KeyRing.of(scene, textures).draw(player, frame);
            // In a smaller frame, the released minimap left out doors, which was a bug.
            boolean isOverlayPinned = Math.min(size[0], size[1]) >= 220 || size[0] < 44;
            pixels.add(name + ": " + view + (isOverlayPinned ? " " + checksum(frame.pixels()) : ""));
            depths.add(name + ": " + Integer.toHexString(Arrays.hashCode(frameDepths)));
            labels.add(name + ": " + checksum(frameLabels));
        }
    }

    private World anyMomentIn(Scene scene) {
        World world = World.of(scene);
        world.addPlayer().holdKey('k', random.nextBoolean());
        world.addSprite('p', 11.5, 4.5).scale(0.5).elevation(0.25).solid(false).walk(random.nextInt(360), 1);
        for (int[] door : DOORS) {
            world.toggleDoor(door[0], door[1]);
            world.advance(random.nextInt(200_000_000));
        }
        return world;
    }

    private Textures anyTextures(Scene scene, boolean texturedGround) {
        Textures textures = Textures.builtIn(scene);
        for (Surface surface : Surface.values()) {
            if (texturedGround || (surface != Surface.FLOOR && surface != Surface.CEILING)) {
                textures =
                        textures.with(surface, Levels.noise(random, anySide(), anySide(), surface == Surface.SPRITE));
            }
        }
        for (CellKind kind : scene.legend()) {
            if (kind.texturePath().isPresent()) {
                int width = anySide() * kind.frames().orElse(1);
                textures = textures.with(
                        kind.symbol(),
                        Levels.noise(random, width, anySide(), kind.type().cell() == Cell.SPRITE));
            }
        }
        return textures;
    }

    private Camera anyCamera(World world) {
        while (true) {
            double x = world.scene().width() * random.nextDouble();
            double y = world.scene().height() * random.nextDouble();
            if (world.isClear(x, y)) {
                return Camera.at(x, y, 360 * random.nextDouble());
            }
        }
    }

    private int anySide() {
        return TEXTURE_SIDES[random.nextInt(TEXTURE_SIDES.length)];
    }

    private static String checksum(int[] values) {
        return Integer.toHexString(Arrays.hashCode(values));
    }
}
