package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.texture.NamedTexture;

public final class NotXpm implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A texture's name does not end in `.xpm`",
                Explanation.UNCHANGED,
                "NO wall.png\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (NamedTexture texture : file.textures().all()) {
            if (!texture.path().endsWith(ImageFormat.XPM.extension())) {
                // If the first word is another image's name, mending what follows it will not mend this.
                boolean isOtherImage = ImageFormat.byExtension(texture.path().split("[ \t]", 2)[0])
                        .filter(format -> format != ImageFormat.XPM)
                        .isPresent();
                Faults own = isOtherImage
                        ? faults.on(texture.entry())
                        : faults.on(texture).followingIf(!texture.hasKnownExtension(), Rule.TEXTURE_EXTENSION);
                own.followingIf(texture.file().repair() != null, Rule.TEXTURE_MISSING)
                        .add(() -> Fault.at(
                                texture.place(),
                                quote(texture.path()) + " does not end in .xpm",
                                "convert it to XPM, which MiniLibX reads everywhere"));
            }
        }
    }
}
