package org.cub3d.format;

import java.nio.file.Path;
import org.cub3d.format.scene.SceneWriter;

/**
 * The way in: reads and writes {@code .cub} scenes.
 *
 * <pre>{@code
 * Result result = Cub.read(Path.of("maps/demo.cub"));
 * System.err.print(Report.plain(result));
 * Scene scene = result.orElseThrow();
 * String canonical = Cub.write(scene);
 * }</pre>
 */
public final class Cub {
    private Cub() {}

    /**
     * Reads a file and its textures in the {@link Dialect#BONUS} dialect. A bad file never makes it throw.
     *
     * @param file the {@code .cub} file
     * @return the scene, or what is wrong with the file
     */
    public static Result read(Path file) {
        return reader().read(file);
    }

    /**
     * Gives the reader behind {@link #read}, from which to derive one with other settings, or to read a string or a
     * stream.
     *
     * @return the default reader
     */
    public static CubReader reader() {
        return CubReader.DEFAULT;
    }

    /**
     * Writes a scene as canonical text. The text is valid in {@link Dialect#BONUS}, and gives an equal scene when read.
     *
     * @param scene the scene to write
     * @return its text, with LF line endings; save it as UTF-8
     */
    public static String write(Scene scene) {
        return SceneWriter.write(scene.data());
    }
}
