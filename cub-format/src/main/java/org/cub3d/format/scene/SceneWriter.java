package org.cub3d.format.scene;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import org.cub3d.format.CellKind;
import org.cub3d.format.Fog;
import org.cub3d.format.Size;
import org.cub3d.format.Surface;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.HeightTable;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Digits;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.Values;

/**
 * Writes a scene as canonical text. Blank lines separate its four parts: the title, goal, size and textures; the
 * colours, fog, sky, light and height; the legend; and the rows.
 */
public final class SceneWriter {
    private SceneWriter() {}

    public static String write(SceneData scene) {
        StringBuilder text = header(scene);
        for (int y = 0; y < scene.grid().height; y++) {
            text.append(row(scene, y)).append('\n');
        }
        return text.toString();
    }

    /** Returns whether the canonical text would be within the limits for a file. */
    public static boolean fitsInAFile(SceneData scene) {
        Grid grid = scene.grid();
        long bytes = header(scene).toString().getBytes(UTF_8).length;
        for (int y = 0; y < grid.height; y++) {
            bytes += grid.rowLength(y) + 1;
        }
        return bytes <= Limits.MAX_FILE_BYTES && Limits.allowsMap(grid.width, grid.height);
    }

    public static StringBuilder row(SceneData scene, int y) {
        Grid grid = scene.grid();
        StringBuilder row =
                new StringBuilder(new String(grid.symbols, grid.index(0, y), grid.rowLength(y), ISO_8859_1));
        if (y == scene.spawn().y()) {
            row.setCharAt(scene.spawn().x(), scene.spawn().facing().name().charAt(0));
        }
        return row;
    }

    private static StringBuilder header(SceneData scene) {
        StringBuilder text = new StringBuilder();
        for (Identifier identifier : Identifier.values()) {
            String value = valueOf(identifier, scene.header());
            if (!value.isEmpty()) {
                text.append(identifier == Identifier.F ? "\n" : "")
                        .append(identifier)
                        .append(' ')
                        .append(value)
                        .append('\n');
            }
        }
        List<CellKind> kinds = scene.grid().legend.kinds();
        text.append(kinds.isEmpty() ? "" : "\n");
        kinds.forEach(kind -> text.append(kind).append('\n'));
        return text.append('\n');
    }

    private static String valueOf(Identifier identifier, SceneHeader header) {
        Size size = header.preferredSize();
        Fog fog = header.fog();
        Atmosphere atmosphere = header.atmosphere();
        return switch (identifier) {
            case R -> size == null ? "" : size.width() + " " + size.height();
            case F -> header.paths().getOrDefault(Surface.FLOOR, ColorValue.format(header.floorColor()));
            case TITLE -> Objects.requireNonNullElse(atmosphere.title(), "");
            case GOAL -> Objects.requireNonNullElse(atmosphere.goal(), "");
            case SKY -> Objects.requireNonNullElse(atmosphere.sky(), "");
            case LIGHT ->
                atmosphere.ambientLight() == Atmosphere.FULL_LIGHT ? "" : ColorValue.format(atmosphere.ambientLight());
            case HEIGHT -> atmosphere.height() == HeightTable.USUAL_HEIGHT ? "" : Digits.format(atmosphere.height());
            case C ->
                atmosphere.hasSkyCeiling()
                        ? Values.SKY
                        : header.paths().getOrDefault(Surface.CEILING, ColorValue.format(header.ceilingColor()));
            case FOG -> fog == null ? "" : ColorValue.format(fog.color()) + " " + Digits.format(fog.distance());
            case CELL -> "";
            default -> header.paths().getOrDefault(identifier.surface, "");
        };
    }
}
