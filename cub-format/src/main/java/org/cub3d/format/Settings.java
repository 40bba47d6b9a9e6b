package org.cub3d.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All of a scene that its header gives. */
record Settings(
        Map<Surface, String> paths,
        int floorColor,
        int ceilingColor,
        @Nullable Size preferredSize) {
    static final int DEFAULT_FLOOR = 0x707070;
    static final int DEFAULT_CEILING = 0x383838;

    Settings {
        paths = Map.copyOf(paths);
    }
}
