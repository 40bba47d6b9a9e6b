package org.cub3d.raycast.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.cub3d.format.Cell;
import org.cub3d.format.Cub;
import org.cub3d.format.Result;
import org.cub3d.format.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoorShapeTest {
    /** The four characters are the cells to the north, east, south and west of the door. */
    @ParameterizedTest
    @CsvSource({
        "0101, PANEL_SLIDING_EAST, BLOCK_SLIDING_EAST",
        "1111, PANEL_SLIDING_EAST, BLOCK_SLIDING_EAST",
        "1010, PANEL_SLIDING_SOUTH, BLOCK_SLIDING_SOUTH",
        "0000, BLOCK_SLIDING_EAST, BLOCK_SLIDING_EAST",
        "1100, BLOCK_SLIDING_EAST, BLOCK_SLIDING_EAST",
        "1D01, BLOCK_SLIDING_EAST, BLOCK_SLIDING_EAST",
        "1000, BLOCK_SLIDING_SOUTH, BLOCK_SLIDING_SOUTH",
        "00D0, BLOCK_SLIDING_SOUTH, BLOCK_SLIDING_SOUTH",
        "D110, BLOCK_SLIDING_SOUTH, BLOCK_SLIDING_SOUTH"
    })
    void aDoorSlidesAlongTheWallThatItStandsIn(String neighbors, DoorShape shape, DoorShape secretShape) {
        List<Cell> cells = neighbors
                .chars()
                .mapToObj(c -> c == '1' ? Cell.WALL : c == 'D' ? Cell.DOOR : Cell.FLOOR)
                .toList();

        assertThat(DoorShape.between(cells.get(0), cells.get(1), cells.get(2), cells.get(3)))
                .isEqualTo(shape);
        assertThat(shape.flush()).isEqualTo(secretShape);
    }

    @Test
    void theValidatorWarnsOfExactlyTheDoorsThatTheEngineMakesBlocks() {
        for (int sides = 0; sides < 81; sides++) {
            char[] around = Integer.toString(81 + sides, 3)
                    .substring(1)
                    .replace('2', '#')
                    .toCharArray();
            String rows =
                    "11111\n1N%c01\n1%cD%c1\n10%c01\n11111\n".formatted(around[0], around[1], around[2], around[3]);
            Result level = Cub.reader()
                    .textOnly()
                    .parse(
                            "a",
                            "NO a.xpm\nSO a.xpm\nWE a.xpm\nEA a.xpm\nDO a.xpm\nF 1,1,1\nC 1,1,1\nCELL # bars 1,1,1\n"
                                    + rows);
            WorldState world = new WorldState(level.orElseThrow());

            assertThat(level.diagnostics().stream().noneMatch(each -> each.rule() == Rule.DOOR_FRAME))
                    .as(rows)
                    .isEqualTo(world.doors.at(world.tiles.index(2, 2)).shape().isPanel());
        }
    }
}
