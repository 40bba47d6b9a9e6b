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

/** All of a scene that its header gives, but for the legend. */
public record SceneHeader(
        Map<Surface, String> paths,
        int floorColor,
        int ceilingColor,
        @Nullable Size preferredSize,
        @Nullable Fog fog) {
    public SceneHeader {
        paths = Map.copyOf(paths);
    }

    /** A scene is a whole one, so a texture that it needs and that was never named gets a built-in one's name. */
    public SceneHeader completedFor(Grid grid) {
        Map<Surface, String> all = new HashMap<>(paths);
        Set<Surface> needed = EnumSet.range(Surface.NORTH, Surface.EAST);
        Map.of(Cell.DOOR, Surface.DOOR, Cell.SPRITE, Surface.SPRITE).forEach((cell, surface) -> {
            if (!paths.containsKey(surface) && grid.legend.kind(cell.symbol()) == null && grid.has(cell.symbol())) {
                needed.add(surface);
            }
        });
        needed.forEach(surface -> all.putIfAbsent(surface, BuiltInTextures.pathOf(surface)));
        return new SceneHeader(all, floorColor, ceilingColor, preferredSize, fog);
    }
}
