package org.cub3d.format.scene;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.cub3d.format.CellKind;
import org.cub3d.format.Surface;
import org.cub3d.format.check.Document;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.ColorValue;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.FogValue;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.Values;
import org.cub3d.format.text.Span;
import org.cub3d.format.texture.NamedTexture;

/**
 * The scene of a file that has no errors, with all else recovered from, and its decoded images.
 *
 * @param addedBorder see {@link org.cub3d.format.Result#addedBorder}
 */
public record LoadedScene(
        SceneData scene, Map<Surface, Pixels> surfaces, Map<Character, Pixels> kinds, int addedBorder) {
    /** Without extensions, the lines and cells that are extensions are left out. */
    public static LoadedScene of(Document file, boolean extensions) {
        ClosedMap map = ClosedMap.of(Objects.requireNonNull(file.map()), extensions);
        Map<Identifier, Entry> entries = new EnumMap<>(file.header().displaced);
        file.header().entries().stream()
                .filter(entry -> extensions || !entry.isExtension())
                .forEach(entry -> entries.put(entry.identifier(), entry));

        Map<Surface, String> paths = new EnumMap<>(Surface.class);
        Map<Surface, Pixels> surfaces = new EnumMap<>(Surface.class);
        for (Entry entry : entries.values()) {
            Surface surface = entry.identifier().surface;
            if (surface != null && entry.hasPath()) {
                paths.put(surface, validPath(file, entry.value().text()).orElse(BuiltInTextures.pathOf(surface)));
                surfaces.compute(
                        surface,
                        (key, none) -> file.textures().pixels(entry.value().text()));
            }
        }
        Map<Character, Pixels> kinds = new HashMap<>();
        List<CellKind> legend = new ArrayList<>();
        for (CellKind kind : extensions ? map.grid().legend.kinds() : List.<CellKind>of()) {
            legend.add(recovered(file, kind));
            kind.texturePath().map(file.textures()::pixels).ifPresent(pixels -> kinds.put(kind.symbol(), pixels));
        }
        Function<Identifier, Optional<Span>> valueOf = identifier -> Optional.ofNullable(entries.get(identifier))
                .filter(entry -> !entry.hasPath())
                .map(Entry::value);
        SceneHeader header = new SceneHeader(
                paths,
                color(valueOf.apply(Identifier.F), BuiltInTextures.DEFAULT_FLOOR),
                color(valueOf.apply(Identifier.C), BuiltInTextures.DEFAULT_CEILING),
                valueOf.apply(Identifier.R)
                        .flatMap(value -> Values.meantSize(value.text()))
                        .orElse(null),
                valueOf.apply(Identifier.FOG)
                        .flatMap(value -> FogValue.of(value).meant())
                        .orElse(null));
        Grid grid = map.grid().readWith(new Legend(legend));
        return new LoadedScene(
                new SceneData(header.completedFor(grid), grid, map.spawn()), surfaces, kinds, map.addedBorder());
    }

    private static int color(Optional<Span> value, int otherwise) {
        return value.map(span -> ColorValue.read(span.text()).rgb().orElse(otherwise))
                .orElse(otherwise);
    }

    private static Optional<String> validPath(Document file, String path) {
        NamedTexture texture = file.textures().byPath().get(path);
        return texture == null ? Optional.of(path) : texture.validPath();
    }

    /** Takes out whatever would make the kind's line invalid. */
    private static CellKind recovered(Document file, CellKind kind) {
        CellKind valid = kind;
        if (file.brokenExits().stream().anyMatch(exit -> kind.equals(exit.line().kind()))) {
            valid = valid.withoutOption("next");
        }
        if (kind.texturePath().isPresent()) {
            Optional<String> path =
                    validPath(file, kind.texturePath().get()).filter(name -> CellLook.isPath(kind.type(), name));
            valid = valid.withLook(path.orElse(CellLook.builtIn(kind.type())));
            if (path.isEmpty() || file.textures().hasUnevenFrames(kind)) {
                valid = valid.withoutOption("frames");
            }
        }
        return valid;
    }
}
