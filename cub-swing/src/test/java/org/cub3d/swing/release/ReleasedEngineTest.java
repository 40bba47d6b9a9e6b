package org.cub3d.swing.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Surface;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Hit;
import org.cub3d.raycast.Minimap;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.Weapon;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.Test;

/** Pixels and motion, bit for bit as they were released. */
class ReleasedEngineTest {
    private static final Scene ROOMS = SceneBuilder.ofRows(
                    "11111111111111",
                    "1E020D00200001",
                    "10000110001001",
                    "11D111200DD001",
                    "10001000100201",
                    "10D0D000000001",
                    "12001000001001",
                    "11111111111111")
            .floorColor(0x405060)
            .ceilingColor(0x102030)
            .build();
    private static final int[][] DOORS = {{5, 1}, {2, 3}, {9, 3}, {10, 3}, {2, 5}, {4, 5}};
    private static final int[][] FRAMES = {
        {64, 64}, {160, 120}, {333, 251}, {640, 480}, {1280, 721}, {1920, 1080}, {31, 500}
    };
    private static final int[] TEXTURE_SIDES = {1, 7, 32, 64, 64, 75, 256, 512};

    private final Random random = new Random(10);
    private final World world = World.of(ROOMS);

    @Test
    void everyPoseGivesTheSamePixels() throws IOException {
        Player player = world.addPlayer();
        List<String> checksums = new ArrayList<>();
        for (int pose = 0; pose < 210; pose++) {
            int[] door = DOORS[random.nextInt(DOORS.length)];
            world.toggleDoor(door[0], door[1]);
            player.swing();
            world.advance(random.nextInt(200_000_000));
            int[] size = FRAMES[pose % FRAMES.length];
            Frame frame = Frame.allocate(size[0], size[1]);
            Camera camera = anyCamera();
            Textures textures = anyTextures(pose % 5);
            try (Renderer renderer = Renderer.of(world, textures, 1 + pose % 2)) {
                renderer.render(camera, frame);
                String view = checksum(frame) + " " + Double.toHexString(renderer.depth(size[0] / 3));
                Minimap.of(world).draw(camera, frame);
                Weapon.of(textures.get(Surface.SPRITE)).draw(player, frame);
                // In a smaller frame, the released minimap left out doors, which was a bug.
                boolean isOverlayPinned = Math.min(size[0], size[1]) >= 220 || size[0] < 44;
                checksums.add(pose + " " + view + (isOverlayPinned ? " " + checksum(frame) : ""));
            }
        }
        Recording.assertStillProduced("pixels.txt", checksums);
    }

    @Test
    void aWalkThroughDoorsEndsInTheSamePlaces() throws IOException {
        Player player = world.addPlayer();
        Hit hit = new Hit();
        List<String> steps = new ArrayList<>();
        Set<Integer> doorwaysPassed = new HashSet<>();
        for (int step = 0; step < 3000; step++) {
            player.steer(1, step < 8 ? 0 : random.nextInt(3) - 1, step < 8 ? 0 : random.nextDouble() * 2 - 1);
            boolean used = step % 4 == 2 && player.use();
            for (int tick = 0; tick < 50; tick++) {
                world.tick();
            }
            world.cast(player.x(), player.y(), player.heading(), hit);
            if (ROOMS.cell((int) player.x(), (int) player.y()) == Cell.DOOR) {
                doorwaysPassed.add(((int) player.y()) * ROOMS.width() + (int) player.x());
            }
            // Using a door twice leaves it as it was, so this only asks whether one is in reach.
            boolean inReach = player.use();
            inReach = inReach && player.use();
            if (inReach || step % 25 == 0) {
                steps.add(String.format(
                        Locale.ROOT,
                        "%d %b %a %a %a %s %s %a",
                        step,
                        used,
                        player.x(),
                        player.y(),
                        player.heading(),
                        hit.surface(),
                        hit.face(),
                        hit.distance()));
            }
        }
        assertThat(doorwaysPassed).hasSizeGreaterThan(3);
        Recording.assertStillProduced("walk.txt", steps);
    }

    private Camera anyCamera() {
        while (true) {
            boolean centred = random.nextInt(4) == 0;
            double x = random.nextInt(ROOMS.width()) + (centred ? 0.5 : random.nextDouble());
            double y = random.nextInt(ROOMS.height()) + (centred ? 0.5 : random.nextDouble());
            if (world.isClear(x, y)) {
                Camera camera = Camera.at(x, y, centred ? 45 * random.nextInt(8) : 360 * random.nextDouble());
                return random.nextInt(4) == 0 ? camera.fieldOfView(30 + random.nextInt(120)) : camera;
            }
        }
    }

    private Textures anyTextures(int style) {
        Textures textures = Textures.builtIn(ROOMS);
        for (Surface surface : style == 0 ? new Surface[0] : Surface.values()) {
            boolean isGround = surface == Surface.FLOOR || surface == Surface.CEILING;
            if (!isGround || style > 2) {
                textures = textures.with(
                        surface,
                        isGround && style == 4
                                ? Levels.noise(random, 64, 64, false)
                                : Levels.noise(random, anySide(), anySide(), surface == Surface.SPRITE));
            }
        }
        return textures;
    }

    private int anySide() {
        return TEXTURE_SIDES[random.nextInt(TEXTURE_SIDES.length)];
    }

    private static String checksum(Frame frame) {
        return Integer.toHexString(Arrays.hashCode(frame.pixels()));
    }
}
