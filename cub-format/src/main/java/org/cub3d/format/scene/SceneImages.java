package org.cub3d.format.scene;

import java.util.Map;
import org.cub3d.format.Surface;
import org.cub3d.format.image.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * The decoded images of a scene. A surface, kind or ceiling that has a colour, or whose file did not open, has none.
 */
public record SceneImages(
        Map<Surface, Pixels> surfaces,
        Map<Character, Pixels> kinds,
        Map<Character, Pixels> ceilings,
        @Nullable Pixels sky) {
    public static final SceneImages NONE = new SceneImages(Map.of(), Map.of(), Map.of(), null);
}
