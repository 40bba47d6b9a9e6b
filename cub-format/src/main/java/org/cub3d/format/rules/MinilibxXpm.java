package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.texture.NamedTexture;

/** Reports a valid XPM file that MiniLibX, the 42 school's graphics library, would not load correctly. */
final class MinilibxXpm implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "MiniLibX would reject an XPM file, or load it with the wrong colours",
                Explanation.UNCHANGED,
                "NO short.xpm\n{others}{map}",
                "{header}{map}",
                "short.xpm has the colour #F80");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (NamedTexture texture : file.textures().opened()) {
            Pixels pixels = texture.file().pixels();
            String reason = pixels == null ? null : pixels.minilibxProblem;
            if (reason != null) {
                problems.about(texture)
                        .add(
                                () -> Problem.at(
                                        texture.firstSpan(),
                                        "MiniLibX cannot use " + quote(texture.path()) + ": " + reason,
                                        "write it as XPM3 with every colour as 'c #RRGGBB' or 'c None'; with ImageMagick, add -depth 8"));
            }
        }
    }
}
