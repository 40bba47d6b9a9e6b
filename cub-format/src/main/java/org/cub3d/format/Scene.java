package org.cub3d.format;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code .cub} file says: a map, a spawn, colours and the paths of textures. It is valid by construction: the
 * map is closed, even if the reader had to close it, and the spawn is on floor.
 *
 * <p>Two scenes are equal when {@link Cub#write} gives the same text for both.
 */
public final class Scene {
    private final Settings settings;
    private final Grid grid;
    private final Spawn spawn;

    Scene(Settings settings, Grid grid, Spawn spawn) {
        this.settings = settings;
        this.grid = grid;
        this.spawn = spawn;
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
        return grid.cell(x, y);
    }

    /** {@return where the player starts} */
    public Spawn spawn() {
        return spawn;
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

    Settings settings() {
        return settings;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene that
                && settings.equals(that.settings)
                && spawn.equals(that.spawn)
                && grid.equals(that.grid);
    }

    @Override
    public int hashCode() {
        return Objects.hash(settings, spawn, grid);
    }

    @Override
    public String toString() {
        return "Scene[" + width() + "x" + height() + ", " + spawn + "]";
    }
}
