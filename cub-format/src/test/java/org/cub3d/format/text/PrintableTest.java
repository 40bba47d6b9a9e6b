package org.cub3d.format.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintableTest {
    @ParameterizedTest
    @CsvSource({
        "41, 1",
        "300, 0",
        "416, 1",
        "10FF, 1",
        "1100, 2",
        "115F, 2",
        "4E2D, 2",
        "200B, 1",
        "1F600, 2",
        "1D400, 1"
    })
    void aCharacterTakesAsManyColumnsAsInATerminal(String hex, int columns) {
        assertThat(Printable.width(Integer.parseInt(hex, 16))).isEqualTo(columns);
    }

    @Test
    void jsonIsPrintableAsciiAndEscapesNoMoreThanItMust() {
        assertThat(Json.of("a", "\037 ~\177").toString()).isEqualTo("{\"a\":\"\\u001F ~\\u007F\"}");
    }
}
