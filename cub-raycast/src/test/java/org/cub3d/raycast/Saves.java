package org.cub3d.raycast;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;

/** Test fixtures for saved worlds. */
final class Saves {
    static final int HEADER_LENGTH = 24;

    private Saves() {}

    /** Returns the level of the stored save, which must not change. */
    static World level() {
        return Worlds.white("""
        LIGHT 40,40,40
        CELL w sprite solid breakable chase=1 hits=3 remains=r light=0,200,0 9,9,9
        CELL r sprite frames=4 9,9,9
        CELL t sprite solid 9,9,9
        CELL b sprite breakable 9,9,9
        CELL k key 9,9,9
        CELL X exit 9,9,9
        CELL J door auto 9,9,9
        CELL P door secret 9,9,9
        CELL g floor 0,99,0""", "111111111", "1Ek0J0wX1", "100010001", "10t0P00w1", "111111111");
    }

    /** Returns that level after some play, which has changed something of every sort. */
    static World played() {
        World world = level();
        Player player = world.addPlayer();
        world.addPlayer().appearAs('2').loop(1, 3, 5);
        world.setFloor(1, 2, 'g');
        world.setCell(3, 2, '1');
        world.addSprite('b', 1.25, 3.5).light(0xFF8000, 3).walk(0, 0.25);
        player.steer(1, 0, 0);
        Worlds.run(world, 40);
        player.steer(0, 0, 0);
        for (int hit = 0; hit < 3; hit++) {
            world.sprite(4).strike(player);
        }
        world.sprite(1).strike(player);
        world.toggleDoor(4, 1);
        Worlds.run(world, 15);
        return world;
    }

    /** Returns the level of the stored save of version 2, which must not change either. */
    static World tallLevel() {
        return Worlds.white("""
        HEIGHT 3
        CELL G door 9,9,9
        CELL V wall opens=G becomes=v 9,9,9
        CELL v wall light=0,200,0 9,9,9
        CELL Q floor to=R 9,9,9
        CELL R floor height=2 9,9,9
        CELL a floor height=0.25 9,9,9
        CELL w sprite breakable chase=1 hits=3 scale=2 9,9,9
        CELL t sprite solid 9,9,9
        CELL b sprite breakable 9,9,9
        CELL k key 9,9,9
        CELL X exit 9,9,9
        CELL J door auto 9,9,9
        CELL P door secret 9,9,9""", "1111111111", "VW0Q1R0Gw1", "1111111111");
    }

    /** Returns that level after a switch and a teleporter have been used, in the middle of a fall and of a swing. */
    static World tallPlayed() {
        World world = tallLevel();
        Player player = world.addPlayer();
        world.setFloor(2, 1, 'a');
        player.use();
        player.turn(180).steer(1, 0, 0);
        Worlds.run(world, 85);
        player.steer(0, 0, 0).swing();
        Worlds.run(world, 10);
        player.keepSwinging(true).keepSwinging(false);
        return world;
    }

    static byte[] write(World world) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.write(out);
        return out.toByteArray();
    }

    static void read(World world, byte[] save) throws IOException {
        world.read(new ByteArrayInputStream(save));
    }

    /** Reads any bytes as if their length and checksum were right. If they are accepted, the world must then work. */
    static boolean readForged(Level level, byte[] archive) throws IOException {
        World world = World.of(level.scene());
        CRC32 crc = new CRC32();
        crc.update(archive);
        byte[] save = ByteBuffer.allocate(HEADER_LENGTH + archive.length)
                .put(write(world), 0, HEADER_LENGTH - 8)
                .putInt(archive.length)
                .putInt((int) crc.getValue())
                .put(archive)
                .array();
        try {
            read(world, save);
        } catch (IOException refusal) {
            return false;
        }
        if (world.playerCount() > 0) {
            RandomPlay play = new RandomPlay(archive.length);
            for (int step = 0; step < 100; step++) {
                play.step(world);
            }
            Worlds.render(world, level.textures(), Camera.at(0, 0, 0).place(world.player(0)), 16, 8);
        }
        read(world, write(world));
        world.reset();
        return true;
    }

    /** A level that forged saves are read into. */
    record Level(Scene scene, Textures textures) {
        static final Level FLAT = of(level().scene());
        static final Level TALL = of(tallLevel().scene());

        private static Level of(Scene scene) {
            return new Level(scene, Textures.builtIn(scene));
        }
    }
}
