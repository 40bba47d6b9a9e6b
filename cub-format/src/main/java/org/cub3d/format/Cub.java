package org.cub3d.format;

import java.nio.file.Path;
import org.cub3d.format.scene.SceneWriter;

/**
 * The entry point of the library: reads and writes {@code .cub} scenes.
 *
 * <pre>{@code
 * Result result = Cub.read(Path.of("maps/demo.cub"));
 * System.err.print(Report.plain(result));
 * Scene scene = result.orElseThrow();
 * String canonical = Cub.write(scene);
 * }</pre>
 *
 * @since 0.1.0
 */
public final class Cub {
    private Cub() {}

    /**
     * Reads a file and its textures in the {@link Dialect#BONUS} dialect. A missing or invalid file does not cause an
     * exception: the result says what is wrong.
     *
     * @param file the {@code .cub} file
     * @return the scene, or the errors in the file
     */
    public static Result read(Path file) {
        return reader().read(file);
    }

    /**
     * Returns the reader that {@link #read} uses. Start from it to change settings, or to read a string or a stream.
     *
     * @return the default reader
     */
    public static CubReader reader() {
        return CubReader.DEFAULT;
    }

    /**
     * Writes a scene as text in the standard (canonical) layout. The text is valid in {@link Dialect#BONUS}, and
     * reading it back produces an equal scene.
     *
     * @param scene the scene to write
     * @return the text, with LF line endings; save it as UTF-8
     */
    public static String write(Scene scene) {
        return SceneWriter.write(scene.data());
    }
}
