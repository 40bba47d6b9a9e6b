package org.cub3d.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.cub3d.format.TextureResolver;
import org.jspecify.annotations.Nullable;

/** Finds files on disk, in the first of some folders that has them. */
public final class FolderResolver implements TextureResolver {
    private static final int LONGEST_PATH = 4096;

    /** Each folder on the way is looked up from the start, so the cost is the square of this. */
    private static final int DEEPEST_SUGGESTION = 24;

    private final List<Path> folders;
    private final boolean confined;
    private final String whereItLooks;

    private FolderResolver(List<Path> folders, boolean confined, String whereItLooks) {
        this.folders = folders;
        this.confined = confined;
        this.whereItLooks = whereItLooks;
    }

    /** Authors write paths from their repository's root and keep maps in a subfolder, hence the folders above. */
    public static FolderResolver searching(@Nullable Path mapFolder) {
        List<Path> folders = new ArrayList<>();
        for (Path folder = mapFolder == null ? null : real(mapFolder); folder != null; folder = folder.getParent()) {
            folders.add(folder);
        }
        String first = folders.isEmpty() ? "" : folders.get(0) + ", the folders above it or ";
        folders.add(Path.of("").toAbsolutePath());
        return new FolderResolver(folders, false, first + "the working directory");
    }

    public static FolderResolver confinedTo(Path folder) {
        return new FolderResolver(List.of(folder.toAbsolutePath()), true, "the texture folder");
    }

    public boolean isConfined() {
        return confined;
    }

    /** The resolver for a level that this one found. */
    public FolderResolver forLevel(Path file) {
        return confined ? this : searching(file.getParent());
    }

    /** The regular file that a path names, if there is one. */
    public @Nullable Path find(String path) {
        return folders.stream()
                .map(folder -> locate(folder, path))
                .filter(file -> file != null && Files.isRegularFile(file))
                .findFirst()
                .orElse(null);
    }

    /**
     * Whether a program that is started in the map's folder, or in the working directory, can open all of some paths.
     */
    public boolean opensFromOneFolder(Collection<String> paths) {
        return Stream.of(folders.get(0), folders.get(folders.size() - 1))
                .anyMatch(folder -> paths.stream()
                        .map(path -> locate(folder, path))
                        .allMatch(file -> file != null && Files.isRegularFile(file)));
    }

    @Override
    public InputStream open(String path) throws IOException {
        Path file = find(path);
        for (int i = 0; file == null && i < folders.size(); i++) {
            file = locate(folders.get(i), path); // Opening it fails, and says what it is instead.
        }
        if (file == null) {
            throw new IOException(
                    path.startsWith("/") && !confined ? "there is no such file" : "it is not in " + whereItLooks);
        }
        return RegularFiles.open(file);
    }

    /** What a path names, if that exists and is within bounds. */
    private @Nullable Path locate(Path folder, String path) {
        try {
            Path file = path.length() > LONGEST_PATH ? null : folder.resolve(path);
            if (file == null || !Files.exists(file)) {
                return null;
            }
            return !confined || staysInside(folder, folder.getFileSystem().getPath(path)) ? file : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** Checks the spelling too: a path that goes out and comes back would reveal what exists outside. */
    private static boolean staysInside(Path folder, Path path) {
        return !path.isAbsolute()
                && !path.normalize().startsWith("..")
                && real(folder.resolve(path)).startsWith(real(folder));
    }

    /** Whether two paths would be one on the systems that most maps are written on. */
    public static boolean isSameElsewhere(String path, String other) {
        return FolderIndex.fold(path.replace('\\', '/')).equals(FolderIndex.fold(other));
    }

    /** First what would have opened where the map was written, and only then a name that is merely near. */
    @Override
    public Optional<String> suggest(String path) {
        String slashed = path.replace('\\', '/');
        if (path.length() > LONGEST_PATH
                || slashed.chars().filter(c -> c == '/').count() > DEEPEST_SUGGESTION) {
            return Optional.empty();
        }
        String near = null;
        for (Path folder : folders) {
            String respelled = respell(folder, slashed);
            Path file = respelled == null || respelled.equals(path) ? null : locate(folder, respelled);
            if (respelled != null && file != null && Files.isRegularFile(file)) {
                if (isSameElsewhere(path, respelled)) {
                    return Optional.of(respelled);
                }
                near = near == null ? respelled : near;
            }
        }
        return Optional.ofNullable(near);
    }

    private @Nullable String respell(Path folder, String path) {
        StringJoiner respelled = new StringJoiner("/");
        Path parent = folder;
        for (String name : path.split("/", -1)) {
            String prefix = respelled.length() == 0 && !path.startsWith("/") ? "" : respelled + "/";
            String actual = name;
            if (locate(folder, prefix + name) == null) {
                FolderIndex index = FolderIndex.of(parent, name);
                actual = index.same(name) != null ? index.same(name) : index.nearest(name);
            }
            parent = actual == null ? null : locate(folder, prefix + actual);
            if (parent == null) {
                return null;
            }
            respelled.add(actual);
        }
        return respelled.toString();
    }

    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath().normalize();
        }
    }
}
