package org.cub3d.tools.suite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapTextTest {
    @ParameterizedTest
    @CsvSource({
        "'1 1|101|1 1', '1 1|101|1 1'",
        "'111|1 1|111', '111|111|111'",
        "'111|  1|111', '111|  1|111'",
        "'111|1  |111', '111|1  |111'",
        "' 11|1 1|111', ' 11|111|111'",
        "'1111|1  1|11', '1111|1  1|11'",
        "'F 1,2,3|1 111|1 1 1|11111', 'F 1,2,3|1 111|1 111|11111'",
        "'11111|1   1|111 1|111 1', '11111|1   1|111 1|111 1'"
    })
    void onlySpacesWithNoWayOutBecomeWalls(String before, String after) {
        assertThat(MapText.fillEnclosedSpaces(before.replace('|', '\n'))).isEqualTo(after.replace('|', '\n'));
    }
}
