package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that reset, copy and load give a world that behaves correctly through long runs of random play. */
class EpisodeTest {
    /** Returns a random world with two players, after some steps of random play. */
    private static World played(long seed, int steps) {
        World world = World.of(Worlds.randomOfAnySort(new Random(seed)).scene());
        world.addPlayer();
        world.addPlayer();
        RandomPlay play = new RandomPlay(seed);
        IntStream.range(0, steps).forEach(step -> play.step(world));
        return world;
    }

    private static void assertBehaveIdentically(World first, World second, int ticks) {
        Textures textures = Worlds.randomTextures(first, new Random(1));
        RandomPlay one = new RandomPlay(7);
        RandomPlay other = new RandomPlay(7);
        try (Renderer firstRenderer = Renderer.of(first, textures);
                Renderer secondRenderer = Renderer.of(second, textures)) {
            for (long start = first.ticks(), step = 0; first.ticks() < start + ticks; step++) {
                if (step % 100 == 0) {
                    assertThat(Arrays.mismatch(view(firstRenderer, first), view(secondRenderer, second)))
                            .isEqualTo(-1);
                }
                one.step(first);
                other.step(second);
            }
        }
        assertThat(List.of(other.hash, second.ticks())).isEqualTo(List.of(one.hash, first.ticks()));
    }

    private static int[] view(Renderer renderer, World world) {
        Frame frame = Frame.allocate(48, 32);
        renderer.render(Camera.at(0, 0, 0).place(world.player(0)), frame);
        return frame.pixels();
    }

    @Tag("heavy")
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aCopyBehavesIdenticallyForAHundredThousandTicks(long seed) {
        World world = played(seed, 3000);

        assertBehaveIdentically(world, world.copy(), 100_000);
    }

    @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
    void copyFromLeavesNoTraceOfTheOverwrittenWorld(@ForAll long seed, @ForAll boolean sameScene) {
        World world = played(seed, 1500);
        World used = sameScene ? world.copy() : played(seed + 1, 500);
        if (used.isFree(used.scene().spawn().x(), used.scene().spawn().y())) {
            used.addPlayer();
        }
        RandomPlay play = new RandomPlay(3);
        IntStream.range(0, 1500).forEach(step -> play.step(used));
        used.copyFrom(world);
        used.copyFrom(used);

        assertBehaveIdentically(world, used, 1500);
    }

    @Property(seed = "2", tries = 60, shrinking = ShrinkingMode.OFF)
    void aResetOrLoadedWorldBehavesLikeANewOne(@ForAll long seed, @ForAll boolean loads) {
        World fresh = played(seed, 0);
        World used = played(loads ? seed + 1 : seed, 2000);
        for (int i = 0; i < used.playerCount(); i++) {
            if (used.player(i).sprite() != null) {
                used.removeSprite(used.player(i).sprite()); // A player's sprite is meant to outlast a reset.
            }
        }
        if (loads) {
            used.load(fresh.scene());
        } else {
            used.reset();
        }

        assertBehaveIdentically(fresh, used, 1500);
    }

    @Property(seed = "3", tries = 40, shrinking = ShrinkingMode.OFF)
    void aRendererFollowsItsWorldToAnotherScene(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.randomOfAnySort(random);
        try (Renderer renderer = Renderer.builder(world, Worlds.randomTextures(world, random))
                .look(Look.GAME)
                .build()) {
            for (int scenes = 0; scenes < 3; scenes++) {
                world.copyFrom(Worlds.randomOfAnySort(random));
                Textures textures = Worlds.randomTextures(world, random);
                Camera camera = Worlds.randomCamera(world, random);
                Frame frame = Frame.allocate(90, 60);
                renderer.textures(textures);
                renderer.render(camera, frame);

                assertThat(Arrays.mismatch(
                                frame.pixels(),
                                Worlds.render(world, textures, Look.GAME, camera, 90, 60)
                                        .pixels()))
                        .isEqualTo(-1);
            }
        }
    }

    @Property(seed = "4", tries = 40, shrinking = ShrinkingMode.OFF)
    void aFrameReportedAsCurrentEqualsAFreshlyDrawnOne(@ForAll long seed) {
        World world = played(seed, 0);
        Textures textures = Worlds.randomTextures(world, new Random(seed));
        RandomPlay play = new RandomPlay(seed);
        Camera camera = Camera.at(0, 0, 0);
        Frame frame = Frame.allocate(48, 32);
        try (Renderer lazy = Renderer.of(world, textures);
                Renderer eager = Renderer.of(world, textures)) {
            for (int step = 0; step < 600; step++) {
                world.player(0).steer(0, 0, 0);
                play.step(world);
                if (!lazy.isCurrent(camera.place(world.player(0)), frame)) {
                    lazy.render(camera, frame);
                }
                assertThat(Arrays.mismatch(frame.pixels(), view(eager, world))).isEqualTo(-1);
            }
        }
    }

    @Test
    void aFrameStaysCurrentUntilWhatItShowsChanges() {
        World world = Worlds.withLegend("111", "1NA", "111");
        Camera camera = Camera.at(1.5, 1.5, 0);
        Frame frame = Frame.allocate(8, 8);
        try (Renderer renderer = Renderer.of(world, Textures.builtIn(world.scene()))) {
            List<Runnable> changes = List.of(
                    () -> camera.pitch(0.2),
                    () -> camera.fieldOfView(40),
                    world::reset,
                    () -> renderer.textures(Textures.builtIn(world.scene())),
                    () -> camera.place(1.5, 1.5, 90));
            for (Runnable change : changes) {
                renderer.render(camera, frame);
                Worlds.run(world, 50);
                assertThat(renderer.isCurrent(camera, frame)).isTrue();
                assertThat(renderer.isCurrent(camera, Frame.allocate(8, 8))).isFalse();
                change.run();
                assertThat(renderer.isCurrent(camera, frame)).isFalse();
            }
            renderer.render(camera, frame);
            Worlds.run(world, 12);
            assertThat(renderer.isCurrent(camera, frame))
                    .as("facing the animated wall")
                    .isFalse();
        }
    }
}
