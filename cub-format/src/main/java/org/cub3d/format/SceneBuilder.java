package org.cub3d.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.cub3d.format.check.Problem;
import org.cub3d.format.grid.HeightTable;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Teleporters;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.option.KindOptions;
import org.cub3d.format.option.OptionSyntax;
import org.cub3d.format.rules.MissingMap;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.scene.Atmosphere;
import org.cub3d.format.scene.SceneData;
import org.cub3d.format.scene.SceneHeader;
import org.cub3d.format.scene.SceneWriter;
import org.cub3d.format.text.Printable;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.Values;
import org.cub3d.format.verdict.BuiltMap;
import org.cub3d.format.verdict.Policy;
import org.cub3d.format.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Builds a scene in code, and checks it by the rules of {@link Dialect#BONUS}. By default the floor and ceiling are
 * grey, and walls, doors and sprites have the built-in textures. The builder never opens a texture file. It is not
 * thread-safe.
 *
 * <pre>{@code
 * Scene scene = SceneBuilder.ofRows("1111", "1E01", "1111").wallTextures("stone.xpm").build();
 * }</pre>
 *
 * @since 0.1.0
 */
public final class SceneBuilder {
    private final List<StringBuilder> rows = new ArrayList<>();
    private int width;

    private final Map<Character, CellKind> kinds = new LinkedHashMap<>();
    /** A lookup table that is rebuilt whenever {@link #kinds} changes. */
    private Legend legend = Legend.EMPTY;

    private final Map<Surface, String> texturePaths = new EnumMap<>(Surface.class);
    private @Nullable Fog fog;
    private int floorColor = BuiltInTextures.DEFAULT_FLOOR_COLOR;
    private int ceilingColor = BuiltInTextures.DEFAULT_CEILING_COLOR;
    private @Nullable Size preferredSize;
    private @Nullable String title;
    private @Nullable String goal;
    private @Nullable String sky;
    private boolean hasSkyCeiling;
    private int ambientLight = Atmosphere.FULL_LIGHT;
    private double defaultHeight = HeightTable.USUAL_HEIGHT;

    private SceneBuilder() {}

    /**
     * Starts with a map that is all walls, in which you can then carve rooms.
     *
     * @param width the number of columns
     * @param height the number of rows
     * @return a builder in which every cell is a wall
     * @throws IllegalArgumentException if the width or the height is less than 1, or if the rows would be more than
     *     32 MiB of text
     */
    public static SceneBuilder solid(int width, int height) {
        long textLength = (width + 1L) * height; // Each row ends with a line feed.
        if (width < 1 || height < 1 || textLength > Limits.MAX_FILE_BYTES) {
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
     * Starts with map rows that are written as they are in a file.
     *
     * @param rows the rows, from north to south
     * @return a builder with that map
     * @throws IllegalArgumentException if a character is not a space or one of {@code 0 1 2 D N S E W}
     */
    public static SceneBuilder ofRows(String... rows) {
        return ofRows(List.of(), rows);
    }

    /**
     * Starts with a legend and map rows that use it.
     *
     * @param legend the kinds of cell. If two have the same character, the later one is used
     * @param rows the rows, from north to south
     * @return a builder with that map
     * @throws IllegalArgumentException if a character is neither a standard map character nor in the legend
     * @since 0.2.0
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
     * Starts with an existing scene, in order to make a changed copy of it.
     *
     * @param scene the scene to copy
     * @return a builder that builds an equal scene until it is changed
     */
    public static SceneBuilder from(Scene scene) {
        SceneBuilder builder = new SceneBuilder();
        for (int y = 0; y < scene.height(); y++) {
            builder.addRow(SceneWriter.row(scene.data(), y));
        }
        scene.legend().forEach(builder::define);
        builder.fog = scene.fog().orElse(null);
        builder.texturePaths.putAll(scene.data().header().paths());
        builder.floorColor = scene.floorColor();
        builder.ceilingColor = scene.ceilingColor();
        builder.preferredSize = scene.preferredSize().orElse(null);
        builder.title = scene.title().orElse(null);
        builder.goal = scene.goal().orElse(null);
        builder.sky = scene.data().header().atmosphere().sky();
        builder.hasSkyCeiling = scene.hasSkyCeiling();
        builder.ambientLight = scene.ambientLight();
        builder.defaultHeight = scene.defaultHeight();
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
     * Returns what a square of the map contains so far.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @return the cell, or {@link Cell#VOID} if the position is outside the map
     */
    public Cell cell(int x, int y) {
        if (y < 0 || y >= rows.size() || x < 0 || x >= rows.get(y).length()) {
            return Cell.VOID;
        }
        return Objects.requireNonNull(legend.cell(rows.get(y).charAt(x)));
    }

    /**
     * Sets a cell. If the player's spawn is in that cell, it is removed.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @param cell what to put there
     * @return this builder
     * @throws IndexOutOfBoundsException if the position is outside the map
     */
    public SceneBuilder cell(int x, int y, Cell cell) {
        paddedRow(x, y).setCharAt(x, cell.symbol());
        return this;
    }

    /**
     * Sets a cell by its character. N, S, E or W {@linkplain #spawn moves the spawn} there.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @param symbol a standard map character, or one that the legend {@linkplain #define defines}
     * @return this builder
     * @throws IndexOutOfBoundsException if the position is outside the map
     * @throws IllegalArgumentException if the character is neither of those
     * @since 0.4.0
     */
    public SceneBuilder cell(int x, int y, char symbol) {
        if (legend.cell(symbol) == null) {
            throw new IllegalArgumentException(
                    Printable.describe(symbol) + " is not a map character. Define its kind first");
        }
        if (Legend.isPlayer(symbol)) {
            return spawn(x, y, Legend.facing(symbol));
        }
        paddedRow(x, y).setCharAt(x, symbol);
        return this;
    }

    /**
     * Moves the east and south edges of the map. New cells are walls, and cells beyond the new edges are lost.
     *
     * @param newWidth the number of columns
     * @param newHeight the number of rows
     * @return this builder
     * @throws IllegalArgumentException if {@link #solid} would refuse that size
     * @since 0.4.0
     */
    public SceneBuilder resize(int newWidth, int newHeight) {
        List<StringBuilder> resized = solid(newWidth, newHeight).rows;
        int kept = Math.min(width, newWidth);
        for (int y = 0; kept > 0 && y < Math.min(height(), newHeight); y++) {
            resized.get(y).replace(0, kept, paddedRow(kept - 1, y).substring(0, kept));
        }
        rows.clear();
        rows.addAll(resized);
        width = newWidth;
        return this;
    }

    /**
     * Sets a cell to a kind, and {@linkplain #define adds the kind to the legend}. If the player's spawn is in that
     * cell, it is removed.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @param kind what to put there
     * @return this builder
     * @throws IndexOutOfBoundsException if the position is outside the map
     * @since 0.2.0
     */
    public SceneBuilder put(int x, int y, CellKind kind) {
        paddedRow(x, y).setCharAt(x, kind.symbol());
        return define(kind);
    }

    /**
     * Adds a kind of cell to the legend. It replaces any kind that has the same character.
     *
     * @param kind the kind to add
     * @return this builder
     * @since 0.2.0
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
     * @param fog the fog, or null for no fog
     * @return this builder
     * @since 0.2.0
     */
    public SceneBuilder fog(@Nullable Fog fog) {
        this.fog = fog;
        return this;
    }

    /**
     * Sets the level's name.
     *
     * @param text one line of text, or null for no title
     * @return this builder
     * @throws IllegalArgumentException if the text is empty, has a line break, or starts or ends with a space or a tab
     * @since 0.3.0
     */
    public SceneBuilder title(@Nullable String text) {
        title = requireWritable(text, "title");
        return this;
    }

    /**
     * Says what the player has to do.
     *
     * @param text one line of text, or null for no goal
     * @return this builder
     * @throws IllegalArgumentException if {@link #title} would refuse the text
     * @since 0.4.0
     */
    public SceneBuilder goal(@Nullable String text) {
        goal = requireWritable(text, "goal");
        return this;
    }

    private static @Nullable String requireWritable(@Nullable String text, String purpose) {
        if (text != null && !Values.isWritableText(text)) {
            throw new IllegalArgumentException(quoted(text) + " would not be read back as a " + purpose);
        }
        return text;
    }

    /**
     * Sets the sky. It shows where a {@linkplain #skyCeiling ceiling} or a {@linkplain CellKind#withSkyCeiling floor}
     * asks for it.
     *
     * @param look the path of a panorama, a colour such as {@code 90,140,220}, or null for no sky
     * @return this builder
     * @throws IllegalArgumentException if the look would not be read back as a colour or as the same path
     * @since 0.3.0
     */
    public SceneBuilder sky(@Nullable String look) {
        OptionalInt color = look == null ? OptionalInt.empty() : ColorValue.parse(look);
        if (look != null && color.isEmpty() && !Values.isWritablePath(look)) {
            throw new IllegalArgumentException(quoted(look) + " would not be read back as a colour or a path");
        }
        sky = color.isPresent() ? ColorValue.format(color.getAsInt()) : look;
        return this;
    }

    /**
     * Makes the {@linkplain #sky sky} the default ceiling, in place of a colour or a texture. This is {@code C sky}.
     *
     * @return this builder
     * @since 0.3.0
     */
    public SceneBuilder skyCeiling() {
        ceilingColor(BuiltInTextures.DEFAULT_CEILING_COLOR);
        hasSkyCeiling = true;
        return this;
    }

    /**
     * Sets the ambient light. The default is white, which shows every texture at full brightness.
     *
     * @param rgb the light's colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return this builder
     * @since 0.3.0
     */
    public SceneBuilder ambientLight(int rgb) {
        ambientLight = rgb & 0xFFFFFF;
        return this;
    }

    /**
     * Sets the height of walls and ceilings that have none of their own. This is the {@code HEIGHT} line.
     *
     * @param height in cells: more than 0, and at most 32. The default is 1
     * @return this builder
     * @throws IllegalArgumentException if the height is out of range
     * @since 0.4.0
     */
    public SceneBuilder defaultHeight(double height) {
        if (!(height > 0 && height <= Heights.MAX_HEIGHT)) {
            throw new IllegalArgumentException(
                    "the height must be " + OptionSyntax.WALL_HEIGHT.accepts() + ", not " + height);
        }
        defaultHeight = height;
        return this;
    }

    /**
     * Sets where the player starts. The cell becomes floor, and any earlier spawn is removed.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @param facing the direction in which the player faces
     * @return this builder
     * @throws IndexOutOfBoundsException if the position is outside the map
     */
    public SceneBuilder spawn(int x, int y, Direction facing) {
        StringBuilder spawnRow = paddedRow(x, y);
        removeSpawns();
        spawnRow.setCharAt(x, facing.name().charAt(0));
        return this;
    }

    private void removeSpawns() {
        for (StringBuilder row : rows) {
            for (int x = 0; x < row.length(); x++) {
                if (Legend.isPlayer(row.charAt(x))) {
                    row.setCharAt(x, Cell.FLOOR.symbol());
                }
            }
        }
    }

    /** Returns row y, after padding it with void if it is too short to have column x. */
    private StringBuilder paddedRow(int x, int y) {
        StringBuilder row = rows.get(y);
        Objects.checkIndex(x, width);
        while (row.length() <= x) {
            row.append(Cell.VOID.symbol());
        }
        return row;
    }

    /**
     * Sets the texture of a surface. For the floor or the ceiling, the texture replaces the colour.
     *
     * @param surface the surface that the texture is for
     * @param path the path as it should be written in the file
     * @return this builder
     * @throws IllegalArgumentException if the path might not be read back from a file: it contains a line break, it
     *     starts or ends with a space or a tab, or it has neither a folder nor an extension
     */
    public SceneBuilder texture(Surface surface, String path) {
        if (!Values.isWritablePath(path)) {
            throw new IllegalArgumentException(quoted(path) + " would not be read back as a path");
        }
        texturePaths.put(surface, path);
        hasSkyCeiling &= surface != Surface.CEILING;
        return this;
    }

    /**
     * Sets the same texture for all four walls.
     *
     * @param path the path of the texture, which {@link #texture} must accept
     * @return this builder
     */
    public SceneBuilder wallTextures(String path) {
        EnumSet.range(Surface.NORTH, Surface.EAST).forEach(wall -> texture(wall, path));
        return this;
    }

    /**
     * Sets the floor's colour, and removes its texture if it has one.
     *
     * @param rgb the colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return this builder
     */
    public SceneBuilder floorColor(int rgb) {
        texturePaths.remove(Surface.FLOOR);
        floorColor = rgb & 0xFFFFFF;
        return this;
    }

    /**
     * Sets the ceiling's colour, and removes its texture if it has one.
     *
     * @param rgb the colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return this builder
     */
    public SceneBuilder ceilingColor(int rgb) {
        texturePaths.remove(Surface.CEILING);
        ceilingColor = rgb & 0xFFFFFF;
        hasSkyCeiling = false;
        return this;
    }

    /**
     * Sets the preferred window size, which is the {@code R} line of a file.
     *
     * @param size the size in pixels
     * @return this builder
     */
    public SceneBuilder preferredSize(Size size) {
        preferredSize = Objects.requireNonNull(size);
        return this;
    }

    /**
     * Checks the scene and builds it. As in a file, void rows at the south edge and void columns at the east edge are
     * dropped. In diagnostics, the cell (x, y) is at line y + 1, column x + 1.
     *
     * @return the scene
     * @throws InvalidSceneException if the scene breaks a rule
     * @throws IllegalStateException if the first row is all void, which a file cannot express, if a kind refers to
     *     another that is not in the legend, if an option lacks one that it needs, as {@code hits} needs
     *     {@code breakable}, if a roof is not above its floor or is above its top, if a teleporter has something on it
     *     or no single target, if a door that a switch opens has a key or closes by itself, or if a ceiling is the sky
     *     and there is no sky
     */
    public Scene build() {
        if (!rows.isEmpty() && trimmedLength(rows.get(0)) == 0) {
            throw new IllegalStateException("the first row is all void");
        }
        for (CellKind kind : kinds.values()) {
            KindOptions.of(kind)
                    .references()
                    .forEach(reference -> requireInLegend(kind, reference.symbol(), reference.type()));
            KindOptions.of(kind).lackingPrerequisite().forEach(option -> {
                throw new IllegalStateException(option.code + " needs the option "
                        + option.prerequisite().orElseThrow().code + ": " + kind);
            });
            if (HeightTable.hasRoofTooLow(kind) || HeightTable.hasTopTooLow(kind, defaultHeight)) {
                throw new IllegalStateException("a roof must be above its floor, and not above its top: " + kind);
            }
        }
        if (sky == null && (hasSkyCeiling || kinds.values().stream().anyMatch(CellKind::hasSkyCeiling))) {
            throw new IllegalStateException("a ceiling is the sky, but the scene has no sky");
        }

        Policy policy = Cub.reader().policy();
        int mapWidth = trimmedWidth();
        int mapHeight = trimmedHeight();
        if (mapHeight == 0) {
            throw invalid(policy, Verdict.rejection(policy, Rule.MISSING_MAP, MissingMap.describe()));
        }
        if (!Limits.allowsMap(mapWidth, mapHeight)) {
            throw tooLarge(policy, mapWidth, mapHeight);
        }

        BuiltMap built = BuiltMap.check(rows.subList(0, mapHeight), mapWidth, legend, policy);
        Spawn spawn = built.map().spawn;
        if (spawn == null || !built.verdict().isValid()) {
            throw invalid(policy, built.verdict());
        }

        for (CellKind kind : kinds.values()) {
            if (kind.target().isPresent() && Teleporters.countTargets(built.map().grid, kind) != 1) {
                throw new IllegalStateException("a teleporter's target must be in the map exactly once: " + kind);
            }
            if (Teleporters.standsOnOne(legend, kind)) {
                throw new IllegalStateException("nothing can stand on a teleporter: " + kind);
            }
            if (!KindOptions.atOddsWithSwitch(kind, legend).isEmpty()) {
                throw new IllegalStateException("a door that a switch opens takes no key and stays open: " + kind);
            }
        }
        Optional<Problem> tooManyLamps = TooLarge.checkLamps(built.map().grid);
        if (tooManyLamps.isPresent()) {
            throw invalid(policy, Verdict.rejection(policy, Rule.TOO_LARGE, tooManyLamps.get()));
        }
        SceneData scene = new SceneData(header().withDefaultTextures(built.map().grid), built.map().grid, spawn);
        if (!SceneWriter.fitsInAFile(scene)) {
            throw tooLarge(policy, mapWidth, mapHeight);
        }
        return new Scene(scene);
    }

    private int trimmedWidth() {
        return rows.stream().mapToInt(SceneBuilder::trimmedLength).max().orElse(0);
    }

    private int trimmedHeight() {
        int height = rows.size();
        while (height > 0 && trimmedLength(rows.get(height - 1)) == 0) {
            height--;
        }
        return height;
    }

    /** Returns the length of a row without the void at its end. */
    private static int trimmedLength(StringBuilder row) {
        return row.toString().stripTrailing().length();
    }

    private SceneHeader header() {
        // A file cannot have both a colour and a texture for one surface, so a texture resets the colour.
        return new SceneHeader(
                texturePaths,
                texturePaths.containsKey(Surface.FLOOR) ? BuiltInTextures.DEFAULT_FLOOR_COLOR : floorColor,
                texturePaths.containsKey(Surface.CEILING) ? BuiltInTextures.DEFAULT_CEILING_COLOR : ceilingColor,
                preferredSize,
                fog,
                new Atmosphere(title, goal, sky, hasSkyCeiling, ambientLight, defaultHeight));
    }

    private void requireInLegend(CellKind kind, char symbol, CellKind.Type type) {
        if (!legend.hasType(symbol, type)) {
            throw new IllegalStateException("the " + kind.type().code() + " '" + kind.symbol() + "' refers to '"
                    + symbol + "', which is not a " + type.code() + " in the legend");
        }
    }

    private static InvalidSceneException tooLarge(Policy policy, int width, int height) {
        return invalid(policy, Verdict.rejection(policy, Rule.TOO_LARGE, TooLarge.map(width, height)));
    }

    private static InvalidSceneException invalid(Policy policy, Verdict verdict) {
        return new InvalidSceneException(Result.ofBuilt(policy, verdict));
    }

    private static String quoted(String text) {
        return Printable.escape(Printable.quote(text));
    }
}
