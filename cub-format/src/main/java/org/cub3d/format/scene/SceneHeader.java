package org.cub3d.format.scene;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.cub3d.format.Cell;
import org.cub3d.format.Fog;
import org.cub3d.format.Size;
import org.cub3d.format.Surface;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.image.BuiltInTextures;
import org.jspecify.annotations.Nullable;

/** The parts of a scene that come from its header, apart from the legend. */
public record SceneHeader(
        Map<Surface, String> paths,
        int floorColor,
        int ceilingColor,
        @Nullable Size preferredSize,
        @Nullable Fog fog,
        Atmosphere atmosphere) {
    public SceneHeader {
        paths = Map.copyOf(paths);
    }

    /** Returns a copy in which each texture that the grid needs, and that has no path, has a built-in one. */
    public SceneHeader withDefaultTextures(Grid grid) {
        Set<Surface> needed = EnumSet.range(Surface.NORTH, Surface.EAST);
        Map.of(Cell.DOOR, Surface.DOOR, Cell.SPRITE, Surface.SPRITE).forEach((cell, surface) -> {
            if (!paths.containsKey(surface)
                    && grid.legend.kind(cell.symbol()) == null
                    && grid.containsSymbol(cell.symbol())) {
                needed.add(surface);
            }
        });
        Map<Surface, String> complete = new HashMap<>(paths);
        needed.forEach(surface -> complete.putIfAbsent(surface, BuiltInTextures.pathOf(surface)));
        return new SceneHeader(complete, floorColor, ceilingColor, preferredSize, fog, atmosphere);
    }
}
