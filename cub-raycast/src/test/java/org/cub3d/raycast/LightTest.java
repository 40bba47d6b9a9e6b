package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks light against values worked out by hand. Every surface is white, so a pixel's colour is the light on it. */
class LightTest {
    private static final int AMBIENT = 0xFF101010;
    private static final String LAMP = """
            LIGHT 16,16,16
            CELL L sprite scale=0.01 light=200,100,0 range=8 255,255,255
            CELL D door 255,255,255
            CELL # bars 255,255,255
            CELL H door see-through 255,255,255
            CELL P door secret 255,255,255
            """;

    /** Returns the colour of the floor at a point, as seen from the east. */
    private static int floorAt(World world, double x, double y) {
        // The bottom row of a frame 33 pixels high is 32 half pixels below the horizon.
        Camera camera = Camera.at(x + 0.5, y, 270).fieldOfView(90);
        Frame frame = Frame.allocate(33, 33);
        camera.place(x + camera.focalLength(frame) / 32, y, 270);
        return Worlds.render(world, Worlds.whiteTextures(world), camera, 33, 33).pixels()[32 * 33 + 16];
    }

    private static int[] everythingSeenFrom(World world, double x, double y) {
        return IntStream.range(0, 4)
                .flatMap(turn -> Arrays.stream(Worlds.render(
                                world,
                                Worlds.whiteTextures(world),
                                Camera.at(x, y, 90 * turn).fieldOfView(100),
                                80,
                                200)
                        .pixels()))
                .distinct()
                .toArray();
    }

    @Test
    void aLampAddsItsColourAndFadesToNothingAtItsRange() {
        World world =
                Worlds.white(LAMP, "1111111111111", "1000000000001", "1L000000000N1", "1000000000001", "1111111111111");

        // The corner (5, 2) is 3.536 from the lamp, which leaves 0.558 of it.
        assertThat(Worlds.colorDistance(floorAt(world, 5, 2), 0xFF804810)).isLessThanOrEqualTo(1);
        assertThat(floorAt(world, 10.5, 2.5)).isEqualTo(AMBIENT);
    }

    @Test
    void lampsAddUpAndEachChannelIsCapped() {
        World world = Worlds.white(LAMP, "111111", "1LL001", "1LL0N1", "111111");

        // Each of the four lamps gives 0.912 of its light to the corner between them.
        assertThat(floorAt(world, 2.01, 2.01)).isEqualTo(0xFFFFFF10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "D", "P"})
    void nothingLeaksThroughAWallOrAShutDoor(String barrier) {
        World world = Worlds.white(LAMP, "1111111", "1L01001", "1L0" + barrier + "0N1", "1L01001", "1111111");

        assertThat(everythingSeenFrom(world, 4.6, 2.3)).containsExactly(AMBIENT);
    }

    @Test
    void nothingLeaksWhereTwoWallsMeetAtACorner() {
        World world = Worlds.white(LAMP, "111111", "1L0111", "10L111", "111001", "1110N1", "111111");
        world.addSprite('L', 2.8, 2.8);

        assertThat(everythingSeenFrom(world, 4.2, 4.1)).containsExactly(AMBIENT);
    }

    @Test
    void aDoorLetsInMoreLightAsItOpensAndAResetShutsItOut() {
        World world = Worlds.white(LAMP, "1111111", "1L0D0N1", "1111111");
        List<Integer> reds = new ArrayList<>();
        world.toggleDoor(3, 1);
        for (int i = 0; i < 4; i++) {
            reds.add(floorAt(world, 4.5, 1.5) >> 16 & 255);
            Worlds.run(world, 20);
        }
        world.reset();

        assertThat(reds).isSorted().doesNotHaveDuplicates().startsWith(16).endsWith(140);
        assertThat(floorAt(world, 4.5, 1.5)).isEqualTo(AMBIENT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", "H"})
    void barsAndSeeThroughDoorsCastNoShadow(String panel) {
        assertThat(floorAt(Worlds.white(LAMP, "1111111", "1L0" + panel + "0N1", "1111111"), 4.5, 1.5))
                .isEqualTo(floorAt(Worlds.white(LAMP, "1111111", "1L000N1", "1111111"), 4.5, 1.5))
                .isNotEqualTo(AMBIENT);
    }

    @Test
    void theLightOfACarriedLampChangesSmoothlyAsItPassesAPillar() {
        World world =
                Worlds.white(LAMP, "11111111", "10000001", "10000001", "100100N1", "10000001", "10000001", "11111111");
        Sprite lamp = world.addSprite('2', 1.5, 1.3).scale(0.01).light(0xFFFFFF, 10);
        IntSummaryStatistics reds = new IntSummaryStatistics();
        int previous = floorAt(world, 5, 3.1);
        for (int step = 0; step < 200; step++) {
            lamp.move(0, 0.02);
            int now = floorAt(world, 5, 3.1);
            assertThat(Worlds.colorDistance(now, previous)).isLessThanOrEqualTo(5);
            reds.accept(now >> 16 & 255);
            previous = now;
        }

        assertThat(reds.getMin()).isEqualTo(16);
        assertThat(reds.getMax()).isGreaterThan(120);
    }

    @Test
    void aRendererSeesALampComeAndGoFarFromTheCamera() {
        World world = Worlds.white(LAMP, "1".repeat(40), "1" + "0".repeat(37) + "N1", "1".repeat(40));
        Camera camera = Camera.at(25.5, 1.5, 90);
        Frame frame = Frame.allocate(40, 40);
        try (Renderer renderer = Renderer.of(world, Worlds.whiteTextures(world))) {
            renderer.render(camera, frame);
            assertThat(frame.pixels()).containsOnly(AMBIENT);

            Sprite lamp = world.addSprite('2', 15.5, 1.5).light(0xFFFFFF, 16);
            assertThat(renderer.isCurrent(camera, frame)).isFalse();
            renderer.render(camera, frame);
            assertThat(frame.pixels()[0] & 255).isGreaterThan(60);

            lamp.light(0, 0);
            renderer.render(camera, frame);
            assertThat(frame.pixels()).containsOnly(AMBIENT);
        }
    }

    @Test
    void cellsThatShareASlotOfTheCacheKeepTheirOwnLight() {
        World world = Worlds.white(LAMP, "1".repeat(300), "1L" + "0".repeat(296) + "N1", "1".repeat(300));
        Frame frame = Frame.allocate(40, 40);
        try (Renderer renderer = Renderer.of(world, Worlds.whiteTextures(world))) {
            renderer.render(Camera.at(2.5, 1.5, 0), frame);
            assertThat(frame.pixels()).doesNotContain(AMBIENT);
            renderer.render(Camera.at(256 + 2.5, 1.5, 0), frame);
            assertThat(frame.pixels()).containsOnly(AMBIENT);
        }
    }

    @Test
    void aFloorHasItsOwnAmbientLightWhichBlendsAtItsBorder() {
        World world = Worlds.white(
                LAMP + "CELL g floor ambient=216,216,216 255,255,255", "111111111", "1ggg000N1", "111111111");

        assertThat(List.of(floorAt(world, 2.5, 1.5), floorAt(world, 4, 1.5), floorAt(world, 5.5, 1.5)))
                .containsExactly(0xFFD8D8D8, 0xFF747474, AMBIENT);
    }

    @Test
    void aRangeBeyondTheLimitIsRefused() {
        Sprite sprite = Worlds.white(LAMP, "1111", "1LN1", "1111").sprite(0);

        assertThatIllegalArgumentException().isThrownBy(() -> sprite.light(0xFFFFFF, 16.1));
        assertThat(List.of(sprite.lightColor(), sprite.lightRange())).containsExactly(0xC86400, 8.0);
    }

    @Test
    void theFootOfASecretDoorShowsNoLightFromBehindIt() {
        World world = Worlds.white(
                "LIGHT 0,0,0\nCELL P door secret 255,255,255\nCELL r floor ambient=255,0,0 255,255,255",
                "111111",
                "111r11",
                "1E0P11",
                "111111");
        Frame frame = Worlds.render(
                world, Worlds.whiteTextures(world), Camera.at(world.scene().spawn()), 1000, 561);
        assertThat(Arrays.stream(frame.pixels()).distinct()).containsExactly(0xFF000000);
    }
}
