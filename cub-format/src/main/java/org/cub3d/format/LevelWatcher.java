package org.cub3d.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cub3d.format.io.Resolvers;
import org.jspecify.annotations.Nullable;

/**
 * Notices when a level's file or one of its textures is saved, and reads it again. It compares times, sizes and
 * identities, so it works where an editor saves by renaming, and on any file system. One thread may use it at a time.
 */
public final class LevelWatcher {
    private Result latest;
    private List<Object> read;
    private List<Object> seen;
    /** Where each texture was found, since seeking one costs far more than looking at it. */
    private final Map<String, Path> found = new HashMap<>();

    private LevelWatcher(Result level) {
        this.latest = level;
        this.read = stamps();
        this.seen = read;
    }

    /**
     * Starts from how the files are now.
     *
     * @param level valid or not. One that was not read from a file never changes
     * @return the watcher
     */
    public static LevelWatcher of(Result level) {
        return new LevelWatcher(level);
    }

    /**
     * Looks at the files. Call it a few times a second: a change is read once two calls in a row have found the same,
     * so that a save is not caught half-written.
     *
     * @return the new reading, valid or not, if there is one
     */
    public Optional<Result> poll() {
        List<Object> before = seen;
        seen = stamps();
        if (latest.source().file() == null || seen.equals(read) || !seen.equals(before)) {
            return Optional.empty();
        }
        List<String> oldPaths = latest.pathsToWatch();
        latest = latest.read(latest.source());
        found.clear();
        read = seen;
        if (!latest.pathsToWatch().equals(oldPaths)) {
            read = stamps();
            read.set(0, seen.get(0)); // A save during the reading must still count as a change.
        }
        return Optional.of(latest);
    }

    private List<Object> stamps() {
        List<Object> stamps = new ArrayList<>(List.of(stamp(latest.source().file())));
        TextureResolver resolver = latest.source().resolver();
        if (resolver != null) {
            latest.pathsToWatch()
                    .forEach(path ->
                            stamps.add(stamp(found.computeIfAbsent(path, sought -> Resolvers.find(resolver, sought)))));
        }
        return stamps;
    }

    private static Object stamp(@Nullable Path file) {
        try {
            BasicFileAttributes now = file == null ? null : Files.readAttributes(file, BasicFileAttributes.class);
            return now == null ? "absent" : Arrays.asList(now.lastModifiedTime(), now.size(), now.fileKey());
        } catch (IOException e) {
            return "absent";
        }
    }
}
