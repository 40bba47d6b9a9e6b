package org.cub3d.format;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a scene looks: a texture for every {@link Surface}. A flat colour is a texture of one texel. */
public final class Textures {
    private final Map<Surface, Texture> chosen;

    private Textures(Map<Surface, Texture> chosen) {
        this.chosen = chosen;
    }

    /**
     * Gives a look that needs no files.
     *
     * @param scene where the floor and ceiling colours come from
     * @return those colours, with the built-in walls, door and sprite
     */
    public static Textures builtIn(Scene scene) {
        return of(scene, Map.of());
    }

    static Textures of(Scene scene, Map<Surface, Texture> images) {
        Map<Surface, Texture> chosen = new EnumMap<>(Surface.class);
        chosen.put(Surface.FLOOR, Texture.ofColor(scene.floorColor()));
        chosen.put(Surface.CEILING, Texture.ofColor(scene.ceilingColor()));
        chosen.putAll(images);
        return new Textures(chosen);
    }

    /**
     * Gives a surface's texture.
     *
     * @param surface the surface
     * @return its texture, or the built-in one
     */
    public Texture get(Surface surface) {
        Texture texture = chosen.get(surface);
        return texture != null ? texture : BuiltInTextures.of(surface);
    }

    /**
     * Replaces one texture.
     *
     * @param surface the surface
     * @param texture its new texture
     * @return a changed copy
     */
    public Textures with(Surface surface, Texture texture) {
        Map<Surface, Texture> changed = new EnumMap<>(chosen);
        changed.put(surface, Objects.requireNonNull(texture));
        return new Textures(changed);
    }

    /**
     * Reads the subject the other way, in which {@code NO} is on the north side of a block, and so is seen when looking
     * south.
     *
     * @return a copy with north and south exchanged, and east and west
     */
    public Textures withFacesSwapped() {
        return with(Surface.NORTH, get(Surface.SOUTH))
                .with(Surface.SOUTH, get(Surface.NORTH))
                .with(Surface.WEST, get(Surface.EAST))
                .with(Surface.EAST, get(Surface.WEST));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Textures that && all().equals(that.all());
    }

    @Override
    public int hashCode() {
        return all().hashCode();
    }

    private List<Texture> all() {
        return Stream.of(Surface.values()).map(this::get).toList();
    }
}
