package org.cub3d.format;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The header as it is being read. */
final class Header {
    /** The lines whose value is a texture's path. */
    final Map<Surface, HeaderLine> pathLines = new EnumMap<>(Surface.class);
    /** Identifiers that are there, or whose absence another diagnostic already explains. */
    final Set<Identifier> accountedFor = EnumSet.noneOf(Identifier.class);

    int floorColor = Settings.DEFAULT_FLOOR;
    int ceilingColor = Settings.DEFAULT_CEILING;

    @Nullable
    Size preferredSize;

    private final Set<Surface> needed = EnumSet.range(Surface.NORTH, Surface.EAST);

    /** Notes that the map has a door or a sprite. */
    void need(Surface surface) {
        needed.add(surface);
    }

    boolean needs(Surface surface) {
        return needed.contains(surface);
    }

    Settings settings() {
        Map<Surface, String> paths = new EnumMap<>(Surface.class);
        // A recovered scene is a whole one, so a texture that was never named gets a name.
        for (Surface surface : needed) {
            paths.put(surface, BuiltInTextures.pathOf(surface));
        }
        pathLines.forEach((surface, line) -> paths.put(surface, line.value()));
        return new Settings(paths, floorColor, ceilingColor, preferredSize);
    }
}
