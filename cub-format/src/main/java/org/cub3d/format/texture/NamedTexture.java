package org.cub3d.format.texture;

import java.util.List;
import java.util.Optional;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.recovery.PathGuess;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.Values;

/**
 * A texture path, every place where the header names it, and the result of loading it.
 *
 * @param entry the first entry that names it, in the order of {@link Identifier}
 */
public record NamedTexture(String path, Entry entry, List<Span> spans, ImageFile file) {
    /** Returns the first place that names the path. A problem is reported only there. */
    public Span firstSpan() {
        return spans.get(0);
    }

    /** Returns whether the path names a built-in texture, and no real file of that name was found. */
    public boolean isBuiltIn() {
        return BuiltInTextures.surfaceOfPath(path).isPresent()
                && (file.openError() != null || file.equals(ImageFile.UNOPENED));
    }

    public boolean hasKnownExtension() {
        return ImageFormat.byExtension(path).isPresent();
    }

    /** Returns whether this is a CELL line's path that does not open because an option was taken for part of it. */
    public boolean includesOption() {
        PathGuess guess = file.guess();
        boolean opensWithoutFirstWord = guess != null
                && (guess.cause().equals(PathGuess.EXTRA_WORD)
                        || (path.endsWith(" " + guess.path()) && isOptionName(path.split(" ", 2)[0])));
        return hasMisplacedOption() || (entry.identifier() == Identifier.CELL && opensWithoutFirstWord);
    }

    /** Returns whether this is a CELL line's path that does not open, and has a word that was meant as an option. */
    public boolean hasMisplacedOption() {
        return entry.identifier() == Identifier.CELL
                && file.openError() != null
                && !Values.isOneWord(path)
                && !CellLook.optionsIn(firstSpan()).isEmpty();
    }

    private static boolean isOptionName(String word) {
        return CellOption.namedIn(word).isPresent() || word.equals("see");
    }

    /** Returns the path that a valid file would use here, or an empty result if no such path is known. */
    public Optional<String> validPath() {
        if (file.equals(ImageFile.UNOPENED) || isBuiltIn()) {
            return Optional.of(path);
        }
        PathGuess guess = file.guess();
        String opened = guess == null ? path : guess.path();
        boolean extensionMatchesContent = ImageFormat.byExtension(opened).equals(Optional.ofNullable(file.format()));
        return file.pixels() != null && extensionMatchesContent ? Optional.of(opened) : Optional.empty();
    }
}
