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
import org.cub3d.format.scene.SceneImages;
import org.cub3d.format.syntax.CellLook;
import org.jspecify.annotations.Nullable;

/**
 * The textures of a scene: one for every {@link Surface} and every {@link CellKind}, for the ceilings of floors, and
 * for the sky. A plain colour is a texture of one texel.
 *
 * @since 0.1.0
 */
public final class Textures {
    private static final Map<Surface, Texture> BUILT_IN = new ConcurrentHashMap<>();

    private final Map<Surface, Texture> bySurface;
    private final Map<Character, Texture> bySymbol;

    private final Map<Character, Texture> ceilingBySymbol;
    private final Texture sky;

    private Textures(
            Map<Surface, Texture> bySurface,
            Map<Character, Texture> bySymbol,
            Map<Character, Texture> ceilingBySymbol,
            Texture sky) {
        this.ceilingBySymbol = ceilingBySymbol;
        this.sky = sky;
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
        return of(scene, SceneImages.NONE);
    }

    /** Wraps a scene's decoded images. A surface or a kind that has no image gets its colour or a built-in texture. */
    static Textures of(Scene scene, SceneImages images) {
        // An image that is used in several places becomes one Texture object.
        IdentityHashMap<Pixels, Texture> byImage = new IdentityHashMap<>();

        Map<Surface, Texture> bySurface = new EnumMap<>(Surface.class);
        bySurface.put(Surface.FLOOR, Texture.ofColor(scene.floorColor()));
        bySurface.put(Surface.CEILING, Texture.ofColor(scene.ceilingColor()));
        images.surfaces()
                .forEach((surface, image) -> bySurface.put(surface, byImage.computeIfAbsent(image, Texture::new)));

        Map<Character, Texture> bySymbol = new HashMap<>();
        for (CellKind kind : scene.legend()) {
            Pixels image = images.kinds().get(kind.symbol());
            Texture texture = image == null ? colorOrBuiltIn(kind) : byImage.computeIfAbsent(image, Texture::new);
            bySymbol.put(kind.symbol(), texture);
        }
        Map<Character, Texture> ceilings = new HashMap<>();
        for (CellKind kind : scene.legend()) {
            kind.ceilingColor().ifPresent(rgb -> ceilings.put(kind.symbol(), Texture.ofColor(rgb)));
            kind.ceilingPath().ifPresent(path -> ceilings.put(kind.symbol(), builtIn(path, Surface.CEILING)));
        }
        images.ceilings()
                .forEach((symbol, image) -> ceilings.put(symbol, byImage.computeIfAbsent(image, Texture::new)));
        Pixels skyImage = images.sky();
        Texture sky = skyImage != null ? new Texture(skyImage) : colorOrBuiltInSky(scene);
        return new Textures(bySurface, bySymbol, ceilings, sky);
    }

    private static Texture builtIn(Surface surface) {
        return BUILT_IN.computeIfAbsent(surface, key -> new Texture(BuiltInTextures.of(key)));
    }

    private static Texture colorOrBuiltIn(CellKind kind) {
        return kind.texturePath()
                .map(path -> builtIn(path, CellLook.surfaceOf(kind.type())))
                .orElseGet(() -> Texture.ofColor(kind.color().orElseThrow()));
    }

    private static Texture colorOrBuiltInSky(Scene scene) {
        return scene.skyColor().isPresent()
                ? Texture.ofColor(scene.skyColor().getAsInt())
                : builtIn(scene.skyPath().orElse(""), Surface.CEILING);
    }

    /** Returns the built-in texture that a path names, or else that of a surface. */
    private static Texture builtIn(String path, Surface fallback) {
        return builtIn(BuiltInTextures.surfaceOfPath(path).orElse(fallback));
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
     * Returns the texture above a kind of floor. It is not used if the floor is open to the {@linkplain #sky sky}.
     *
     * @param floor the kind, which is looked up by its character
     * @return the floor's own ceiling, or else the scene's
     * @since 0.3.0
     */
    public Texture ceilingOf(CellKind floor) {
        Texture texture = ceilingBySymbol.get(floor.symbol());
        return texture != null ? texture : get(Surface.CEILING);
    }

    /**
     * {@return the sky's panorama, which is plain grey if the scene has no sky}
     *
     * @since 0.3.0
     */
    public Texture sky() {
        return sky;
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
        return new Textures(changed, bySymbol, ceilingBySymbol, sky);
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
        return new Textures(bySurface, changed, ceilingBySymbol, sky);
    }

    /**
     * Replaces the ceiling of a kind of floor.
     *
     * @param symbol the floor's character in the map
     * @param texture its new ceiling
     * @return a copy with that texture
     * @since 0.3.0
     */
    public Textures withCeiling(char symbol, Texture texture) {
        Map<Character, Texture> changed = new HashMap<>(ceilingBySymbol);
        changed.put(symbol, Objects.requireNonNull(texture));
        return new Textures(bySurface, bySymbol, changed, sky);
    }

    /**
     * Replaces the sky.
     *
     * @param panorama the new sky
     * @return a copy with that texture
     * @since 0.3.0
     */
    public Textures withSky(Texture panorama) {
        return new Textures(bySurface, bySymbol, ceilingBySymbol, Objects.requireNonNull(panorama));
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
                && bySymbol.equals(that.bySymbol)
                && ceilingBySymbol.equals(that.ceilingBySymbol)
                && sky.equals(that.sky);
    }

    @Override
    public int hashCode() {
        return Objects.hash(surfaceTextures(), bySymbol, ceilingBySymbol, sky);
    }

    private List<Texture> surfaceTextures() {
        return Stream.of(Surface.values()).map(this::get).toList();
    }
}
