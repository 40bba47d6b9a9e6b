package org.cub3d.format.texture;

import java.util.List;
import java.util.Optional;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;

/**
 * A path, every place that names it, and what was found there. A fault is reported once, at the first place.
 *
 * @param entry the first line to name it, of the mandatory format's if there is one
 */
public record NamedTexture(String path, Entry entry, List<Span> places, ImageFile file) {
    public Span place() {
        return places.get(0);
    }

    public boolean isBuiltIn() {
        return BuiltInTextures.named(path).isPresent() && (file.missing() != null || file.equals(ImageFile.UNOPENED));
    }

    public boolean hasKnownExtension() {
        return ImageFormat.byExtension(path).isPresent();
    }

    /** Whether it follows what looks like an option of its CELL line. */
    public boolean startsWithUnknownOption() {
        PathRepair repair = file.repair();
        return entry.identifier() == Identifier.CELL
                && repair != null
                && repair.cause().equals(PathRepair.EXTRA_WORD);
    }

    /** The path that a valid file would have; empty if only a built-in texture will do. */
    public Optional<String> validPath() {
        if (file.equals(ImageFile.UNOPENED) || isBuiltIn()) {
            return Optional.of(path);
        }
        PathRepair repair = file.repair();
        String opened = repair == null ? path : repair.path();
        return Optional.of(opened)
                .filter(name -> file.pixels() != null
                        && ImageFormat.byExtension(name).equals(Optional.ofNullable(file.format())));
    }
}
