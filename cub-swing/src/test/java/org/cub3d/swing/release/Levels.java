package org.cub3d.swing.release;

import java.util.List;
import java.util.Random;
import org.cub3d.format.CellKind;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Texture;

/** The level and textures that the recordings were made with. Changing them invalidates the recordings. */
final class Levels {
    private static final List<CellKind> LEGEND = List.of(
            CellKind.of('B', CellKind.Type.WALL, "books.png").withOption("frames=2"),
            CellKind.of('r', CellKind.Type.WALL, "200,30,30"),
            CellKind.of('G', CellKind.Type.DOOR, "gate.png").lockedBy('k').withOption("jamb=r"),
            CellKind.of('A', CellKind.Type.DOOR, "90,60,30").auto(),
            CellKind.of('P', CellKind.Type.DOOR, "books.png").secret(),
            CellKind.of('b', CellKind.Type.SPRITE, "barrel.png").solid().breakable(),
            CellKind.of('p', CellKind.Type.SPRITE, "pillar.png").solid(),
            CellKind.of('t', CellKind.Type.SPRITE, "torch.png")
                    .withOption("frames=3")
                    .withOption("scale=0.75"),
            CellKind.of('k', CellKind.Type.KEY, "255,200,0").withOption("scale=0.3"),
            CellKind.of('X', CellKind.Type.EXIT, "stairs.png"));

    private Levels() {}

    /** Returns a level that uses every kind of cell and every option that affects the engine. */
    static SceneBuilder vault() {
        return SceneBuilder.ofRows(
                LEGEND,
                "1BBB1r1111111111",
                "1E000G0A0X000001",
                "10t0011100020001",
                "1000p1110t000r01",
                "10b001110000p001",
                "11P1111100000001",
                " 1k1   1111BB111",
                " 111");
    }

    /** Returns a texture of few colours, so that neighbouring texels are often equal, as in a real picture. */
    static Texture noise(Random random, int width, int height, boolean translucent) {
        int[] palette = random.ints(5).map(rgb -> 0xFF000000 | rgb).toArray();
        if (translucent) {
            palette[0] = 0;
            palette[1] &= 0x70FFFFFF;
        }
        return Texture.of(
                width,
                height,
                random.ints((long) width * height)
                        .map(n -> palette[(n >>> 1) % 5])
                        .toArray());
    }
}
