package org.cub3d.format.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Everything that one read of a level asked of the file system, whether or not it was found. If none of the answers has
 * changed, reading the level again would give the same result.
 */
public final class Lookups {
    /**
     * One question to the file system.
     *
     * @param isForSimilarName true for a search of the path's folder for a name like the path's, and false for a look
     *     at the path itself
     */
    public record Lookup(Path path, boolean isForSimilarName) {}

    /** Records nothing, for a resolver that is used outside a read. */
    static final Lookups IGNORED = new Lookups(false);

    private final Set<Lookup> recorded = ConcurrentHashMap.newKeySet();
    private final boolean isRecording;

    Lookups(boolean isRecording) {
        this.isRecording = isRecording;
    }

    void addPath(Path path) {
        if (isRecording) {
            recorded.add(new Lookup(path, false));
        }
    }

    void addSimilarName(Path path) {
        if (isRecording) {
            recorded.add(new Lookup(path, true));
        }
    }

    public List<Lookup> toList() {
        return List.copyOf(recorded);
    }
}
