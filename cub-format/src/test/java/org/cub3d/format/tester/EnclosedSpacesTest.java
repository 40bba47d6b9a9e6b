package org.cub3d.format.tester;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnclosedSpacesTest {
    @ParameterizedTest
    @CsvSource({
        "'1 1|101|1 1', '1 1|101|1 1'",
        "'111|1 1|111', '111|111|111'",
        "'111|  1|111', '111|  1|111'",
        "'111|1  |111', '111|1  |111'",
        "'1111|1  1|11', '1111|1  1|11'",
        "'F 1,2,3|1 111|1 1 1|11111', 'F 1,2,3|1 111|1 111|11111'",
        "'11111|1   1|111 1|111 1', '11111|1   1|111 1|111 1'"
    })
    void onlySpacesWithNoWayOutBecomeWalls(String typed, String walled) {
        assertThat(EnclosedSpaces.walledUp(typed.replace('|', '\n'))).isEqualTo(walled.replace('|', '\n'));
    }
}
