package org.cub3d.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds textures on disk, in the first of some folders that has them. */
final class FolderResolver implements TextureResolver {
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
    static FolderResolver searching(@Nullable Path mapFolder) {
        List<Path> folders = new ArrayList<>();
        for (Path folder = mapFolder == null ? null : real(mapFolder); folder != null; folder = folder.getParent()) {
            folders.add(folder);
        }
        String first = folders.isEmpty() ? "" : folders.get(0) + ", the folders above it or ";
        folders.add(Path.of("").toAbsolutePath());
        return new FolderResolver(folders, false, first + "the working directory");
    }

    static FolderResolver confinedTo(Path folder) {
        return new FolderResolver(List.of(folder.toAbsolutePath()), true, "the texture folder");
    }

    @Override
    public InputStream open(String path) throws IOException {
        Path notRegular = null;
        for (Path folder : folders) {
            Path file = locate(folder, path);
            if (file != null && Files.isRegularFile(file)) {
                return RegularFiles.open(file);
            }
            notRegular = notRegular == null ? file : notRegular;
        }
        if (notRegular != null) {
            return RegularFiles.open(notRegular); // Fails, and says what it is instead.
        }
        throw new IOException(
                path.startsWith("/") && !confined ? "there is no such file" : "it is not in " + whereItLooks);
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

    /** Mends letter case and backslashes, which work where the map was written and not here. */
    @Override
    public Optional<String> suggest(String path) {
        String slashed = path.replace('\\', '/');
        if (slashed.chars().filter(c -> c == '/').count() > DEEPEST_SUGGESTION) {
            return Optional.empty();
        }
        for (Path folder : folders) {
            String respelled = respell(folder, slashed);
            Path file = respelled == null || respelled.equals(path) ? null : locate(folder, respelled);
            if (file != null && Files.isRegularFile(file)) {
                return Optional.ofNullable(respelled);
            }
        }
        return Optional.empty();
    }

    private @Nullable String respell(Path folder, String path) {
        StringJoiner respelled = new StringJoiner("/");
        Path parent = folder;
        for (String name : path.split("/", -1)) {
            String prefix = respelled.length() == 0 && !path.startsWith("/") ? "" : respelled + "/";
            String actual = locate(folder, prefix + name) != null ? name : nameInAnyCase(parent, name);
            parent = actual == null ? null : locate(folder, prefix + actual);
            if (parent == null) {
                return null;
            }
            respelled.add(actual);
        }
        return respelled.toString();
    }

    private static @Nullable String nameInAnyCase(Path folder, String name) {
        if (!Files.isDirectory(folder)) {
            return null;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(name::equalsIgnoreCase)
                    .min(String::compareTo)
                    .orElse(null);
        } catch (IOException | UncheckedIOException e) {
            return null;
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath().normalize();
        }
    }
}
