package org.cub3d.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.rules.MissingMap;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.scene.SceneData;
import org.cub3d.format.scene.SceneHeader;
import org.cub3d.format.scene.SceneWriter;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.syntax.Values;
import org.cub3d.format.text.Printable;
import org.cub3d.format.verdict.BuiltMap;
import org.cub3d.format.verdict.Policy;
import org.cub3d.format.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Builds a scene in code, under the rules of {@link Dialect#BONUS}. Unless set, floor and ceiling are grey, and walls,
 * doors and sprites have the built-in textures. No texture is opened. A builder is not thread-safe.
 *
 * <pre>{@code
 * Scene scene = SceneBuilder.ofRows("1111", "1E01", "1111").wallTextures("stone.xpm").build();
 * }</pre>
 */
public final class SceneBuilder {
    private final Map<Character, CellKind> kinds = new LinkedHashMap<>();
    private Legend legend = Legend.EMPTY;
    private @Nullable Fog fog;
    private final List<StringBuilder> rows = new ArrayList<>();
    private final Map<Surface, String> paths = new EnumMap<>(Surface.class);
    private int width;
    private int floorColor = BuiltInTextures.DEFAULT_FLOOR;
    private int ceilingColor = BuiltInTextures.DEFAULT_CEILING;
    private @Nullable Size preferredSize;

    private SceneBuilder() {}

    /**
     * Starts from solid rock, to carve a level out of.
     *
     * @param width the number of columns
     * @param height the number of rows
     * @return a builder whose every cell is a wall
     * @throws IllegalArgumentException if a side is less than 1, or the rows would be over 32 MiB of text
     */
    public static SceneBuilder solid(int width, int height) {
        if (width < 1 || height < 1 || (width + 1L) * height > Syntax.MAX_BYTES) {
            throw new IllegalArgumentException("a map cannot be " + width + "x" + height + " cells");
        }
        SceneBuilder builder = new SceneBuilder();
        String walls = String.valueOf(Cell.WALL.symbol()).repeat(width);
        for (int y = 0; y < height; y++) {
            builder.addRow(walls);
        }
        return builder;
    }

    /**
     * Starts from rows written as in a file.
     *
     * @param rows the rows, from north to south
     * @return a builder with that map
     * @throws IllegalArgumentException if a character is none of {@code 0 1 2 D N S E W} and the space
     */
    public static SceneBuilder ofRows(String... rows) {
        return ofRows(List.of(), rows);
    }

    /**
     * Starts from a legend, and rows that use it.
     *
     * @param legend the kinds of cell; of two with one character, the later counts
     * @param rows the rows, from north to south
     * @return a builder with that map
     * @throws IllegalArgumentException if a character is neither the format's nor the legend's
     */
    public static SceneBuilder ofRows(List<CellKind> legend, String... rows) {
        SceneBuilder builder = new SceneBuilder();
        legend.forEach(builder::define);
        for (String row : rows) {
            if (row.chars().anyMatch(symbol -> builder.legend.cell(symbol) == null)) {
                throw new IllegalArgumentException(quoted(row) + " is not a map row");
            }
            builder.addRow(row);
        }
        return builder;
    }

    /**
     * Starts from a scene, to make a changed copy.
     *
     * @param scene the scene
     * @return a builder that would build an equal one
     */
    public static SceneBuilder from(Scene scene) {
        SceneBuilder builder = new SceneBuilder();
        for (int y = 0; y < scene.height(); y++) {
            builder.addRow(SceneWriter.row(scene.data(), y));
        }
        scene.legend().forEach(builder::define);
        builder.fog = scene.fog().orElse(null);
        builder.paths.putAll(scene.data().header().paths());
        builder.floorColor = scene.floorColor();
        builder.ceilingColor = scene.ceilingColor();
        builder.preferredSize = scene.preferredSize().orElse(null);
        return builder;
    }

    private void addRow(CharSequence row) {
        rows.add(new StringBuilder(row));
        width = Math.max(width, row.length());
    }

    /** {@return the number of columns} */
    public int width() {
        return width;
    }

    /** {@return the number of rows} */
    public int height() {
        return rows.size();
    }

    /**
     * Tells what is in a square so far.
     *
     * @param x the column, from 0
     * @param y the row, from 0
     * @return the cell; {@link Cell#VOID} anywhere outside the map
     */
    public Cell cell(int x, int y) {
        if (y < 0 || y >= rows.size() || x < 0 || x >= rows.get(y).length()) {
            return Cell.VOID;
        }
        return Objects.requireNonNull(legend.cell(rows.get(y).charAt(x)));
    }

    /**
     * Sets a cell. If the player was there, the map is left without one.
     *
     * @param x the column, from 0
     * @param y the row, from 0
     * @param cell what to put there
     * @return this builder
     * @throws IndexOutOfBoundsException if that is outside the map
     */
    public SceneBuilder cell(int x, int y, Cell cell) {
        rowReaching(x, y).setCharAt(x, cell.symbol());
        return this;
    }

    /**
     * Sets a cell to a kind, and {@linkplain #define defines} the kind. If the player was there, the map is left
     * without one.
     *
     * @param x the column, from 0
     * @param y the row, from 0
     * @param kind what to put there
     * @return this builder
     * @throws IndexOutOfBoundsException if that is outside the map
     */
    public SceneBuilder put(int x, int y, CellKind kind) {
        rowReaching(x, y).setCharAt(x, kind.symbol());
        return define(kind);
    }

    /**
     * Adds a kind to the legend, in place of any with the same character.
     *
     * @param kind a {@code CELL} line
     * @return this builder
     */
    public SceneBuilder define(CellKind kind) {
        CellKind old = kinds.put(kind.symbol(), kind);
        if (!kind.equals(old)) {
            legend = new Legend(kinds.values());
        }
        return this;
    }

    /**
     * Sets the fog.
     *
     * @param fog null for none
     * @return this builder
     */
    public SceneBuilder fog(@Nullable Fog fog) {
        this.fog = fog;
        return this;
    }

    /**
     * Puts the player in a cell, which becomes floor, and takes away any earlier player.
     *
     * @param x the column, from 0
     * @param y the row, from 0
     * @param facing the way the player looks
     * @return this builder
     * @throws IndexOutOfBoundsException if that is outside the map
     */
    public SceneBuilder spawn(int x, int y, Direction facing) {
        StringBuilder spawnRow = rowReaching(x, y);
        for (StringBuilder row : rows) {
            for (int column = 0; column < row.length(); column++) {
                if (Legend.PLAYERS.indexOf(row.charAt(column)) >= 0) {
                    row.setCharAt(column, Cell.FLOOR.symbol());
                }
            }
        }
        spawnRow.setCharAt(x, facing.name().charAt(0));
        return this;
    }

    private StringBuilder rowReaching(int x, int y) {
        StringBuilder row = rows.get(y);
        Objects.checkIndex(x, width);
        while (row.length() <= x) {
            row.append(Cell.VOID.symbol());
        }
        return row;
    }

    /**
     * Names a texture. For the floor or the ceiling, it replaces the colour.
     *
     * @param surface what the texture is for
     * @param path as it is to stand in the file
     * @return this builder
     * @throws IllegalArgumentException if a file might not give that path back: it has a line break, blanks at an end,
     *     or neither folder nor extension
     */
    public SceneBuilder texture(Surface surface, String path) {
        if (!Values.isWritablePath(path)) {
            throw new IllegalArgumentException(quoted(path) + " would not be read back as a path");
        }
        paths.put(surface, path);
        return this;
    }

    /**
     * Names one texture for all four walls.
     *
     * @param path as for {@link #texture}
     * @return this builder
     */
    public SceneBuilder wallTextures(String path) {
        EnumSet.range(Surface.NORTH, Surface.EAST).forEach(wall -> texture(wall, path));
        return this;
    }

    /**
     * Gives the floor a colour, in place of any texture.
     *
     * @param rgb {@code 0xRRGGBB}; the top eight bits are ignored
     * @return this builder
     */
    public SceneBuilder floorColor(int rgb) {
        paths.remove(Surface.FLOOR);
        floorColor = rgb & 0xFFFFFF;
        return this;
    }

    /**
     * Gives the ceiling a colour, in place of any texture.
     *
     * @param rgb {@code 0xRRGGBB}; the top eight bits are ignored
     * @return this builder
     */
    public SceneBuilder ceilingColor(int rgb) {
        paths.remove(Surface.CEILING);
        ceilingColor = rgb & 0xFFFFFF;
        return this;
    }

    /**
     * Asks for a window size.
     *
     * @param size in pixels
     * @return this builder
     */
    public SceneBuilder preferredSize(Size size) {
        preferredSize = Objects.requireNonNull(size);
        return this;
    }

    /**
     * Checks the scene. In diagnostics, cell (x, y) is at line y + 1, column x + 1. As in a file, rows and columns of
     * void at the south and east are dropped.
     *
     * @return the scene
     * @throws InvalidSceneException if it breaks a rule
     * @throws IllegalStateException if the first row is all void, which a file has no way to say, or a door names a key
     *     or a jamb that is not in the legend
     */
    public Scene build() {
        if (!rows.isEmpty() && rows.get(0).toString().isBlank()) {
            throw new IllegalStateException("the first row is all void");
        }
        for (CellKind kind : kinds.values()) {
            kind.key().ifPresent(key -> requireKind(kind, key, CellKind.Type.KEY));
            kind.jamb().ifPresent(wall -> requireKind(kind, wall, CellKind.Type.WALL));
        }
        int[] lengths = rows.stream()
                .mapToInt(row -> row.toString().stripTrailing().length())
                .toArray();
        int height = lengths.length;
        while (height > 0 && lengths[height - 1] == 0) {
            height--;
        }
        int widest = Arrays.stream(lengths).max().orElse(0);
        Policy policy = Cub.reader().policy();
        if (height == 0 || !Syntax.allowsMap(widest, height)) {
            throw invalid(
                    policy,
                    height == 0
                            ? Verdict.refusal(policy, Rule.MISSING_MAP, MissingMap.describe())
                            : Verdict.refusal(policy, Rule.TOO_LARGE, TooLarge.map(widest, height)));
        }
        BuiltMap built = new BuiltMap(rows.subList(0, height), widest, legend, policy);
        Spawn spawn = built.map.spawn;
        if (spawn == null || !built.verdict.isValid()) {
            throw invalid(policy, built.verdict);
        }
        // A colour under a texture is not written, so it cannot be part of the scene.
        SceneHeader header = new SceneHeader(
                paths,
                paths.containsKey(Surface.FLOOR) ? BuiltInTextures.DEFAULT_FLOOR : floorColor,
                paths.containsKey(Surface.CEILING) ? BuiltInTextures.DEFAULT_CEILING : ceilingColor,
                preferredSize,
                fog);
        SceneData scene = new SceneData(header.completedFor(built.map.grid), built.map.grid, spawn);
        if (!SceneWriter.fitsInAFile(scene)) {
            throw invalid(policy, Verdict.refusal(policy, Rule.TOO_LARGE, TooLarge.map(widest, height)));
        }
        return new Scene(scene);
    }

    private void requireKind(CellKind door, char symbol, CellKind.Type type) {
        if (!legend.is(symbol, type)) {
            throw new IllegalStateException("the door '" + door.symbol() + "' names '" + symbol + "', which is no "
                    + type.code() + " of the legend");
        }
    }

    private static InvalidSceneException invalid(Policy policy, Verdict verdict) {
        return new InvalidSceneException(Result.ofBuilt(policy, verdict));
    }

    private static String quoted(String text) {
        return Printable.escape(Printable.quote(text));
    }
}
