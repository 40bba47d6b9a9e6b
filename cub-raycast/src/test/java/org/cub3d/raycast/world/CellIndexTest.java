package org.cub3d.raycast.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests the spatial hash on its own. */
class CellIndexTest {
    private final CellIndex index = new CellIndex();

    private List<Integer> entriesIn(int cell) {
        return Stream.iterate(index.first(cell), entry -> entry != CellIndex.NONE, index::next)
                .toList();
    }

    @Test
    void keepsItsEntriesWhenItGrowsAndRemoveReturnsTheCell() {
        index.reserve(4);
        index.add(0, 70);
        index.add(2, 70);
        index.add(3, 9);

        index.reserve(100);

        assertThat(entriesIn(70)).containsExactlyInAnyOrder(0, 2);
        assertThat(List.of(index.remove(3), index.remove(3), index.remove(1)))
                .containsExactly(9, CellIndex.NONE, CellIndex.NONE);
        assertThat(entriesIn(9)).isEmpty();
    }
}
