package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.texture.NamedTexture;

public final class TextureCorrupt implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The texture does not decode",
                "A built-in texture",
                "NO cut.xpm\n{others}{map}",
                "{header}{map}",
                "cut.xpm is cut short");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (NamedTexture texture : file.textures().opened()) {
            ImageException problem = texture.file().unusable();
            if (problem != null && !problem.isTooLarge() && texture.file().missing() == null) {
                faults.on(texture)
                        .followingIf(!texture.hasKnownExtension(), Rule.TEXTURE_EXTENSION)
                        .add(() -> describe(texture, problem).recoveredAs("a built-in texture is used"));
            }
        }
    }

    static Fault describe(NamedTexture texture, ImageException problem) {
        return Fault.at(
                texture.place(), "cannot use " + quote(texture.path()) + ": " + problem.getMessage(), problem.help());
    }
}
