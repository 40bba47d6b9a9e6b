package org.cub3d.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.cub3d.format.io.FolderResolver;
import org.jspecify.annotations.Nullable;

/**
 * Opens the files that a map names: its textures, and the levels that its exits lead to. Any exception from a resolver
 * becomes a diagnostic. If a reader is shared between threads, its resolver must be thread-safe.
 *
 * <pre>{@code
 * // Resource names cannot contain "./", so the path is normalised first.
 * CubReader fromJar = Cub.reader().resolver(
 *         path -> Game.class.getResourceAsStream("/" + Path.of(path).normalize().toString().replace('\\', '/')));
 * }</pre>
 *
 * @since 0.1.0
 */
@FunctionalInterface
public interface TextureResolver {
    /**
     * Opens a file that the map names. The reader closes the stream.
     *
     * @param path the path exactly as it is written in the map. Treat it as untrusted input
     * @return the content of the file, or null if there is no such file
     * @throws IOException if the file cannot be opened. For a texture, the message appears in a
     *     {@link Rule#TEXTURE_MISSING} diagnostic
     */
    @Nullable
    InputStream open(String path) throws IOException;

    /**
     * Suggests a correction for a path that could not be opened, such as a file whose name differs only in letter
     * case. The diagnostic mentions the suggestion, and a reader that recovers from the error opens it instead.
     *
     * @param path the path exactly as it is written in the map
     * @return a path that {@link #open} accepts, or empty if there is none. The default is always empty
     */
    default Optional<String> suggest(String path) {
        return Optional.empty();
    }

    /**
     * Returns a resolver for maps that you trust. It opens any file that this process may read.
     *
     * @param folder the map's folder
     * @return a resolver that tries the folder, then each folder above it, nearest first, then the working directory
     */
    static TextureResolver searching(Path folder) {
        return FolderResolver.searching(folder);
    }

    /**
     * Returns a resolver for untrusted maps, which cannot open anything outside one folder. An absolute path,
     * {@code ..} or a symbolic link cannot lead out of the folder. Diagnostics do not reveal where the folder is, or
     * which files exist outside it.
     *
     * @param folder the folder that the map's paths start from. The paths of a file that is inside it may also start
     *     from that file's own folder
     * @return a resolver that opens only regular files in the folder and its subfolders
     */
    static TextureResolver confinedTo(Path folder) {
        return FolderResolver.confinedTo(folder);
    }
}
