package org.cub3d.format.texture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.cub3d.format.CellKind;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * The textures that a header names.
 *
 * @param resolver null if none was opened
 */
public record LevelTextures(
        Map<String, NamedTexture> byPath, @Nullable TextureResolver resolver, boolean areTooLargeTogether) {
    public static LevelTextures load(Header header, @Nullable ImageLoader loader) {
        Map<String, Entry> firstEntries = new LinkedHashMap<>();
        Map<String, List<Span>> places = new HashMap<>();
        BiConsumer<Entry, Span> note = (entry, place) -> {
            firstEntries.putIfAbsent(place.text(), entry);
            places.computeIfAbsent(place.text(), path -> new ArrayList<>()).add(place);
        };
        header.entries().stream().filter(Entry::hasPath).forEach(entry -> note.accept(entry, entry.value()));
        for (CellLine line : header.cellLines()) {
            if (Objects.requireNonNull(line.kind())
                    .texturePath()
                    .filter(line.look().text()::equals)
                    .isPresent()) {
                note.accept(line.entry, line.look());
            }
        }
        boolean tooLarge = loader != null && loader.areTooLargeTogether(firstEntries.keySet());
        Map<String, NamedTexture> byPath = new LinkedHashMap<>();
        firstEntries.forEach((path, entry) -> byPath.put(
                path,
                new NamedTexture(
                        path,
                        entry,
                        places.getOrDefault(path, List.of()),
                        loader == null || tooLarge ? ImageFile.UNOPENED : loader.load(path))));
        return new LevelTextures(byPath, loader == null ? null : loader.resolver, tooLarge);
    }

    public Collection<NamedTexture> all() {
        return byPath.values();
    }

    /** None, if no texture was to be opened. */
    public Collection<NamedTexture> opened() {
        return resolver == null || areTooLargeTogether ? List.of() : all();
    }

    public @Nullable Pixels pixels(String path) {
        NamedTexture texture = byPath.get(path);
        return texture == null ? null : texture.file().pixels();
    }

    /** Whether a kind's texture cannot be cut into as many frames as its line says. */
    public boolean hasUnevenFrames(CellKind kind) {
        Pixels pixels = kind.texturePath().map(this::pixels).orElse(null);
        return pixels != null && pixels.width % kind.frames().orElse(1) != 0;
    }
}
