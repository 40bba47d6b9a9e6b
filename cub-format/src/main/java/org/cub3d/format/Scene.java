package org.cub3d.format;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.cub3d.format.grid.Floors;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.HeightTable;
import org.cub3d.format.scene.SceneData;
import org.cub3d.format.scene.SceneHeader;
import org.jspecify.annotations.Nullable;

/**
 * The content of a valid {@code .cub} file: the map, its legend, the player's spawn, the colours and the paths of the
 * textures. The decoded images are separate, in {@link Textures}.
 *
 * <p>A scene is always valid. Its map is closed, even if the reader had to add walls to close it, and the spawn is on a
 * floor cell.
 *
 * <p>Two scenes are equal if {@link Cub#write} returns the same text for both.
 *
 * @since 0.1.0
 */
public final class Scene {
    private final SceneData data;
    private final SceneHeader header;
    private final Grid grid;
    private final Optional<Fog> fog;
    private final HeightTable heights;

    Scene(SceneData data) {
        this.data = data;
        this.header = data.header();
        this.grid = data.grid();
        this.fog = Optional.ofNullable(header.fog());
        this.heights = new HeightTable(grid.legend, defaultHeight(), hasSkyCeiling());
    }

    /** {@return the number of columns, which is the length of the longest row} */
    public int width() {
        return grid.width;
    }

    /** {@return the number of rows} */
    public int height() {
        return grid.height;
    }

    /**
     * Returns what a square of the map contains.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @return the cell, or {@link Cell#VOID} if the position is outside the map
     */
    public Cell cell(int x, int y) {
        return grid.contains(x, y) ? grid.cell(grid.index(x, y)) : Cell.VOID;
    }

    /**
     * Returns the character in a square of the map.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @return the character. It is {@code 0} at the spawn, and a space outside the map
     * @since 0.2.0
     */
    public char symbol(int x, int y) {
        return grid.contains(x, y) ? (char) grid.symbol(grid.index(x, y)) : Cell.VOID.symbol();
    }

    /**
     * Returns the legend: the kinds of cell that the {@code CELL} lines define.
     *
     * @return the kinds, in file order
     * @since 0.2.0
     */
    public List<CellKind> legend() {
        return grid.legend.kinds();
    }

    /**
     * Looks up a character in the legend.
     *
     * @param symbol a map character, as {@link #symbol} returns it
     * @return its kind, or empty if no {@code CELL} line defines it
     * @since 0.2.0
     */
    public Optional<CellKind> kind(char symbol) {
        return Optional.ofNullable(grid.legend.kind(symbol));
    }

    /**
     * Returns the fog.
     *
     * @return the fog, or empty if there is no {@code FOG} line
     * @since 0.2.0
     */
    public Optional<Fog> fog() {
        return fog;
    }

    /**
     * {@return the level's name, or empty if there is no {@code TITLE} line}
     *
     * @since 0.3.0
     */
    public Optional<String> title() {
        return Optional.ofNullable(header.atmosphere().title());
    }

    /**
     * {@return what the player has to do, or empty if there is no {@code GOAL} line}
     *
     * @since 0.4.0
     */
    public Optional<String> goal() {
        return Optional.ofNullable(header.atmosphere().goal());
    }

    /**
     * {@return the path of the sky's panorama, or empty if there is no sky or it is a colour}
     *
     * @since 0.3.0
     */
    public Optional<String> skyPath() {
        return header.atmosphere().skyPath();
    }

    /**
     * {@return the sky's colour as {@code 0xRRGGBB}, or empty if there is no sky or it has a texture}
     *
     * @since 0.3.0
     */
    public OptionalInt skyColor() {
        return header.atmosphere().skyColor();
    }

    /**
     * {@return true if there is a {@code SKY} line}
     *
     * @since 0.4.0
     */
    public boolean hasSky() {
        return header.atmosphere().sky() != null;
    }

    /**
     * {@return true if the file says {@code C sky}, so that every floor without a ceiling of its own is open to the
     * sky}
     *
     * @since 0.3.0
     */
    public boolean hasSkyCeiling() {
        return header.atmosphere().hasSkyCeiling();
    }

    /**
     * {@return the ambient light as {@code 0xRRGGBB}, which is white if there is no {@code LIGHT} line}
     *
     * @since 0.3.0
     */
    public int ambientLight() {
        return header.atmosphere().ambientLight();
    }

    /**
     * Returns the floor in a square of the map. Under a sprite, a door or the spawn, that is the floor that the option
     * {@code on} names. Without that option, it is the commonest among the four neighbours that are floor, and a tie
     * goes to the first of north, east, south and west. A teleporter does not count, and its target only if no other
     * floor does. The same rule gives the floor that removing a wall would bare.
     *
     * @param x the column, starting at 0
     * @param y the row, starting at 0
     * @return {@code 0}, or the character of a kind of type {@link CellKind.Type#FLOOR}
     * @since 0.3.0
     */
    public char floor(int x, int y) {
        return grid.contains(x, y)
                ? Floors.at(grid, grid.index(x, y), grid.index(spawn().x(), spawn().y()))
                : Cell.FLOOR.symbol();
    }

    /**
     * {@return the height of walls and ceilings that have none of their own, which is 1 if there is no {@code HEIGHT}
     * line}
     *
     * @since 0.4.0
     */
    public double defaultHeight() {
        return header.atmosphere().height();
    }

    /**
     * Returns the heights of a kind of wall or floor, with the defaults filled in. In the map, a wall is also at least
     * as high as any roof that touches it.
     *
     * @param symbol the character of a wall, or of a {@linkplain #floor floor}
     * @return its heights. Any other character has those of plain floor
     * @since 0.4.0
     */
    public Heights heights(char symbol) {
        return heights.of(symbol);
    }

    /**
     * Returns the heights of a floor that has a door or bars on it. Those are 1 tall, and wall fills the rest up to any
     * roof, so the ceiling may be lower.
     *
     * @param floor the character of a {@linkplain #floor floor}
     * @return the heights of the doorway
     * @since 0.4.0
     */
    public Heights doorwayHeights(char floor) {
        return heights.ofDoorway(floor);
    }

    /**
     * {@return true if every kind of floor is at level 0, and every wall and roof is 1 high}
     *
     * @since 0.4.0
     */
    public boolean isFlat() {
        return heights.isFlat();
    }

    /** {@return the player's starting position and direction} */
    public Spawn spawn() {
        return data.spawn();
    }

    /**
     * Returns the path of a texture, as it is written in the file. The four walls always have a path. So do doors and
     * sprites, if the map contains any. Where the file has no path for one of these, the path is that of a built-in
     * texture, such as {@code built-in/north.xpm}.
     *
     * @param surface the surface that the texture is for
     * @return the path, or empty if the surface has no texture
     */
    public Optional<String> texturePath(Surface surface) {
        return Optional.ofNullable(header.paths().get(surface));
    }

    /** {@return the floor's colour as {@code 0xRRGGBB}, or a neutral grey if the floor has a texture} */
    public int floorColor() {
        return header.floorColor();
    }

    /** {@return the ceiling's colour as {@code 0xRRGGBB}, or a neutral grey if the ceiling has a texture} */
    public int ceilingColor() {
        return header.ceilingColor();
    }

    /** {@return the window size from the {@code R} line, if there is one; it may be larger than any screen} */
    public Optional<Size> preferredSize() {
        return Optional.ofNullable(header.preferredSize());
    }

    SceneData data() {
        return data;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene that && data.equals(that.data);
    }

    @Override
    public int hashCode() {
        return data.hashCode();
    }

    @Override
    public String toString() {
        return "Scene[" + width() + "x" + height() + ", " + spawn() + "]";
    }
}
