package org.cub3d.format.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RayFanTest {
    /** The door at (2, 1) is a north-south panel, the one at (1, 2) is a west-east panel, and (4, 3) is a block. */
    private static final List<String> ROWS = List.of("111111", "10D001", "1D1001", "1000D1", "1000 1", "111111");

    @ParameterizedTest
    @CsvSource({
        "1.5, 1.25, 90, 2.5, 1.25",
        "3.5, 1.25, 270, 2.5, 1.25",
        "1.25, 1.5, 180, 1.25, 2.5",
        "1.25, 3.5, 0, 1.25, 2.5",
        "1.75, 1.125, 135, 2.5, 1.875",
        "1.125, 1.75, 135, 1.875, 2.5",
        "1.75, 1.5, 135, 2.25, 2",
        "2.75, 1.5, 90, 5, 1.5",
        "2.5, 1.5, 90, 2.5, 1.5",
        "1.5, 3.5, 90, 4, 3.5",
        "1.5, 4.5, 90, 4, 4.5",
        "3.75, 2.5, 315, 2.5, 1.25",
        "3.5, 4.5, 0, 3.5, 1"
    })
    void aRayEndsAtAWallADoorOrVoid(double x, double y, double heading, double endX, double endY) {
        Grid grid = new Grid(6, 6, Legend.EMPTY);
        for (int cell = 0; cell < 36; cell++) {
            grid.symbols[grid.index(cell % 6, cell / 6)] =
                    (byte) ROWS.get(cell / 6).charAt(cell % 6);
        }

        RayFan.Point end = new RayFan(x, y, heading, 60, 1).endOfRay(grid, 0);

        assertThat(end.x()).isCloseTo(endX, within(1e-9));
        assertThat(end.y()).isCloseTo(endY, within(1e-9));
    }
}
