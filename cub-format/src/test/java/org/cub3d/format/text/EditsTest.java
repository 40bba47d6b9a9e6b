package org.cub3d.format.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EditsTest {
    private final Edits edits = new Edits(new Lines("abc"), 2);

    @Test
    void aFixMayHaveAsManyChangesAsItsLimit() {
        edits.replace(0, 1, "x");
        edits.replace(2, 3, "z");

        assertThat(Edits.apply("abc", edits.changes())).isEqualTo("xbz");
    }

    @Test
    void aFixOverItsLimitIsAbandoned() {
        edits.replace(0, 1, "x");

        assertThat(edits.reserve(2)).isFalse();
        assertThat(edits.changes()).isEmpty();
    }

    @Test
    void aLineCanBeAddedToAnEmptyText() {
        Edits first = new Edits(new Lines(""), 1);

        first.insertLine(0, "a");

        assertThat(Edits.apply("", first.changes())).isEqualTo("a\n");
    }
}
