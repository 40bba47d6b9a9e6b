package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares parts of the minimap with text pictures. A cell is 10 pixels wide, and the camera is at pixel (106, 106).
 */
class MinimapTest {
    private static final List<Integer> COLORS = List.of(
            MinimapPainter.VOID,
            MinimapPainter.WALL,
            MinimapPainter.FLOOR,
            MinimapPainter.DOOR,
            MinimapPainter.LOCKED_DOOR,
            MinimapPainter.PLAYER,
            MinimapPainter.SPRITE,
            MinimapPainter.KEY,
            MinimapPainter.EXIT);

    private final Frame frame = Frame.allocate(800, 700);

    /** Returns a rectangle of the minimap as text, with a character for each pixel. The camera is at (0, 0). */
    private String drawn(int left, int top, int width, int height) {
        StringBuilder text = new StringBuilder();
        for (int y = 106 + top; y < 106 + top + height; y++) {
            for (int x = 106 + left; x < 106 + left + width; x++) {
                text.append(" #.DL@tkX".charAt(COLORS.indexOf(frame.pixels()[y * frame.width() + x])));
            }
            text.append('\n');
        }
        return text.toString();
    }

    @Test
    void theArrowIsANotchedTriangle() {
        Minimap.of(Worlds.of("11111", "10001", "10N01", "10001", "11111")).draw(Camera.at(2.5, 2.5, 100), frame);

        assertThat(drawn(-6, -6, 14, 11)).isEqualTo("""
                ..@...........
                ...@@.........
                ...@@@........
                ...@@@@@......
                ....@@@@@@....
                ....@@@@@@@...
                ....@@@@@@@@@.
                ...@@@@@@@@@@@
                ..@@@@@@@@@@@.
                .@@@@@@@......
                @@@@..........
                """);
    }

    @Test
    void aCellShowsOnlyItsMostImportantSpriteAtThatSpritesPosition() {
        World world = Worlds.withLegend("1111111", "1k2X001", "1000G01", "1N11111", "111");
        world.addSprite('2', 1.3, 1.3);
        world.addSprite('2', 2.8, 1.8);
        Minimap.of(world).showSprites(true).draw(Camera.at(1.5, 3.5, 180), frame);

        assertThat(drawn(-5, -24, 30, 10)).isEqualTo("""
                ..............................
                ..kkkkkk..............XXXXXX..
                ..kkkkkk..............XXXXXX..
                ..kkkkkk..............XXXXXX..
                ..kkkkkk..............XXXXXX..
                ..kkkkkk........tttt..XXXXXX..
                ..kkkkkk........tttt..XXXXXX..
                ................tttt..........
                ................tttt..........
                ..............................
                """);
    }

    @Test
    void theOutermostCellsAreClipped() {
        List<String> rows = new ArrayList<>(Collections.nCopies(23, "1" + "0".repeat(21) + "1"));
        rows.set(0, "1".repeat(23));
        rows.set(11, "1N" + "0".repeat(20) + "1");
        rows.set(22, "1".repeat(23));
        World world = Worlds.withLegend(rows.toArray(String[]::new));
        world.addSprite('k', 1.6, 1.6);
        world.addSprite('X', 21.5, 21.5);
        Minimap minimap = Minimap.of(world).showSprites(true);

        minimap.draw(Camera.at(11.2, 11.2, 0), frame);
        assertThat(drawn(-96, -96, 4, 4)).isEqualTo("####\n#kk.\n#kk.\n#...\n");
        minimap.draw(Camera.at(11.9, 11.9, 0), frame);
        assertThat(drawn(92, 92, 4, 4)).isEqualTo("...#\n.XX#\n.XX#\n####\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {44, 120, 219})
    void aDoorShowsInASmallFrame(int size) {
        Frame small = Frame.allocate(size, size);
        World world = Worlds.of("11111111", "1N000D01", "11111111");

        Minimap.of(world).draw(Camera.at(1.5, 1.5, 0), small);

        assertThat(small.pixels()).contains(MinimapPainter.DOOR);
    }
}
