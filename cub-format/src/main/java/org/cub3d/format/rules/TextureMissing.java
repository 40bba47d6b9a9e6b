package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.io.IOException;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.texture.NamedTexture;
import org.cub3d.format.texture.PathRepair;

public final class TextureMissing implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The texture cannot be found or opened",
                "The file that was plainly meant, or one of nearly that name; else a built-in texture",
                "NO wlal.xpm\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (NamedTexture texture : file.textures().opened()) {
            IOException cause = texture.file().missing();
            if (cause == null
                    || texture.startsWithUnknownOption()
                    || (texture.isBuiltIn() && texture.entry().isExtension())) {
                continue;
            }
            String message = "cannot open " + quote(texture.path()) + ": " + RegularFiles.explain(cause);
            if (texture.isBuiltIn()) {
                faults.withoutExtensions()
                        .add(() -> Fault.at(
                                texture.place(),
                                message,
                                "name a file, or use the bonus dialect, which has built-in textures"));
            } else {
                faults.on(texture)
                        .followingIf(!texture.hasKnownExtension(), Rule.TEXTURE_EXTENSION)
                        .add(() -> withHelp(texture, message));
            }
        }
    }

    /** A fix is offered only if it leads to a good image. */
    static Fault withHelp(NamedTexture texture, String message) {
        PathRepair repair = texture.file().repair();
        if (repair == null) {
            String otherwise = texture.hasKnownExtension()
                    ? "check the spelling, and which folder the path starts from"
                    : "write the path of an XPM, XPM42, PNG or BMP file";
            return Fault.at(
                            texture.place(),
                            message,
                            PathRepair.ofText(texture.path())
                                    .map(PathRepair::cause)
                                    .orElse(otherwise))
                    .recoveredAs("a built-in texture is used");
        }
        Fault fault = Fault.at(texture.place(), message, repair.help())
                .recoveredAs(
                        texture.file().pixels() == null
                                ? "a built-in texture is used"
                                : quote(repair.path()) + " is used");
        return texture.validPath().isEmpty()
                ? fault
                : fault.fix(
                        repair.isPlain(),
                        edits -> texture.places()
                                .forEach(place -> TrailingComment.replaceValue(place, repair.path(), edits)));
    }
}
