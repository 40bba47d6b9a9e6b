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
 * How a scene looks: a texture for every {@link Surface} and {@link CellKind}. A flat colour is a texture of one texel.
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
     * Gives a look that needs no files.
     *
     * @param scene where the colours of the floor, the ceiling and the legend come from
     * @return those colours, with built-in textures for all else
     */
    public static Textures builtIn(Scene scene) {
        return of(scene, Map.of(), Map.of());
    }

    static Textures of(Scene scene, Map<Surface, Pixels> surfaces, Map<Character, Pixels> kinds) {
        IdentityHashMap<Pixels, Texture> shared = new IdentityHashMap<>();
        Map<Surface, Texture> bySurface = new EnumMap<>(Surface.class);
        bySurface.put(Surface.FLOOR, Texture.ofColor(scene.floorColor()));
        bySurface.put(Surface.CEILING, Texture.ofColor(scene.ceilingColor()));
        surfaces.forEach((surface, pixels) -> bySurface.put(surface, shared.computeIfAbsent(pixels, Texture::new)));
        Map<Character, Texture> bySymbol = new HashMap<>();
        for (CellKind kind : scene.legend()) {
            Pixels pixels = kinds.get(kind.symbol());
            bySymbol.put(kind.symbol(), pixels == null ? standIn(kind) : shared.computeIfAbsent(pixels, Texture::new));
        }
        return new Textures(bySurface, bySymbol);
    }

    private static Texture builtIn(Surface surface) {
        return BUILT_IN.computeIfAbsent(surface, key -> new Texture(BuiltInTextures.of(key)));
    }

    private static Texture standIn(CellKind kind) {
        return kind.texturePath()
                .map(path -> builtIn(BuiltInTextures.named(path).orElse(CellLook.surfaceOf(kind.type()))))
                .orElseGet(() -> Texture.ofColor(kind.color().orElseThrow()));
    }

    /**
     * Gives a surface's texture.
     *
     * @param surface the surface
     * @return its texture, or the built-in one
     */
    public Texture get(Surface surface) {
        Texture texture = bySurface.get(surface);
        return texture != null ? texture : builtIn(surface);
    }

    /**
     * Gives the texture of a kind of cell. Kinds that name one file share one texture.
     *
     * @param kind known by its character
     * @return its texture; for a character that has none here, its colour or a built-in one
     */
    public Texture of(CellKind kind) {
        Texture texture = bySymbol.get(kind.symbol());
        return texture != null ? texture : standIn(kind);
    }

    /**
     * Replaces one texture.
     *
     * @param surface the surface
     * @param texture its new texture
     * @return a changed copy
     */
    public Textures with(Surface surface, Texture texture) {
        Map<Surface, Texture> changed = new EnumMap<>(bySurface);
        changed.put(surface, Objects.requireNonNull(texture));
        return new Textures(changed, bySymbol);
    }

    /**
     * Replaces the texture of a kind of cell.
     *
     * @param symbol the character of its {@code CELL} line
     * @param texture its new texture
     * @return a changed copy
     */
    public Textures with(char symbol, Texture texture) {
        Map<Character, Texture> changed = new HashMap<>(bySymbol);
        changed.put(symbol, Objects.requireNonNull(texture));
        return new Textures(bySurface, changed);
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
        return other instanceof Textures that && surfaces().equals(that.surfaces()) && bySymbol.equals(that.bySymbol);
    }

    @Override
    public int hashCode() {
        return 31 * surfaces().hashCode() + bySymbol.hashCode();
    }

    private List<Texture> surfaces() {
        return Stream.of(Surface.values()).map(this::get).toList();
    }
}
