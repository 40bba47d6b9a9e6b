package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests {@link World#write} and {@link World#read}. */
class SaveTest {
    @Property(seed = "1", tries = 150)
    void aWorldThatIsReadBackGoesOnIdentically(@ForAll long seed) throws IOException {
        World world = Worlds.randomOfAnySort(new Random(seed));
        world.addPlayer();
        World reused = World.of(world.scene());
        for (int round = 0; round < 4; round++) {
            Saves.read(reused, Saves.write(world));
            assertThat(Saves.write(reused)).isEqualTo(Saves.write(world));
            RandomPlay first = new RandomPlay(seed + round);
            RandomPlay second = new RandomPlay(seed + round);
            for (int step = 0; step < 400; step++) {
                first.step(world);
                second.step(reused);
            }
            assertThat(second.hash).isEqualTo(first.hash);
        }
    }

    @Test
    void theyStayEqualToThePixelFor100000RandomTicksWithLampsAndChasers() throws IOException {
        Random random = new Random(2);
        World world = Worlds.random(random);
        while (!Worlds.hasPlaces(world) || world.scene().ambientLight() == 0xFFFFFF || world.spriteCount() < 15) {
            world = Worlds.random(random);
        }
        world.addPlayer();
        world.addPlayer();
        RandomPlay before = new RandomPlay(1);
        for (int step = 0; step < 1000; step++) {
            before.step(world);
        }
        World restored = World.of(world.scene());
        Saves.read(restored, Saves.write(world));

        Textures textures = Worlds.randomTextures(world, random);
        RandomPlay first = new RandomPlay(2);
        RandomPlay second = new RandomPlay(2);
        int chasing = 0;
        long end = world.ticks() + 100_000;
        for (int step = 0; world.ticks() < end; step++) {
            first.step(world);
            second.step(restored);
            if (step % 500 == 0) {
                assertThat(picture(restored, textures)).isEqualTo(picture(world, textures));
                chasing += countChasing(world);
            }
        }
        assertThat(chasing).isPositive();
        assertThat(second.hash).isEqualTo(first.hash);
        assertThat(Saves.write(restored)).isEqualTo(Saves.write(world));
    }

    private static int[] picture(World world, Textures textures) {
        return Worlds.render(world, textures, Camera.at(0, 0, 0).place(world.player(0)), 48, 32)
                .pixels();
    }

    private static int countChasing(World world) {
        return (int) IntStream.range(0, world.spriteCount())
                .filter(id -> world.sprite(id).chasedPlayer() != null)
                .count();
    }

    /** The stored file is {@link Saves#played} as 0.3.0 wrote it. It must never be written again. */
    @Test
    void aSaveOfVersion1StillOpens() throws IOException {
        World world = Saves.level();
        Saves.read(world, Files.readAllBytes(Path.of("src/test/saves/version-1.save")));

        assertThat(world.ticks()).isEqualTo(55);
        assertThat(world.player(0).x()).isCloseTo(2.5, within(1e-9));
        assertThat(world.player(0).hasKey('k')).isTrue();
        assertThat(world.player(1).sprite().isPlaying()).isTrue();
        assertThat(List.of(world.floor(1, 2), world.symbol(3, 2))).containsExactly('g', '1');
        assertThat(world.doorOpening(4, 1)).isEqualTo(0.25);
        assertThat(world.sprite(1).hitsLeft()).isEqualTo(2);
        assertThat(world.sprite(1).chasedPlayer()).isSameAs(world.player(0));
        assertThat(world.sprite(6).lightColor()).isEqualTo(0xFF8000);
        assertThat(world.sprite(7).symbol()).isEqualTo('r');
        assertThat(Worlds.pollEvents(world)).hasSize(5).startsWith("KEY_TAKEN k 2,1");
    }

    /** The stored file is {@link Saves#tallPlayed} as 0.4.0 wrote it. It must never be written again. */
    @Test
    void aSaveOfVersion2StillOpens() throws IOException {
        World world = Saves.tallLevel();
        Saves.read(world, Files.readAllBytes(Path.of("src/test/saves/version-2.save")));
        Player player = world.player(0);

        assertThat(world.ticks()).isEqualTo(95);
        assertThat(List.of(world.symbol(0, 1), world.floor(2, 1))).containsExactly('v', 'a');
        assertThat(world.doorOpening(7, 1)).isEqualTo(1);
        assertThat((int) player.x()).isEqualTo(6);
        assertThat(player.level()).isStrictlyBetween(0.0, 2.0);
        assertThat(Worlds.pollEvents(world)).startsWith("WALL_USED V 0,1").contains("FLOOR_ENTERED R 5,1");
        Worlds.run(world, 80);
        assertThat(player.level()).isZero();
        assertThat(player.swingFrame())
                .as("the frame of the swing that was waiting")
                .isEqualTo(10);
    }

    @Test
    void aSpriteThatOnlyAnEventHasTouchedIsSavedToo() throws IOException {
        World world = Saves.level();
        world.sprite(3).strike(world.addPlayer());
        World restored = Saves.level();
        Saves.read(restored, Saves.write(world));
        world.removeSprite(world.sprite(3));
        restored.removeSprite(restored.sprite(3));

        assertThat(Saves.write(restored)).isEqualTo(Saves.write(world));
    }

    @Test
    void everyCutAndEveryChangedByteIsRefusedAndLeavesTheWorldAsItWas() throws IOException {
        byte[] save = Saves.write(Saves.played());
        World world = Saves.level();
        world.addPlayer().turn(10);
        byte[] before = Saves.write(world);
        for (int i = 0; i < save.length; i++) {
            byte[] cut = Arrays.copyOf(save, i);
            assertThatIOException().isThrownBy(() -> Saves.read(world, cut)).withMessageContaining("cut short");
            byte[] changed = save.clone();
            changed[i] ^= 0x10;
            String cause = i < 8
                    ? "not a saved world"
                    : i < 12 ? "version" : i < 16 ? "another level" : i < 20 ? "" : "damaged";
            assertThatIOException().isThrownBy(() -> Saves.read(world, changed)).withMessageContaining(cause);
        }
        assertThat(Saves.write(world)).isEqualTo(before);
    }

    @Test
    void aSaveIsRefusedIfTheRulesOrTheMapHaveChanged() throws IOException {
        byte[] save = Saves.write(Worlds.white("CELL t sprite 1,1,1", "1111", "1Nt1", "1111"));

        for (World other : List.of(
                Worlds.white("CELL t sprite solid 1,1,1", "1111", "1Nt1", "1111"),
                Worlds.white("CELL t sprite 1,1,1", "1111", "1N01", "1111"))) {
            assertThatIOException().isThrownBy(() -> Saves.read(other, save)).withMessageContaining("another level");
        }
    }

    @Test
    void aSaveOpensAfterLinesAreAddedAndWallsAndFloorsGetOtherLooks() throws IOException {
        World played = Worlds.white("CELL t sprite 1,1,1", "111111", "1N00t1", "111111");
        played.setCell(3, 1, '1');
        World edited = Worlds.white(
                "CELL t sprite 2,2,2\nCELL u door 1,1,1\nCELL B wall 1,1,1\nCELL g floor 1,1,1",
                "1BB111",
                "1Ng0t1",
                "111111");

        Saves.read(edited, Saves.write(played));

        assertThat(List.of(edited.symbol(1, 0), edited.symbol(2, 1), edited.symbol(3, 1)))
                .containsExactly('B', 'g', '1');
    }

    @Test
    void aChangedSpriteTakesTheLevelsNewLookExceptForWhatAProgramSet() throws IOException {
        String floors = "\nCELL g floor 1,1,1\nCELL h floor 1,1,1";
        String[] rows = {"1111111", "1Ntt001", "1111111"};
        World played = Worlds.white("CELL t sprite scale=0.5 on=g 1,1,1" + floors, rows);
        played.sprite(0).move(0.1, 0);
        played.sprite(1).scale(0.5).light(0x010203, 2).views(false);
        played.setFloor(3, 1, '0');
        played.setCell(5, 1, 't');
        World edited = Worlds.white("CELL t sprite scale=0.75 light=9,9,9 views on=h 1,1,1" + floors, rows);

        Saves.read(edited, Saves.write(played));

        assertThat(List.of(edited.sprite(0), edited.sprite(1)))
                .extracting(Sprite::scale, Sprite::lightColor, Sprite::hasViews)
                .containsExactly(tuple(0.75, 0x090909, true), tuple(0.5, 0x010203, false));
        assertThat(List.of(edited.floor(2, 1), edited.floor(3, 1), edited.floor(5, 1)))
                .containsExactly('h', '0', 'h');
    }

    @Test
    void whatAMinimapHasSeenCanFollowASave() throws IOException {
        World world = Saves.played();
        Minimap minimap = Minimap.of(world).showOnlySeen(true);
        minimap.explore(Camera.at(1.5, 1.5, 180), Frame.allocate(64, 64));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.write(out);
        minimap.write(out);

        World restored = Saves.level();
        Minimap restoredMinimap = Minimap.of(restored);
        InputStream in = new ByteArrayInputStream(out.toByteArray());
        restored.read(in);
        int[] everything = wholeMap(restoredMinimap);
        restoredMinimap.read(in);

        assertThat(wholeMap(restoredMinimap))
                .isEqualTo(wholeMap(minimap))
                .isNotEqualTo(everything)
                .isNotEqualTo(wholeMap(Minimap.of(restored).showOnlySeen(true)));
        assertThatIOException().isThrownBy(() -> restoredMinimap.read(new ByteArrayInputStream(out.toByteArray())));
    }

    private static int[] wholeMap(Minimap minimap) {
        Frame frame = Frame.allocate(90, 50);
        minimap.drawWhole(frame);
        return frame.pixels();
    }

    @Test
    void theCallersOwnDataCanFollowASave() throws IOException {
        byte[] save = Saves.write(Saves.played());
        InputStream in = new ByteArrayInputStream(Arrays.copyOf(save, save.length + 3));
        Saves.level().read(in);
        assertThat(in.available()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aForgedSaveIsRefusedOrGivesAWorldThatWorks(boolean isTall) throws IOException {
        byte[] save = Saves.write(isTall ? Saves.tallPlayed() : Saves.played());
        Random random = new Random(3);
        int accepted = 0;
        for (int i = 0; i < 3000; i++) {
            byte[] archive = Arrays.copyOfRange(save, Saves.HEADER_LENGTH, save.length);
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                archive[random.nextInt(archive.length)] = (byte) random.nextInt(random.nextBoolean() ? 4 : 256);
            }
            accepted += Saves.readForged(isTall ? Saves.Level.TALL : Saves.Level.FLAT, archive) ? 1 : 0;
        }
        assertThat(accepted).isBetween(300, 2700);
    }

    @Test
    void aBodyThatOverlapsAWallByARoundingErrorIsReadBack() throws IOException {
        World world = Worlds.of("1111", "10N1", "1111");
        world.addPlayer().place(1.1999985, 1.5, 0);
        World restored = World.of(world.scene());
        Saves.read(restored, Saves.write(world));
        assertThat(restored.player(0).x()).isEqualTo(world.player(0).x());
    }

    @ParameterizedTest
    @ValueSource(strings = {"B door 1,1,1\nCELL z sprite", "B sprite 1,1,1\nCELL z sprite", "B wall 1,1,1\nCELL z key"})
    void aSaveIsRefusedIfTheRulesOfAKindThatAProgramPlacedHaveChanged(String legend) throws IOException {
        World played = Worlds.white("CELL B wall 1,1,1\nCELL z sprite 1,1,1", "11111", "1N001", "11111");
        played.setCell(3, 1, 'B');
        played.addSprite('z', 2.5, 1.5);
        World edited = Worlds.white("CELL " + legend + " 1,1,1", "11111", "1N001", "11111");

        assertThatIOException()
                .isThrownBy(() -> Saves.read(edited, Saves.write(played)))
                .withMessageContaining("rules have changed");
    }
}
