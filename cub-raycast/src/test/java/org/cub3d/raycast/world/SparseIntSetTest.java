package org.cub3d.raycast.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests the sparse set on its own. */
class SparseIntSetTest {
    private static SparseIntSet of(int... ids) {
        SparseIntSet set = new SparseIntSet();
        set.reserve(10);
        Arrays.stream(ids).forEach(set::add);
        return set;
    }

    @Test
    void copyFromReplacesTheMembersAndKeepsTheirOrder() {
        SparseIntSet set = of(9, 2);

        set.copyFrom(of(7, 0, 2));

        assertThat(IntStream.range(0, set.size()).map(set::get)).containsExactly(7, 0, 2);
        assertThat(List.of(set.add(7), set.add(9))).containsExactly(false, true);
    }
}
