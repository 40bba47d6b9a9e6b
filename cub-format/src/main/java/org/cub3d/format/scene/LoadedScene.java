package org.cub3d.format.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Fog;
import org.cub3d.format.Size;
import org.cub3d.format.Surface;
import org.cub3d.format.check.Document;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.HeightTable;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Teleporters;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.option.KindOptions;
import org.cub3d.format.recovery.ColorGuess;
import org.cub3d.format.recovery.ValueGuess;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.texture.NamedTexture;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.FogValue;
import org.cub3d.format.value.TrailingComment;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * The scene of a file that has no errors, and its decoded images. Each value that had a warning is replaced by a valid
 * one.
 *
 * @param addedBorder see {@link org.cub3d.format.Result#addedBorder}
 */
public record LoadedScene(SceneData scene, SceneImages images, int addedBorder) {
    /** If extensions are not allowed, the lines and cells that use them are left out. */
    public static LoadedScene of(Document file, boolean allowsExtensions) {
        ClosedMap map = ClosedMap.of(requireNonNull(file.map()), allowsExtensions);

        // If a file has both "F 1,2,3" and "FT floor.xpm", the texture wins. Start from such colours, so that they
        // are used when extensions are off.
        Map<Identifier, Entry> entries = new EnumMap<>(file.header().replacedColors);
        file.header().entries().stream()
                .filter(entry -> allowsExtensions || !entry.isExtension())
                .forEach(entry -> entries.put(entry.identifier(), entry));

        Map<Surface, String> paths = new EnumMap<>(Surface.class);
        Map<Surface, Pixels> surfaceImages = new EnumMap<>(Surface.class);
        for (Entry entry : entries.values()) {
            Surface surface = entry.identifier().surface;
            if (surface != null && entry.hasPath()) {
                String path = entry.value().text();
                paths.put(surface, validPath(file, path).orElse(BuiltInTextures.pathOf(surface)));
                Optional.ofNullable(file.textures().pixels(path)).ifPresent(image -> surfaceImages.put(surface, image));
            }
        }

        List<CellKind> legend = new ArrayList<>();
        Map<Character, Pixels> kindImages = new HashMap<>();
        Map<Character, Pixels> ceilingImages = new HashMap<>();
        for (CellKind parsed : allowsExtensions ? map.grid().legend.kinds() : List.<CellKind>of()) {
            CellLine line = file.header().cellLine(parsed.symbol()); // Opening its texture may have changed the line.
            CellKind kind = line == null ? parsed : line.kind();
            legend.add(withoutInvalidParts(file, kind));
            kind.texturePath().map(file.textures()::pixels).ifPresent(image -> kindImages.put(kind.symbol(), image));
            kind.ceilingPath().map(file.textures()::pixels).ifPresent(image -> ceilingImages.put(kind.symbol(), image));
        }

        SceneHeader header = new SceneHeader(
                paths,
                color(entries.get(Identifier.F)).orElse(BuiltInTextures.DEFAULT_FLOOR_COLOR),
                color(entries.get(Identifier.C)).orElse(BuiltInTextures.DEFAULT_CEILING_COLOR),
                size(entries.get(Identifier.R)),
                fog(entries.get(Identifier.FOG)),
                atmosphere(file, entries));
        IdentityHashMap<Pixels, Pixels> asSprites = new IdentityHashMap<>();
        UnaryOperator<Pixels> asSprite = image -> asSprites.computeIfAbsent(image, Pixels::withoutBlackBackground);
        surfaceImages.computeIfPresent(Surface.SPRITE, (surface, image) -> asSprite.apply(image));
        legend.stream()
                .filter(kind -> kind.type().cell() == Cell.SPRITE && kind.type() != CellKind.Type.BARS)
                .forEach(kind -> kindImages.computeIfPresent(kind.symbol(), (symbol, image) -> asSprite.apply(image)));

        Grid grid = map.grid().withLegend(new Legend(legend));
        SceneData scene = new SceneData(header.withDefaultTextures(grid), grid, map.spawn());
        Entry sky = entries.get(Identifier.SKY);
        Pixels skyImage =
                sky == null ? null : file.textures().pixels(sky.value().text());
        return new LoadedScene(
                scene, new SceneImages(surfaceImages, kindImages, ceilingImages, skyImage), map.addedBorder());
    }

    private static OptionalInt color(@Nullable Entry entry) {
        return entry != null && entry.hasColor() ? color(entry.value().text()) : OptionalInt.empty();
    }

    private static OptionalInt color(String text) {
        OptionalInt wellFormed = ColorValue.parse(text);
        return wellFormed.isPresent() ? wellFormed : ColorGuess.of(text).rgb();
    }

    private static @Nullable Size size(@Nullable Entry entry) {
        return entry == null
                ? null
                : ValueGuess.size(TrailingComment.strip(entry.value())).orElse(null);
    }

    private static @Nullable Fog fog(@Nullable Entry entry) {
        if (entry == null) {
            return null;
        }
        FogValue value = FogValue.split(TrailingComment.before(entry.value()));
        OptionalInt rgb = color(value.color().text());
        return rgb.isPresent() && value.hasValidDistance() ? new Fog(rgb.getAsInt(), value.distanceInCells()) : null;
    }

    private static Atmosphere atmosphere(Document file, Map<Identifier, Entry> entries) {
        Entry sky = entries.get(Identifier.SKY);
        Entry light = entries.get(Identifier.LIGHT);
        return new Atmosphere(
                text(entries.get(Identifier.TITLE)),
                text(entries.get(Identifier.GOAL)),
                sky == null ? null : skyLook(file, sky),
                sky != null && file.header().hasSkyCeiling(),
                light == null
                        ? Atmosphere.FULL_LIGHT
                        : ColorValue.parse(TrailingComment.strip(light.value())).orElse(Atmosphere.FULL_LIGHT),
                entries.containsKey(Identifier.HEIGHT) ? file.header().defaultHeight() : HeightTable.USUAL_HEIGHT);
    }

    private static @Nullable String text(@Nullable Entry entry) {
        return entry == null || entry.value().isEmpty() ? null : entry.value().text();
    }

    private static String skyLook(Document file, Entry sky) {
        return sky.hasPath()
                ? validPath(file, sky.value().text()).orElse(BuiltInTextures.pathOf(Surface.CEILING))
                : ColorValue.format(ColorValue.parse(TrailingComment.strip(sky.value()))
                        .orElse(BuiltInTextures.DEFAULT_CEILING_COLOR));
    }

    private static Optional<String> validPath(Document file, String path) {
        NamedTexture texture = file.textures().byPath().get(path);
        return texture == null ? Optional.of(path) : texture.validPath();
    }

    /** Removes or replaces whatever would make a kind's CELL line invalid if it were written out. */
    private static CellKind withoutInvalidParts(Document file, CellKind kind) {
        CellKind valid = kind;
        if (kind.target().isPresent() && Teleporters.countTargets(requireNonNull(file.map()).grid, kind) != 1) {
            valid = KindOptions.without(valid, CellOption.TO);
        }
        if (file.brokenExits().stream().anyMatch(exit -> kind.equals(exit.line().kind()))) {
            valid = KindOptions.without(valid, CellOption.NEXT);
        }
        if (kind.ceilingPath().isPresent()) {
            valid = valid.withCeiling(validPath(file, kind.ceilingPath().get())
                    .filter(Values::isOneWord)
                    .orElse(BuiltInTextures.pathOf(Surface.CEILING)));
        }
        if (kind.texturePath().isPresent()) {
            Optional<String> path =
                    validPath(file, kind.texturePath().get()).filter(name -> CellLook.isPath(kind.type(), name));
            valid = valid.withLook(path.orElse(CellLook.builtIn(kind.type())));
            if (path.isEmpty() || file.textures().hasUnevenFrames(kind)) {
                valid = KindOptions.without(KindOptions.without(valid, CellOption.FRAMES), CellOption.VIEWS);
            }
        }
        return valid;
    }
}
