package org.cub3d.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cub3d.format.TextureResolver;
import org.jspecify.annotations.Nullable;

/** The resolver for files on disk. It tries a list of folders in order, and uses the first one that has the file. */
public final class FolderResolver implements TextureResolver {
    /** No correction is suggested for a path with more slashes, because the cost grows with the square of that. */
    private static final int MAX_SUGGESTION_DEPTH = 24;

    /** The map's folder as it was given, before its symbolic links were followed. It is null if there is none. */
    private final @Nullable Path mapFolder;

    /** Null if anything may be opened. */
    private final @Nullable Fence fence;

    /** The folder that was given to {@link #confinedTo}, or null for any other resolver. */
    private final @Nullable Path confinement;

    private final @Nullable Lookups lookups;
    private final List<SearchFolder> folders;

    private FolderResolver(
            @Nullable Path mapFolder, @Nullable Fence fence, @Nullable Path confinement, @Nullable Lookups lookups) {
        this.mapFolder = mapFolder;
        this.fence = fence;
        this.confinement = confinement;
        this.lookups = lookups;

        this.folders = foldersToTry()
                .map(folder -> new SearchFolder(folder, fence, lookups))
                .toList();
    }

    private Stream<Path> foldersToTry() {
        Path own = mapFolder == null ? null : realPath(mapFolder);
        if (confinement != null) {
            return Stream.concat(Stream.of(confinement), Stream.ofNullable(own));
        }
        return Stream.concat(
                Stream.iterate(own, Objects::nonNull, Path::getParent),
                Stream.of(Path.of("").toAbsolutePath()));
    }

    /**
     * Returns a resolver that tries the map's folder, each folder above it, and then the working directory. The folders
     * above are needed because many authors keep maps in a subfolder, but write paths from the root of the repository.
     */
    public static FolderResolver searching(Path mapFolder) {
        return new FolderResolver(mapFolder, null, null, null);
    }

    /** Returns a resolver that searches in the same way, but opens nothing outside the map's project. */
    public static FolderResolver inProjectOf(Path mapFolder) {
        return new FolderResolver(mapFolder, Fence.aroundProjectOf(mapFolder), null, null);
    }

    /** Returns a resolver that opens nothing outside one folder. */
    public static FolderResolver confinedTo(Path folder) {
        return new FolderResolver(null, hiding(folder), folder.toAbsolutePath(), null);
    }

    private static Fence hiding(Path folder) {
        return new Fence(realPath(folder), /* hidesRoot= */ true);
    }

    /** Returns an equivalent resolver that follows symbolic links afresh, and records what it looks at. */
    public FolderResolver forNewRead(Lookups record) {
        return new FolderResolver(mapFolder, confinement == null ? fence : hiding(confinement), confinement, record);
    }

    /** Returns what this resolver has looked for, together with the resolvers that {@link #forLevel} has made. */
    public Set<Lookup> lookups() {
        return lookups == null ? Set.of() : lookups.asked();
    }

    public boolean isConfined() {
        return confinement != null;
    }

    /** Returns a key that is equal for resolvers that may open the same files. */
    public Object reach() {
        return Optional.ofNullable(fence);
    }

    /**
     * Returns the resolver for the paths in a level's file. It keeps the fence, so no chain of levels can climb out.
     */
    public FolderResolver forLevel(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        boolean isInside = folder != null && (fence == null || fence.contains(folder));
        return new FolderResolver(isInside ? folder : null, fence, confinement, lookups);
    }

    /** Returns the regular file that a path names, or null if there is none. */
    public @Nullable Path find(String path) {
        return firstFound(folder -> folder.findFile(path)).orElse(null);
    }

    /**
     * Returns whether all the paths open from the map's folder, or all open from the working directory. If so, a
     * program that does not search for its files can open them.
     */
    public boolean opensFromOneFolder(Collection<String> paths) {
        SearchFolder first = folders.get(0);
        SearchFolder workingDirectory = folders.get(folders.size() - 1);
        return Stream.of(first, workingDirectory)
                .anyMatch(folder -> paths.stream().allMatch(path -> folder.findFile(path) != null));
    }

    @Override
    public InputStream open(String path) throws IOException {
        // If the path names only a folder or a device, try to open that, so that the error says what it is.
        Path file = firstFound(folder -> folder.findFile(path))
                .or(() -> firstFound(folder -> folder.findAnything(path)))
                .orElseThrow(() -> notFound(path));
        return RegularFiles.open(file);
    }

    private Optional<Path> firstFound(Function<SearchFolder, @Nullable Path> lookUp) {
        return folders.stream().map(lookUp).filter(Objects::nonNull).findFirst();
    }

    private IOException notFound(String path) {
        if (fence != null) {
            return new IOException(
                    isConfined() ? "it is not in the texture folder" : "the map's project has no such file");
        }
        return new IOException(
                path.startsWith("/")
                        ? "there is no such file"
                        : "it is not in " + folders.get(0).folder()
                                + ", the folders above it or the working directory");
    }

    /**
     * Prefers a path that {@linkplain #matchesOnWindowsOrMac would have opened on the author's system}, in any of the
     * folders. If there is none, suggests the first path that is only similar.
     */
    @Override
    public Optional<String> suggest(String path) {
        String withSlashes = path.replace('\\', '/');
        long depth = withSlashes.chars().filter(c -> c == '/').count();
        if (path.length() > SearchFolder.MAX_PATH_LENGTH || depth > MAX_SUGGESTION_DEPTH) {
            return Optional.empty();
        }
        String firstSimilar = null;
        for (SearchFolder folder : folders) {
            String corrected = folder.correctSpelling(withSlashes);
            if (corrected == null || corrected.equals(path) || folder.findFile(corrected) == null) {
                continue;
            }
            if (matchesOnWindowsOrMac(path, corrected)) {
                return Optional.of(corrected);
            }
            if (firstSimilar == null) {
                firstSimilar = corrected;
            }
        }
        return Optional.ofNullable(firstSimilar);
    }

    /**
     * Returns whether a path as written in a map would name an existing file on Windows or macOS. That is so if the two
     * differ only in letter case, in how accents are encoded, or in backslashes written for slashes.
     */
    public static boolean matchesOnWindowsOrMac(String written, String existing) {
        return FolderIndex.fold(written.replace('\\', '/')).equals(FolderIndex.fold(existing));
    }

    /** Returns the path with its symbolic links resolved, or just made absolute if the file cannot be reached. */
    public static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath().normalize();
        }
    }
}
