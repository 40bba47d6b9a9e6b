package org.cub3d.format.scene;

import java.util.Arrays;
import java.util.Objects;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.Grid;
import org.jspecify.annotations.Nullable;

/** The contents of a {@link org.cub3d.format.Scene}: a header, a closed grid, and a spawn on its floor. */
public record SceneData(SceneHeader header, Grid grid, Spawn spawn) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SceneData that
                && header.equals(that.header)
                && spawn.equals(that.spawn)
                && grid.width == that.grid.width
                && grid.legend.kinds().equals(that.grid.legend.kinds())
                && Arrays.equals(grid.symbols, that.grid.symbols);
    }

    @Override
    public int hashCode() {
        return Objects.hash(header, spawn, grid.legend.kinds(), Arrays.hashCode(grid.symbols));
    }
}
