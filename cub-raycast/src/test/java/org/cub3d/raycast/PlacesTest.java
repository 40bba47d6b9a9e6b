package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests kinds of floor, the sky, bars and see-through doors. */
class PlacesTest {
    private static final String LEGEND = """
            SKY 0,0,255
            CELL g floor ceiling=sky 0,255,0
            CELL r floor 255,0,0
            CELL # bars 9,9,9
            CELL H door see-through 9,9,9
            CELL D door 9,9,9
            CELL b sprite solid breakable 7,7,7
            CELL k key on=r 7,7,7
            """;

    @Test
    void theFloorStaysWhenWhatStoodOnItIsGoneAndAResetUndoesEveryEdit() {
        World world = Worlds.white(LEGEND, "11111111", "1gbgk0N1", "11111111");
        world.removeSprite(world.sprite(0));
        world.removeSprite(world.sprite(1));
        assertThat(row(world)).isEqualTo("1gggr001");

        world.setFloor(5, 1, 'g');
        world.setCell(1, 1, '0');
        world.setCell(6, 1, 'r');
        assertThat(row(world.copy())).isEqualTo("10ggrgr1");

        world.reset();
        assertThat(row(world)).isEqualTo("1gbgk001");
    }

    private static String row(World world) {
        return IntStream.range(0, world.scene().width())
                .mapToObj(x -> "" + world.symbol(x, 1))
                .collect(Collectors.joining());
    }

    @Test
    void settingAFloorLeavesTheSpriteOnItAndRefusesOtherKinds() {
        World world = Worlds.white(LEGEND, "11111", "1gbN1", "11111");
        world.setFloor(2, 1, 'r');

        assertThat(List.of(world.symbol(2, 1), world.floor(2, 1))).containsExactly('b', 'r');
        assertThatIllegalArgumentException().isThrownBy(() -> world.setFloor(2, 1, 'b'));
        assertThatIllegalArgumentException().isThrownBy(() -> world.setFloor(5, 1, 'r'));
    }

    @Test
    void theSkyStartsAtNorthStandsOnTheHorizonAndIsInfinitelyFarAway() {
        World world = Worlds.white(
                LEGEND + "LIGHT 0,0,0\nFOG 0,0,0 1",
                "1111111",
                "1ggggg1",
                "1ggggg1",
                "1ggNgg1",
                "1ggggg1",
                "1ggggg1",
                "1111111");
        Textures textures = Textures.builtIn(world.scene())
                .withSky(Texture.of(
                        4, 2, IntStream.range(0, 8).map(i -> 0xFF000000 | i).toArray()));
        Frame frame = Frame.allocate(20, 100);
        float[] depths = new float[2000];
        int[] labels = new int[2000];
        try (Renderer renderer = Renderer.of(world, textures)) {
            renderer.render(Camera.at(3.5, 3.5, 0).pitch(0.4), frame, depths, labels);
        }

        // The horizon is at row 90, so the panorama's lower row of texels starts at row 40.
        assertThat(IntStream.of(9, 10, 39 * 20 + 10, 40 * 20 + 10).map(at -> frame.pixels()[at] & 255))
                .containsExactly(3, 0, 0, 4);
        assertThat(labels[0]).isEqualTo(Labels.SKY);
        assertThat(depths[0]).isEqualTo(Float.POSITIVE_INFINITY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", "H"})
    void aPanelStopsAPlayerAndAWeaponButNotSight(String panel) {
        World world = Worlds.white(LEGEND, "1111111", "1E" + panel + "0001", "1111111");
        Player player = world.addPlayer();
        Sprite barrel = world.addSprite('b', 3.2, 1.5);
        player.steer(1, 0, 0);
        Worlds.run(world, 60);
        player.swing();
        Worlds.run(world, 60);

        assertThat(player.x()).isEqualTo(1.8);
        assertThat(barrel.isPresent()).isTrue();
        assertThat(world.canSee(1.5, 1.5, 5.5, 1.5, new Hit())).isTrue();
    }

    @Test
    void barsAreNotASpriteAndKeepADoorOutOfReach() {
        World world = Worlds.white(LEGEND, "111111", "1E#D01", "111111");
        Player player = world.addPlayer();
        player.place(1.8, 1.5, 90);

        assertThat(player.doorInReach()).isNull();
        assertThat(world.spriteCount()).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> world.addSprite('#', 1.5, 1.5));
    }

    @Test
    void spritesAndBarsAreDrawnFromFarToNear() {
        World world = Worlds.white(LEGEND, "11111111", "1Eb#k#b1", "11111111");
        Textures textures = Textures.builtIn(world.scene())
                .with('#', Texture.of(1, 1, new int[] {0x800000FF}))
                .with('b', Texture.of(1, 1, new int[] {0x80FF0000}))
                .with('k', Texture.of(1, 1, new int[] {0xFF000000}));

        // Half of blue over black, and then half of red over that.
        assertThat(Worlds.render(world, textures, Camera.at(1.5, 1.5, 90), 21, 21)
                        .pixels()[220])
                .isEqualTo(0xFF800040);
    }

    @ParameterizedTest
    @CsvSource({"7, H", "8, 1"})
    void aColumnShowsTheNearestEightPanels(int invisibleBars, char seen) {
        String row = "1E" + "#0".repeat(invisibleBars) + "H01";
        World world = Worlds.white(LEGEND, "1".repeat(row.length()), row, "1".repeat(row.length()));
        Textures textures = Textures.builtIn(world.scene()).with('#', Texture.of(1, 1, new int[] {0}));
        try (Renderer renderer = Renderer.of(world, textures)) {
            assertThat(renderer.pick(Camera.at(1.5, 1.5, 90), Frame.allocate(201, 201), 100, 100))
                    .isEqualTo(seen);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 15, 20, 25, 35})
    void aShutDoorShowsEndOnThroughBars(int heading) {
        World world = Worlds.white(LEGEND, "11111", "10D01", "11#11", "10001", "10N01", "11111");
        Textures textures = Textures.builtIn(world.scene()).with('#', Texture.of(1, 1, new int[] {0}));
        int[] labels = new int[640 * 2];
        try (Renderer renderer = Renderer.of(world, textures)) {
            renderer.render(Camera.at(2.2, 4.5, heading).fieldOfView(83), Frame.allocate(640, 2), null, labels);
        }
        assertThat(labels).contains('D');
    }
}
