package org.cub3d.format.verdict;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.io.Lookup;
import org.cub3d.format.io.NoFiles;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.texture.ImageLoader;
import org.jspecify.annotations.Nullable;

/**
 * Where a map comes from, and how to open the files that it names.
 *
 * @param name the name to use in diagnostics
 * @param file null for a string, a stream, or a level that a caller's own resolver opens
 * @param fileName the name that must end in .cub, or null if there is none to check
 * @param resolver null if textures are not to be opened
 */
public record Source(
        String name,
        @Nullable Path file,
        @Nullable String fileName,
        @Nullable TextureResolver resolver) {
    /** Returns the resolver of a reader that has not been given one. The folder is null for text that is not a file. */
    public static TextureResolver defaultResolver(@Nullable Path folder) {
        return folder == null ? NoFiles.INSTANCE : FolderResolver.inProjectOf(folder);
    }

    public static @Nullable Path folderOf(@Nullable Path file) {
        return file == null ? null : file.toAbsolutePath().getParent();
    }

    /** Returns the source of a map on disk. In a confined folder, its paths may also start from its own folder. */
    public static Source ofFile(String name, Path file, @Nullable TextureResolver resolver) {
        TextureResolver own =
                resolver instanceof FolderResolver folders && folders.isConfined() ? folders.forLevel(file) : resolver;
        return new Source(name, file, String.valueOf(file.getFileName()), own);
    }

    /** Returns a source that follows symbolic links afresh, and that records its {@link #lookups} from now on. */
    Source forNewRead(KnownLevels levels) {
        return resolver instanceof FolderResolver folders
                ? new Source(name, file, fileName, folders.forNewRead(levels.lookups.next()))
                : this;
    }

    /** Returns the file itself, and everything that has been looked for on its behalf. */
    public List<Lookup> lookups() {
        Stream<Lookup> named = resolver instanceof FolderResolver folders ? folders.lookups().stream() : Stream.empty();
        return Stream.concat(Stream.ofNullable(file).map(own -> new Lookup(own, null)), named)
                .toList();
    }

    /** Returns the source of a level that one of this level's exits names. */
    public Source next(String path) {
        TextureResolver finder = resolver != null ? resolver : defaultResolver(folderOf(file));
        Path found = Resolvers.find(finder, path);
        if (found != null && finder instanceof FolderResolver folders) {
            // A confined resolver must not reveal where its folder is.
            String shownName = folders.isConfined()
                    ? path
                    : relativeIfInWorkingDirectory(found).toString();
            return new Source(
                    shownName,
                    found,
                    String.valueOf(found.getFileName()),
                    resolver == null ? null : folders.forLevel(found));
        }
        return new Source(path, null, path.substring(path.lastIndexOf('/') + 1), resolver);
    }

    private static Path relativeIfInWorkingDirectory(Path path) {
        Path workingDirectory = Path.of("").toAbsolutePath();
        return path.startsWith(workingDirectory) ? workingDirectory.relativize(path) : path;
    }

    /** Returns a key that is equal for all the paths that lead to one file. */
    Object identity() {
        return file != null ? FolderResolver.realPath(file) : name;
    }

    @Nullable
    ImageLoader newImageLoader() {
        return resolver == null ? null : new ImageLoader(resolver);
    }

    /** Reads the file, or else asks the resolver for this name. The result is empty if it is over the size limit. */
    public Optional<byte[]> read() throws IOException {
        if (file == null) {
            return Resolvers.read(resolver != null ? resolver : path -> null, name, Limits.MAX_FILE_BYTES);
        }
        try (InputStream in = RegularFiles.open(file)) {
            return RegularFiles.readAtMost(in, Limits.MAX_FILE_BYTES);
        }
    }
}
