package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cub3d.format.CellKind;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what is drawn over a frame: the minimap, the weapon and the key ring. */
class OverlayTest {
    /** In a frame 700 pixels high, a cell is 10 pixels wide, and the minimap runs from pixel 11 to pixel 201. */
    private static final int CENTER = 106;

    private final World world = Worlds.of("1111111", "10N0D01", "10D1111", "1111");
    private final Frame frame = Frame.allocate(800, 700);

    private int pixelFromCenter(int right, int down) {
        return frame.pixels()[(CENTER + down) * frame.width() + CENTER + right];
    }

    @Test
    void theMinimapIsCenteredOnTheCameraAndUsesDistinctColors() {
        Minimap.of(world).draw(Camera.at(2.5, 1.5, 0), frame);

        assertThat(List.of(
                        pixelFromCenter(0, 0),
                        pixelFromCenter(-10, 0),
                        pixelFromCenter(-20, 0),
                        pixelFromCenter(20, 0),
                        pixelFromCenter(30, 20)))
                .containsExactly(
                        MinimapPainter.PLAYER,
                        MinimapPainter.FLOOR,
                        MinimapPainter.WALL,
                        MinimapPainter.DOOR,
                        MinimapPainter.VOID)
                .doesNotHaveDuplicates();

        Minimap.of(world).draw(Camera.at(1.5, 2.5, 0), frame);
        assertThat(pixelFromCenter(30, -10)).isEqualTo(MinimapPainter.DOOR);
    }

    @Test
    void theMinimapFillsExactlyItsSquareAndBorder() {
        Minimap.of(world).draw(Camera.at(2.3, 1.7, 0), frame);

        assertThat(Arrays.stream(frame.pixels()).filter(pixel -> pixel != 0).count())
                .isEqualTo(192 * 192);
        assertThat(List.of(pixelFromCenter(-96, -96), pixelFromCenter(95, 95))).containsOnly(MinimapPainter.WALL);
        assertThat(List.of(pixelFromCenter(-95, -95), pixelFromCenter(94, 94))).containsOnly(MinimapPainter.VOID);
    }

    @Test
    void theMinimapShowsADoorsShapeAndItsOpening() {
        Minimap.of(world).draw(Camera.at(2.5, 1.5, 0), frame);
        assertThat(IntStream.range(15, 25).filter(right -> pixelFromCenter(right, 0) == MinimapPainter.DOOR))
                .containsExactly(18, 19, 20, 21);
        assertThat(IntStream.range(-9, 9).filter(down -> pixelFromCenter(20, down) == MinimapPainter.DOOR))
                .hasSize(10);

        world.toggleDoor(4, 1);
        Worlds.run(world, 60);
        Minimap.of(world).draw(Camera.at(2.5, 1.5, 0), frame);
        assertThat(IntStream.range(-9, 9).filter(down -> pixelFromCenter(20, down) == MinimapPainter.DOOR))
                .containsExactly(3, 4);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, -7", "90, 7, 0", "180, 0, 7", "270, -7, 0", "45, 5, -5"})
    void theArrowPointsAlongTheHeading(double heading, int right, int down) {
        Minimap.of(world).draw(Camera.at(2.5, 1.5, heading), frame);

        assertThat(pixelFromCenter(right, down)).isEqualTo(MinimapPainter.PLAYER);
        assertThat(List.of(pixelFromCenter(-right, -down), pixelFromCenter(down, -right)))
                .doesNotContain(MinimapPainter.PLAYER);
    }

    @Test
    void theMinimapNeedsRoomAndACameraOnTheMap() {
        Frame tiny = Frame.allocate(500, 43);
        Frame small = Frame.allocate(44, 44);
        Minimap.of(world).draw(Camera.at(2.5, 1.5, 0), tiny);
        Minimap.of(world).draw(Camera.at(2.5, 1.5, 0), small);

        assertThat(tiny.pixels()).containsOnly(0);
        assertThat(small.pixels()).contains(MinimapPainter.PLAYER);
        assertThatIllegalArgumentException().isThrownBy(() -> Minimap.of(world).draw(Camera.at(1e10, 0, 0), frame));
    }

    @Test
    void theWeaponSitsOnTheBottomEdgeAndFollowsTheSwing() {
        Weapon weapon = Weapon.of(Texture.of(4, 1, new int[] {-1, -2, 0, -4}));
        Player player = world.addPlayer();
        Frame wide = Frame.allocate(4, 2);
        Frame tall = Frame.allocate(1, 3);
        weapon.draw(player, wide);
        player.swing();
        Worlds.run(world, 59);
        weapon.draw(player, tall);

        assertThat(wide.pixels()).containsExactly(0, -1, -1, 0, 0, -1, -1, 0);
        assertThat(tall.pixels()).containsExactly(0, 0, -4);
    }

    @Test
    void theKeyRingStartsAnotherRowWhenOneIsFull() {
        String symbols = "abcdefghijkl";
        List<CellKind> legend = new ArrayList<>(List.of(CellKind.of('z', CellKind.Type.WALL, "9,9,9")));
        symbols.chars().forEach(key -> legend.add(CellKind.of((char) key, CellKind.Type.KEY, "0,0," + key)));
        World level = World.of(SceneBuilder.ofRows(legend, "111", "1N1", "111").build());
        Player player = level.addPlayer();
        legend.forEach(kind -> player.holdKey(kind.symbol(), true));
        Frame small = Frame.allocate(20, 20);

        KeyRing.of(level.scene(), Textures.builtIn(level.scene())).draw(player, small);

        assertThat(Arrays.stream(small.pixels(), 15 * 20, 20 * 20)
                        .mapToObj(pixel -> pixel == 0 ? "." : Character.toString(pixel & 0xFF))
                        .collect(Collectors.joining()))
                .isEqualTo(".".repeat(20) + "kkll................".repeat(2) + "aabbccddeeffgghhiijj".repeat(2));
    }
}
