package org.cub3d.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cub3d.format.TextureResolver;
import org.jspecify.annotations.Nullable;

/** The resolver for files on disk. It tries a list of folders in order, and uses the first one that has the file. */
public final class FolderResolver implements TextureResolver {
    /** No correction is suggested for a path with more slashes, because the cost grows with the square of that. */
    private static final int MAX_SUGGESTION_DEPTH = 24;

    private final List<SearchFolder> folders;

    /** Completes the message "it is not in ...". */
    private final String description;

    /** The map's folder as it was given, before its symbolic links were followed. */
    private final @Nullable Path mapFolder;

    private FolderResolver(List<SearchFolder> folders, String description, @Nullable Path mapFolder) {
        this.mapFolder = mapFolder;
        this.folders = folders;
        this.description = description;
    }

    /**
     * Returns a resolver that tries the map's folder, each folder above it, and then the working directory. The folders
     * above are needed because many authors keep maps in a subfolder, but write paths from the root of the repository.
     *
     * @param mapFolder null if the map is not a file, in which case only the working directory is tried
     */
    public static FolderResolver searching(@Nullable Path mapFolder) {
        return searching(mapFolder, Lookups.IGNORED);
    }

    private static FolderResolver searching(@Nullable Path mapFolder, Lookups lookups) {
        List<SearchFolder> folders = new ArrayList<>();
        String description = "the working directory";
        if (mapFolder != null) {
            lookups.addPath(mapFolder);
            Path start = realPath(mapFolder);
            for (Path folder = start; folder != null; folder = folder.getParent()) {
                folders.add(new SearchFolder(folder, /* isConfined= */ false, lookups));
            }
            description = start + ", the folders above it or the working directory";
        }
        folders.add(new SearchFolder(Path.of("").toAbsolutePath(), /* isConfined= */ false, lookups));
        return new FolderResolver(folders, description, mapFolder);
    }

    /** Returns a resolver that opens nothing outside one folder. */
    public static FolderResolver confinedTo(Path folder) {
        return confinedTo(folder, Lookups.IGNORED);
    }

    private static FolderResolver confinedTo(Path folder, Lookups lookups) {
        SearchFolder only = new SearchFolder(folder.toAbsolutePath(), /* isConfined= */ true, lookups);
        return new FolderResolver(List.of(only), "the texture folder", null);
    }

    /** Returns an equivalent resolver that follows symbolic links afresh, and records its {@link #lookups}. */
    public FolderResolver forNewRead() {
        Lookups lookups = new Lookups(/* isRecording= */ true);
        return isConfined() ? confinedTo(folders.get(0).folder(), lookups) : searching(mapFolder, lookups);
    }

    /** Returns what this resolver has looked for, together with the resolvers that {@link #forLevel} has made. */
    public Lookups lookups() {
        return folders.get(0).lookups();
    }

    public boolean isConfined() {
        return folders.get(0).isConfined();
    }

    /** Returns the resolver for the paths in another level, whose file this resolver has found. */
    public FolderResolver forLevel(Path file) {
        return isConfined() ? this : searching(file.getParent(), lookups());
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
        boolean foldersAreIrrelevant = path.startsWith("/") && !isConfined();
        return new IOException(foldersAreIrrelevant ? "there is no such file" : "it is not in " + description);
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
