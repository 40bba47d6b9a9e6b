package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.texture.ImageFile;
import org.cub3d.format.texture.NamedTexture;

/** Reports a texture whose extension is not supported, or does not match its content. */
final class TextureExtension implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A texture's extension is not `.xpm`, `.xpm42`, `.png` or `.bmp`, in upper or lower case, or does not match its content",
                "The format is recognised from the file's content. JPEG and GIF are read too.",
                "NO wall.jpg\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (NamedTexture texture : file.textures().opened()) {
            ImageFile found = texture.file();
            ImageFormat actual = found.format();
            boolean isUsable = found.isUsable();
            if (!texture.hasKnownExtension() && !texture.includesOption()) {
                // If it does not load either, a warning about that is more useful than one about its name.
                (isUsable ? problems : problems.onlyAsError()).about(texture).add(() -> unknown(file, texture));
            } else if (isUsable && actual != null && texture.validPath().isEmpty()) {
                problems.about(texture)
                        .add(() -> Problem.at(
                                texture.firstSpan(), quote(texture.path()) + " is really " + actual, helpFor(actual)));
            }
        }
    }

    private static Problem unknown(Document file, NamedTexture texture) {
        ImageFormat actual = texture.file().format();
        String message = quote(texture.path()) + " does not end in .xpm, .xpm42, .png or .bmp";
        if (!texture.file().isUsable() || actual == null) {
            return TextureMissing.withSuggestion(file, texture, message);
        }
        return Problem.at(
                texture.firstSpan(),
                message,
                helpFor(actual)
                        + (texture.path().matches(".*\\.\\w+")
                                ? ""
                                : "; the subject's own example has no extension, but most parsers demand one"));
    }

    private static String helpFor(ImageFormat actual) {
        return actual.isAllowed()
                ? "convert the image, or rename it to end in " + actual.extension()
                : "convert the " + actual + " image to XPM or PNG";
    }
}
