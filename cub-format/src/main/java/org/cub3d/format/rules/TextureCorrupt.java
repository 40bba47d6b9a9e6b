package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.texture.NamedTexture;

/** Reports a texture that opens but is not a valid image. */
final class TextureCorrupt implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A texture cannot be decoded",
                "A built-in texture is used.",
                "NO cut.xpm\n{others}{map}",
                "{header}{map}",
                "cut.xpm is truncated");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (NamedTexture texture : file.textures().opened()) {
            ImageException error = texture.file().decodeError();
            if (error != null && !error.isTooLarge() && texture.file().openError() == null) {
                problems.about(texture)
                        .causedByIf(!texture.hasKnownExtension(), Rule.TEXTURE_EXTENSION)
                        .add(() -> describe(texture, error).recoveredAs("a built-in texture is used"));
            }
        }
    }

    static Problem describe(NamedTexture texture, ImageException error) {
        return Problem.at(
                texture.firstSpan(), "cannot use " + quote(texture.path()) + ": " + error.getMessage(), error.help());
    }
}
