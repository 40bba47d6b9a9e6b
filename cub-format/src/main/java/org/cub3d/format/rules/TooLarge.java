package org.cub3d.format.rules;

import java.util.Optional;
import org.cub3d.format.CellKind;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.texture.ImageLoader;
import org.cub3d.format.texture.NamedTexture;

/** Reports input that is over a limit, or does not fit in memory. */
public final class TooLarge implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The file, its map, its lamps or its textures are over a limit, or memory runs out",
                Explanation.NONE,
                "NO huge.xpm\n{others}{map}",
                "{header}{map}",
                "huge.xpm is 5000 pixels wide");
    }

    @Override
    public void run(Document file, Problems problems) {
        Rows rows = file.rows();
        if (rows != null && file.map() == null) {
            problems.add(() -> map(rows.width(), rows.height()));
        }
        ParsedMap map = file.map();
        if (map != null) {
            checkLamps(map.grid).ifPresent(problem -> problems.withExtensions().add(() -> problem));
        }
        if (file.textures().areTooLargeTogether()) {
            problems.withExtensions()
                    .add(() -> Problem.ofFile(
                            "the textures together are over the limit of " + ((4 * ImageLoader.MAX_TEXELS) >> 20)
                                    + " MiB when decoded, at 4 bytes a pixel",
                            "scale the images down, or use fewer"));
        }
        for (NamedTexture texture : file.textures().opened()) {
            ImageException error = texture.file().decodeError();
            if (error != null && error.isTooLarge() && texture.file().openError() == null) {
                problems.about(texture)
                        .causedByIf(!texture.hasKnownExtension(), Rule.TEXTURE_EXTENSION)
                        .add(() -> TextureCorrupt.describe(texture, error));
            }
        }
    }

    /** Returns a problem if a map has too many lamps. */
    public static Optional<Problem> checkLamps(Grid grid) {
        if (grid.legend.kinds().stream().allMatch(kind -> kind.lightColor().isEmpty())) {
            return Optional.empty();
        }
        int lamps = grid.cellsWhere(symbol -> {
                    CellKind kind = grid.legend.kind(symbol);
                    return kind != null && kind.lightColor().isPresent();
                })
                .size();
        return lamps <= Limits.MAX_LAMPS
                ? Optional.empty()
                : Optional.of(Problem.ofFile(
                        "the map has " + lamps + " lamps, and the limit is " + Limits.MAX_LAMPS,
                        "use fewer; to brighten a large area, give its floor the option ambient="));
    }

    public static Problem file() {
        return Problem.ofFile(
                "the file is over the limit of " + (Limits.MAX_FILE_BYTES >> 20) + " MiB", "make the map smaller");
    }

    public static Problem map(int width, int height) {
        return Problem.ofFile(
                "the map is " + width + "x" + height + " cells, and the limit is " + Limits.MAX_CELLS / 1_000_000
                        + " million, or " + (Limits.MAX_FILE_BYTES >> 20) + " MiB when written out",
                "use fewer rows, or shorten the longest");
    }

    public static Problem heap() {
        return Problem.ofFile(
                "the file does not fit in Java's heap of "
                        + (Runtime.getRuntime().maxMemory() >> 20) + " MiB of memory",
                "make it smaller, or give Java more with -Xmx");
    }
}
