package org.cub3d.raycast.paint.wall;

import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.WallRun;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.View;

/**
 * Paints a slice by looking up a texel for every pair of pixels. It can paint any slice, and is the faster of the two
 * wall painters for distant walls, whose texels are about as small as pixels. {@link PixelLoops} does the work.
 */
public final class FarWallPainter {
    private final View view;
    private final TextureTable textures;
    private final WallRun run;

    public FarWallPainter(View view, TextureTable textures, WallColumns columns, Scratch scratch) {
        this.view = view;
        this.textures = textures;
        this.run = new WallRun(
                columns.rowPairCounts,
                columns.texelXs,
                columns.texelStarts,
                columns.texelSteps,
                columns.visibilities,
                columns.tints,
                view.fog,
                scratch);
    }

    /** Paints the part of a slice that lies in a strip. */
    public void paint(Slice slice, Strip strip) {
        run.isLit = view.isLit();
        run.from = slice.from;
        run.to = slice.to;
        run.pairs = slice.texture.pairs();
        run.rows = slice.texture.rows();
        run.rowStride = slice.texture.rowStride();
        run.lastRow = slice.texture.foldedHeight();
        run.fractionBits = textures.wallFractionBits();
        run.horizonPosition = slice.texture.horizonPosition(run.fractionBits);
        view.loops().drawWall(run, strip);
        slice.from = run.from;
        slice.to = run.to;
    }
}
