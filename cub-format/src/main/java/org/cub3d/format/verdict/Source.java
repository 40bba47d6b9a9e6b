package org.cub3d.format.verdict;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * A map's text, and where it came from.
 *
 * @param name what diagnostics call it
 * @param file null for a string, a stream, or what a caller's resolver gave
 * @param fileName the name that must end in .cub, if it has one
 * @param resolver null if no texture is to be opened
 */
public record Source(
        String name,
        @Nullable Path file,
        @Nullable String fileName,
        @Nullable TextureResolver resolver) {
    /** The level that an exit of this one names. */
    public Source next(String path) {
        TextureResolver finder = resolver != null
                ? resolver
                : FolderResolver.searching(
                        file == null ? null : file.toAbsolutePath().getParent());
        Path found = Resolvers.find(finder, path);
        if (found != null && finder instanceof FolderResolver folders) {
            Path here = Path.of("").toAbsolutePath();
            String shown =
                    folders.isConfined() ? path : (found.startsWith(here) ? here.relativize(found) : found).toString();
            return new Source(
                    shown,
                    found,
                    String.valueOf(found.getFileName()),
                    resolver == null ? null : folders.forLevel(found));
        }
        return new Source(path, null, path.substring(path.lastIndexOf('/') + 1), resolver);
    }

    /** The same for every spelling of one file. */
    Object identity() {
        return file != null ? FolderResolver.real(file) : name;
    }

    /** Reads the file, or else what the resolver has under this name. Empty if it is over the limit. */
    public Optional<byte[]> read() throws IOException {
        if (file == null) {
            return Resolvers.read(resolver != null ? resolver : path -> null, name, Syntax.MAX_BYTES);
        }
        try (InputStream in = RegularFiles.open(file)) {
            return RegularFiles.readAtMost(in, Syntax.MAX_BYTES);
        }
    }
}
