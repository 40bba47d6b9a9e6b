package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.texture.NamedTexture;

/** Reports a texture that is not an XPM file, the only format that every version of MiniLibX reads. */
final class NotXpm implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A texture's name does not end in `.xpm`",
                Explanation.UNCHANGED,
                "NO wall.png\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (NamedTexture texture : file.textures().all()) {
            if (!texture.path().endsWith(ImageFormat.XPM.extension())) {
                // If the first word names another kind of image, this problem remains once the extra text is deleted.
                boolean isOtherImage = ImageFormat.byExtension(texture.path().split("[ \t]", 2)[0])
                        .filter(format -> format != ImageFormat.XPM)
                        .isPresent();
                Problems target = isOtherImage
                        ? problems.about(texture.entry())
                        : problems.about(texture).causedByIf(!texture.hasKnownExtension(), Rule.TEXTURE_EXTENSION);
                target.causedByIf(texture.file().guess() != null, Rule.TEXTURE_MISSING)
                        .add(() -> Problem.at(
                                texture.firstSpan(),
                                quote(texture.path()) + " does not end in .xpm",
                                "convert it to XPM, which MiniLibX reads everywhere"));
            }
        }
    }
}
