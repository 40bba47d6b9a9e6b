package org.cub3d.format.rules;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.texture.ImageLoader;
import org.cub3d.format.texture.NamedTexture;

public final class TooLarge implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A limit on the file, its map or its textures is passed, or memory runs out",
                Explanation.NONE,
                "NO huge.xpm\n{others}{map}",
                "{header}{map}",
                "huge.xpm is 5000 pixels wide");
    }

    @Override
    public void run(Document file, Faults faults) {
        Rows rows = file.rows();
        if (rows != null && file.map() == null) {
            faults.add(() -> map(rows.width(), rows.height()));
        }
        if (file.textures().areTooLargeTogether()) {
            faults.withExtensions()
                    .add(() -> Fault.ofFile(
                            "the textures together are over the limit of " + ((4 * ImageLoader.MAX_TEXELS) >> 20)
                                    + " MiB when decoded, at 4 bytes a pixel",
                            "scale the images down, or use fewer"));
        }
        for (NamedTexture texture : file.textures().opened()) {
            ImageException problem = texture.file().unusable();
            if (problem != null && problem.isTooLarge() && texture.file().missing() == null) {
                faults.on(texture)
                        .followingIf(!texture.hasKnownExtension(), Rule.TEXTURE_EXTENSION)
                        .add(() -> TextureCorrupt.describe(texture, problem));
            }
        }
    }

    public static Fault file() {
        return Fault.ofFile(
                "the file is over the limit of " + (Syntax.MAX_BYTES >> 20) + " MiB", "make the map smaller");
    }

    public static Fault map(int width, int height) {
        return Fault.ofFile(
                "the map is " + width + "x" + height + " cells, and the limit is " + Grid.MAX_CELLS / 1_000_000
                        + " million, or " + (Syntax.MAX_BYTES >> 20) + " MiB when written out",
                "use fewer rows, or shorten the longest");
    }

    public static Fault heap() {
        return Fault.ofFile(
                "the file does not fit in Java's heap of "
                        + (Runtime.getRuntime().maxMemory() >> 20) + " MiB of memory",
                "make it smaller, or give Java more with -Xmx");
    }
}
