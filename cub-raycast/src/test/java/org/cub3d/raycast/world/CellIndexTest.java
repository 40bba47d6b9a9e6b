package org.cub3d.raycast.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CellIndexTest {
    private final CellIndex index = new CellIndex();

    private List<Integer> linksIn(int cell) {
        return Stream.iterate(index.first(cell), link -> link != CellIndex.NONE, index::after)
                .toList();
    }

    @Test
    void keepsItsLinksWhenItGrowsAndSaysWhereOneWas() {
        index.reserve(4);
        index.add(0, 70);
        index.add(2, 70);
        index.add(3, 9);

        index.reserve(100);

        assertThat(linksIn(70)).containsExactlyInAnyOrder(0, 2);
        assertThat(List.of(index.remove(3), index.remove(3), index.remove(1)))
                .containsExactly(9, CellIndex.NONE, CellIndex.NONE);
        assertThat(linksIn(9)).isEmpty();
    }
}
