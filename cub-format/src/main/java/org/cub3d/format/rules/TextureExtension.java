package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.texture.ImageFile;
import org.cub3d.format.texture.NamedTexture;

public final class TextureExtension implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "It is not `.xpm`, `.xpm42`, `.png` or `.bmp`, in any case, or the file is of another format",
                "Go by content, JPEG and GIF included",
                "NO wall.jpg\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (NamedTexture texture : file.textures().opened()) {
            ImageFile found = texture.file();
            ImageFormat actual = found.format();
            boolean isUsable = found.missing() == null && found.pixels() != null;
            if (!texture.hasKnownExtension() && !texture.startsWithUnknownOption()) {
                faults.on(texture)
                        .as(isUsable ? Faults.Role.ORDINARY : Faults.Role.ONLY_AS_ERROR)
                        .add(() -> unknown(texture));
            } else if (isUsable && actual != null && texture.validPath().isEmpty()) {
                faults.on(texture)
                        .add(() -> Fault.at(
                                texture.place(), quote(texture.path()) + " is really " + actual, helpFor(actual)));
            }
        }
    }

    private static Fault unknown(NamedTexture texture) {
        ImageFormat actual = texture.file().format();
        String message = quote(texture.path()) + " does not end in .xpm, .xpm42, .png or .bmp";
        if (texture.file().missing() != null || texture.file().pixels() == null || actual == null) {
            return TextureMissing.withHelp(texture, message);
        }
        return Fault.at(
                texture.place(),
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
