package org.cub3d.format.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SyntaxTest {
    @Test
    void theLimitsOnAMapsSizeAreExact() {
        assertThat(List.of(Syntax.allowsMap(8000, 8000), Syntax.allowsMap(3, 16 << 20)))
                .containsOnly(true);
        assertThat(List.of(Syntax.allowsMap(8000, 8001), Syntax.allowsMap(3, (16 << 20) + 1)))
                .containsOnly(false);
    }
}
