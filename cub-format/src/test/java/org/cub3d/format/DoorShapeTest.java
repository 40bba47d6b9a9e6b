package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
}
