package org.cub3d.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.cub3d.format.io.FolderResolver;
import org.jspecify.annotations.Nullable;

/**
 * Opens the textures and next levels that a map names. Whatever it throws becomes a diagnostic. A reader that is shared
 * between threads calls its resolver from all of them.
 *
 * <pre>{@code
 * // A class path knows no "./", so the path is normalised first.
 * CubReader fromJar = Cub.reader().resolver(
 *         path -> Game.class.getResourceAsStream("/" + Path.of(path).normalize().toString().replace('\\', '/')));
 * }</pre>
 */
@FunctionalInterface
public interface TextureResolver {
    /**
     * Opens a texture. The reader closes the stream.
     *
     * @param path as the map spells it, so not to be trusted
     * @return the image file's bytes, or null if there is no such file
     * @throws IOException if it cannot be opened; the message goes into a {@link Rule#TEXTURE_MISSING} diagnostic
     */
    @Nullable
    InputStream open(String path) throws IOException;

    /**
     * Suggests what the author meant by a path that would not open, such as a file whose name differs only in letter
     * case. Diagnostics name it, and recovery opens it instead.
     *
     * @param path as the map spells it
     * @return a path that {@link #open} accepts; by default, nothing
     */
    default Optional<String> suggest(String path) {
        return Optional.empty();
    }

    /**
     * Seeks textures as the default reader does for a file, for a map that comes as a string or a stream.
     *
     * @param folder the map's folder
     * @return a resolver that tries the folder, each one above it, nearest first, then the working directory
     */
    static TextureResolver searching(Path folder) {
        return FolderResolver.searching(folder);
    }

    /**
     * Keeps a stranger's map to one folder. No absolute path, {@code ..} or symbolic link leads out of it, and
     * diagnostics tell neither where the folder is nor what lies outside.
     *
     * @param folder what the map's paths are relative to
     * @return a resolver that opens only regular files in or below the folder
     */
    static TextureResolver confinedTo(Path folder) {
        return FolderResolver.confinedTo(folder);
    }
}
