package org.cub3d.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.cub3d.format.TextureResolver;
import org.jspecify.annotations.Nullable;

/**
 * Calls a {@link TextureResolver} defensively. A resolver may be the user's own code, so these methods also handle null
 * results and unchecked exceptions.
 */
public final class Resolvers {
    private Resolvers() {}

    /** Reads a whole file, or returns empty if it has more than {@code limit} bytes. Any failure is an IOException. */
    public static Optional<byte[]> read(TextureResolver resolver, String path, int limit) throws IOException {
        try (InputStream in = resolver.open(path)) {
            if (in == null) {
                throw new NoSuchFileException(path);
            }
            return RegularFiles.readAtMost(in, limit);
        } catch (RuntimeException e) {
            throw new IOException("the resolver failed: " + e, e);
        }
    }

    /** Returns whether the resolver can open a path. */
    public static boolean canOpen(TextureResolver resolver, String path) {
        try (InputStream in = resolver.open(path)) {
            return in != null;
        } catch (IOException | RuntimeException e) {
            return false;
        }
    }

    /** Returns the resolver's suggestion for a path, or empty if it has none or fails. */
    public static Optional<String> suggest(TextureResolver resolver, String path) {
        try {
            return Objects.requireNonNull(resolver.suggest(path));
        } catch (RuntimeException e) {
            return Optional.empty(); // The missing file is still reported, without a suggestion.
        }
    }

    /** Returns the file on disk that a path names. Returns null if there is none, or for a custom resolver. */
    public static @Nullable Path find(TextureResolver resolver, String path) {
        return resolver instanceof FolderResolver folders ? folders.find(path) : null;
    }

    /** Returns a key that is equal for all paths to the same file on disk. For other paths, it is the path itself. */
    public static Object identity(TextureResolver resolver, String path) {
        Path file = find(resolver, path);
        return file != null ? FolderResolver.realPath(file) : path;
    }
}
