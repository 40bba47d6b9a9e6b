package org.cub3d.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.cub3d.format.TextureResolver;
import org.jspecify.annotations.Nullable;

/** Calls a resolver, which may be anyone's, so that it can fail in only one way. */
public final class Resolvers {
    private Resolvers() {}

    /** Empty if the file is longer than the limit. */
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

    public static boolean opens(TextureResolver resolver, String path) {
        try (InputStream in = resolver.open(path)) {
            return in != null;
        } catch (IOException | RuntimeException e) {
            return false;
        }
    }

    public static Optional<String> suggest(TextureResolver resolver, String path) {
        try {
            return Objects.requireNonNull(resolver.suggest(path));
        } catch (RuntimeException e) {
            return Optional.empty(); // The missing file is reported all the same.
        }
    }

    /** Null unless the resolver is one of ours, and has the file. */
    public static @Nullable Path find(TextureResolver resolver, String path) {
        return resolver instanceof FolderResolver folders ? folders.find(path) : null;
    }

    /** The same for every spelling of one file. */
    public static Object identity(TextureResolver resolver, String path) {
        Path file = find(resolver, path);
        return file != null ? FolderResolver.real(file) : path;
    }
}
