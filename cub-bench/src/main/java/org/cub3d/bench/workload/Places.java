package org.cub3d.bench.workload;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.bench.jmh.FeatureBenchmark;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Texture;

/** Adds light, a sky, floors, heights or bars to a map, for {@link FeatureBenchmark}. */
public final class Places {
    private static final int DIM_LIGHT = 0x3C3C50;
    private static final int FLOOR_PATCH_SIDE = 2;
    private static final int BAR_TEXTURE_SIDE = 64;

    static final CellKind LAMP =
            CellKind.of('2', CellKind.Type.SPRITE, "lamp.xpm").withLight(0xFFB45A);
    public static final CellKind BARS = CellKind.of('#', CellKind.Type.BARS, "bars.xpm");

    private static final List<CellKind> HILLS = IntStream.range(0, 9)
            .mapToObj(i -> CellKind.of((char) ('a' + i), CellKind.Type.FLOOR, "floor.xpm")
                    .withHeight(0.2 * (i % 3))
                    .withRoof(List.of(1.4, 2.0, 2.6).get(i / 3)))
            .toList();

    private Places() {}

    /** Dims a map, and makes each of its sprites a lamp. */
    public static Scene lit(Scene furnished) {
        return SceneBuilder.from(furnished).define(LAMP).ambientLight(DIM_LIGHT).build();
    }

    public static Scene underSky(Scene scene) {
        return SceneBuilder.from(scene).sky("sky.xpm").skyCeiling().build();
    }

    /** Lays four kinds of floor, in patches of 2x2 cells. */
    public static Scene withMixedFloors(Scene scene) {
        SceneBuilder builder = SceneBuilder.from(scene);
        for (int y = 2; y < scene.height(); y++) {
            for (int x = 0; x < scene.width(); x++) {
                if (scene.cell(x, y) == Cell.FLOOR) {
                    char symbol = (char) ('a' + (x / FLOOR_PATCH_SIDE) % 2 + 2 * ((y / FLOOR_PATCH_SIDE) % 2));
                    builder.put(x, y, CellKind.of(symbol, CellKind.Type.FLOOR, "floor.xpm"));
                }
            }
        }
        return builder.build();
    }

    /** Returns a hall that is crossed, or not, by rows of bars 2, 4 and 6 cells north of the spawn. */
    public static Scene hall(boolean hasBars) {
        String wall = "1".repeat(21);
        String open = "1" + "0".repeat(19) + "1";
        String barred = hasBars ? open.replace('0', BARS.symbol()) : open;
        String start = open.substring(0, 10) + "N" + open.substring(11);
        return SceneBuilder.ofRows(List.of(BARS), wall, open, barred, open, barred, open, barred, open, start, wall)
                .build();
    }

    /** Returns a grid of bars that covers a third of the texture. */
    public static Texture barTexture() {
        int[] texels = new int[BAR_TEXTURE_SIDE * BAR_TEXTURE_SIDE];
        Arrays.setAll(texels, i -> i % 16 < 4 || i / BAR_TEXTURE_SIDE % 32 < 4 ? 0xFF505050 + i % 7 : 0);
        return Texture.of(BAR_TEXTURE_SIDE, BAR_TEXTURE_SIDE, texels);
    }

    /** Lays floors at three levels under ceilings of three heights, in patches of a few cells. */
    public static Scene hilly(Scene scene) {
        SceneBuilder builder = SceneBuilder.from(scene);
        for (int y = 0; y < scene.height(); y++) {
            for (int x = 0; x < scene.width(); x++) {
                if (scene.cell(x, y) == Cell.FLOOR
                        && (x != scene.spawn().x() || y != scene.spawn().y())) {
                    builder.put(x, y, HILLS.get((x / 3 + y / 2) % 3 + 3 * ((x / 4 + y / 4) % 3)));
                }
            }
        }
        return builder.build();
    }
}
