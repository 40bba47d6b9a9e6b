package org.cub3d.format;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.syntax.CellLook;
import org.jspecify.annotations.Nullable;

/**
 * The textures of a scene: one for every {@link Surface} and every {@link CellKind}. A plain colour is a texture of one
 * texel.
 *
 * @since 0.1.0
 */
public final class Textures {
    private static final Map<Surface, Texture> BUILT_IN = new ConcurrentHashMap<>();

    private final Map<Surface, Texture> bySurface;
    private final Map<Character, Texture> bySymbol;

    private Textures(Map<Surface, Texture> bySurface, Map<Character, Texture> bySymbol) {
        this.bySurface = bySurface;
        this.bySymbol = bySymbol;
    }

    /**
     * Returns textures for a scene without opening any file.
     *
     * @param scene the scene that supplies the colours of the floor, the ceiling and the legend
     * @return those colours, and built-in textures for everything else
     */
    public static Textures builtIn(Scene scene) {
        return of(scene, Map.of(), Map.of());
    }

    /** Wraps a scene's decoded images. A surface or a kind that has no image gets its colour or a built-in texture. */
    static Textures of(Scene scene, Map<Surface, Pixels> surfaceImages, Map<Character, Pixels> kindImages) {
        // An image that is used in several places becomes one Texture object.
        IdentityHashMap<Pixels, Texture> byImage = new IdentityHashMap<>();

        Map<Surface, Texture> bySurface = new EnumMap<>(Surface.class);
        bySurface.put(Surface.FLOOR, Texture.ofColor(scene.floorColor()));
        bySurface.put(Surface.CEILING, Texture.ofColor(scene.ceilingColor()));
        surfaceImages.forEach((surface, image) -> bySurface.put(surface, byImage.computeIfAbsent(image, Texture::new)));

        Map<Character, Texture> bySymbol = new HashMap<>();
        for (CellKind kind : scene.legend()) {
            Pixels image = kindImages.get(kind.symbol());
            Texture texture = image == null ? colorOrBuiltIn(kind) : byImage.computeIfAbsent(image, Texture::new);
            bySymbol.put(kind.symbol(), texture);
        }
        return new Textures(bySurface, bySymbol);
    }

    private static Texture builtIn(Surface surface) {
        return BUILT_IN.computeIfAbsent(surface, key -> new Texture(BuiltInTextures.of(key)));
    }

    private static Texture colorOrBuiltIn(CellKind kind) {
        return kind.texturePath()
                .map(path -> builtIn(BuiltInTextures.surfaceOfPath(path).orElse(CellLook.surfaceOf(kind.type()))))
                .orElseGet(() -> Texture.ofColor(kind.color().orElseThrow()));
    }

    /**
     * Returns the texture of a surface.
     *
     * @param surface the surface
     * @return its texture, or the built-in texture if the scene has none for it
     */
    public Texture get(Surface surface) {
        Texture texture = bySurface.get(surface);
        return texture != null ? texture : builtIn(surface);
    }

    /**
     * Returns the texture of a kind of cell. Kinds that name the same file share one texture.
     *
     * @param kind the kind, which is looked up by its character
     * @return its texture. If there is none for that character, the kind's colour or a built-in texture
     * @since 0.2.0
     */
    public Texture of(CellKind kind) {
        Texture texture = bySymbol.get(kind.symbol());
        return texture != null ? texture : colorOrBuiltIn(kind);
    }

    /**
     * Replaces the texture of a surface.
     *
     * @param surface the surface
     * @param texture its new texture
     * @return a copy with that texture
     */
    public Textures with(Surface surface, Texture texture) {
        Map<Surface, Texture> changed = new EnumMap<>(bySurface);
        changed.put(surface, Objects.requireNonNull(texture));
        return new Textures(changed, bySymbol);
    }

    /**
     * Replaces the texture of a kind of cell.
     *
     * @param symbol the kind's character in the map
     * @param texture its new texture
     * @return a copy with that texture
     * @since 0.2.0
     */
    public Textures with(char symbol, Texture texture) {
        Map<Character, Texture> changed = new HashMap<>(bySymbol);
        changed.put(symbol, Objects.requireNonNull(texture));
        return new Textures(bySurface, changed);
    }

    /**
     * Swaps the textures of opposite walls. The 42 assignment can be read in two ways. By default, {@code NO} is the
     * wall that is seen when looking north. After the swap, it is the north face of a block, which is seen when looking
     * south.
     *
     * @return a copy in which north and south are swapped, and so are east and west
     */
    public Textures withFacesSwapped() {
        return with(Surface.NORTH, get(Surface.SOUTH))
                .with(Surface.SOUTH, get(Surface.NORTH))
                .with(Surface.WEST, get(Surface.EAST))
                .with(Surface.EAST, get(Surface.WEST));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Textures that
                && surfaceTextures().equals(that.surfaceTextures())
                && bySymbol.equals(that.bySymbol);
    }

    @Override
    public int hashCode() {
        return 31 * surfaceTextures().hashCode() + bySymbol.hashCode();
    }

    private List<Texture> surfaceTextures() {
        return Stream.of(Surface.values()).map(this::get).toList();
    }
}
