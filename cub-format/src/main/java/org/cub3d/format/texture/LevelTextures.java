package org.cub3d.format.texture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.cub3d.format.CellKind;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * All the textures that a header names.
 *
 * @param resolver null if textures are not to be opened
 */
public record LevelTextures(
        Map<String, NamedTexture> byPath, @Nullable TextureResolver resolver, boolean areTooLargeTogether) {
    private static final int VIEW_COUNT = 8;

    public static LevelTextures load(Header header, @Nullable ImageLoader loader) {
        if (loader != null) {
            retryAsLongerPaths(header, path -> Resolvers.canOpen(loader.resolver, path));
        }
        Map<String, Entry> firstEntries = new LinkedHashMap<>();
        Map<String, List<Span>> spans = new HashMap<>();
        BiConsumer<Entry, Span> addUse = (entry, path) -> {
            firstEntries.putIfAbsent(path.text(), entry);
            spans.computeIfAbsent(path.text(), text -> new ArrayList<>()).add(path);
        };
        header.entries().stream().filter(Entry::hasPath).forEach(entry -> addUse.accept(entry, entry.value()));
        for (CellLine line : header.cellLines()) {
            if (line.hasValidLook() && line.kind().texturePath().isPresent()) {
                addUse.accept(line.entry, line.look());
            }
            if (line.kind().ceilingPath().isPresent()) {
                addUse.accept(line.entry, line.valueOf(CellOption.CEILING));
            }
        }
        boolean tooLarge = loader != null && loader.areTooLargeTogether(firstEntries.keySet());
        Map<String, NamedTexture> byPath = new LinkedHashMap<>();
        firstEntries.forEach((path, entry) -> {
            ImageFile file = loader == null || tooLarge ? ImageFile.UNOPENED : loader.load(path);
            byPath.put(path, new NamedTexture(path, entry, requireNonNull(spans.get(path)), file));
        });
        return new LevelTextures(byPath, loader == null ? null : loader.resolver, tooLarge);
    }

    /**
     * {@code views of a tree.png} and {@code C sky //a.png} were paths before their first words had a meaning. They
     * still are, if only the whole text names a file.
     */
    private static void retryAsLongerPaths(Header header, Predicate<String> opens) {
        for (CellLine line : header.cellLines()) {
            if (line.pathFromFlag()
                    .filter(whole -> !opens.test(line.look().text()) && opens.test(whole.text()))
                    .isPresent()) {
                line.usePathFromFlag();
            }
        }
        Entry ceiling = header.get(Identifier.C);
        if (ceiling != null
                && ceiling.isSkyWithComment()
                && opens.test(ceiling.value().text())) {
            header.put(ceiling.asPath());
        }
    }

    public Collection<NamedTexture> all() {
        return byPath.values();
    }

    /** Returns the textures that an attempt was made to open, whether or not it succeeded. */
    public Collection<NamedTexture> opened() {
        return isTextOnly() || areTooLargeTogether ? List.of() : all();
    }

    public boolean isTextOnly() {
        return resolver == null;
    }

    public @Nullable Pixels pixels(String path) {
        NamedTexture texture = byPath.get(path);
        if (texture == null && path.startsWith("./")) {
            texture = byPath.get(path.substring(2)); // A kind puts ./ before a path that starts like an option.
        }
        return texture == null ? null : texture.file().pixels();
    }

    /**
     * Returns the path that a fix may copy to another line in place of one that the header names. The result is empty
     * unless it opens as an image or, if textures are not opened, is at least named like one.
     */
    public Optional<String> pathToCopy(String path) {
        NamedTexture texture = byPath.get(path);
        if (texture == null || areTooLargeTogether) {
            return Optional.empty();
        }
        return isTextOnly() ? Optional.of(path).filter(name -> texture.hasKnownExtension()) : texture.validPath();
    }

    /** Returns whether an entry's identifier was only guessed, and its path does not bear the guess out. */
    public boolean isUnconfirmedGuess(Entry entry) {
        NamedTexture texture = byPath.get(entry.value().text());
        if (entry.form() != Entry.Form.GUESSED || !entry.hasPath() || texture == null) {
            return false;
        }
        return isTextOnly()
                ? !ImageFormat.isNamedIn(texture.path())
                : texture.file().pixels() == null;
    }

    /** Returns whether a kind's texture cannot be cut into its frames and views with no texels left over. */
    public boolean hasUnevenFrames(CellKind kind) {
        Pixels pixels = kind.texturePath().map(this::pixels).orElse(null);
        if (pixels == null) {
            return false;
        }
        int frames = kind.frames().orElse(1);
        return kind.hasViews()
                ? pixels.width % VIEW_COUNT != 0 || pixels.height % frames != 0
                : pixels.width % frames != 0;
    }
}
