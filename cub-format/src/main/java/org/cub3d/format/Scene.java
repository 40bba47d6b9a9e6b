package org.cub3d.format;

import java.util.List;
import java.util.Optional;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.scene.SceneData;
import org.cub3d.format.scene.SceneHeader;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code .cub} file says: a map and its legend, a spawn, colours and the paths of textures. It is valid by
 * construction: the map is closed, even if the reader had to close it, and the spawn is on floor.
 *
 * <p>Two scenes are equal when {@link Cub#write} gives the same text for both.
 */
public final class Scene {
    private final SceneData data;
    private final SceneHeader settings;
    private final Grid grid;
    private final Optional<Fog> fog;

    Scene(SceneData data) {
        this.data = data;
        this.settings = data.header();
        this.grid = data.grid();
        this.fog = Optional.ofNullable(settings.fog());
    }

    /** {@return the number of columns: the length of the longest row} */
    public int width() {
        return grid.width;
    }

    /** {@return the number of rows} */
    public int height() {
        return grid.height;
    }

    /**
     * Tells what is in a square.
     *
     * @param x the column, from 0
     * @param y the row, from 0
     * @return the cell; {@link Cell#VOID} anywhere outside the map
     */
    public Cell cell(int x, int y) {
        return grid.contains(x, y) ? grid.cell(grid.index(x, y)) : Cell.VOID;
    }

    /**
     * Tells which character is in a square.
     *
     * @param x the column, from 0
     * @param y the row, from 0
     * @return the character; {@code 0} at the spawn, and a space anywhere outside the map
     */
    public char symbol(int x, int y) {
        return grid.contains(x, y) ? (char) grid.symbol(grid.index(x, y)) : Cell.VOID.symbol();
    }

    /** {@return the {@code CELL} lines, in the file's order} */
    public List<CellKind> legend() {
        return grid.legend.kinds();
    }

    /**
     * Looks a character up in the legend.
     *
     * @param symbol as from {@link #symbol}
     * @return its {@code CELL} line, if it has one
     */
    public Optional<CellKind> kind(char symbol) {
        return Optional.ofNullable(grid.legend.kind(symbol));
    }

    /** {@return the {@code FOG} line, if there is one} */
    public Optional<Fog> fog() {
        return fog;
    }

    /** {@return where the player starts} */
    public Spawn spawn() {
        return data.spawn();
    }

    /**
     * Gives a texture's path as the file spells it. The four walls always have one, and so do doors and sprites if the
     * map has any; where none was given, it is a built-in one, such as {@code built-in/north.xpm}.
     *
     * @param surface what the texture is for
     * @return the path, if there is one
     */
    public Optional<String> texturePath(Surface surface) {
        return Optional.ofNullable(settings.paths().get(surface));
    }

    /** {@return the floor's colour as {@code 0xRRGGBB}; a neutral grey if the floor has a texture instead} */
    public int floorColor() {
        return settings.floorColor();
    }

    /** {@return the ceiling's colour as {@code 0xRRGGBB}; a neutral grey if the ceiling has a texture instead} */
    public int ceilingColor() {
        return settings.ceilingColor();
    }

    /** {@return the window size that {@code R} asks for, which may be larger than any screen} */
    public Optional<Size> preferredSize() {
        return Optional.ofNullable(settings.preferredSize());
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
