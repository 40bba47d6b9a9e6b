package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.texture.NamedTexture;

public final class MinilibxXpm implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "MiniLibX would refuse an XPM file, or give it other colours",
                Explanation.UNCHANGED,
                "NO short.xpm\n{others}{map}",
                "{header}{map}",
                "short.xpm has the colour #F80");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (NamedTexture texture : file.textures().opened()) {
            Pixels pixels = texture.file().pixels();
            String trouble = pixels == null ? null : pixels.minilibxTrouble;
            if (trouble != null) {
                faults.on(texture)
                        .add(
                                () -> Fault.at(
                                        texture.place(),
                                        "MiniLibX cannot use " + quote(texture.path()) + ": " + trouble,
                                        "write it as XPM3 with every colour as 'c #RRGGBB' or 'c None'; with ImageMagick, add -depth 8"));
            }
        }
    }
}
