package org.cub3d.format.io;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What one read of a level has asked of the file system. */
public final class Lookups {
    private final Set<Path> paths = ConcurrentHashMap.newKeySet();
    private final Map<Path, FolderIndex> listings;

    public Lookups() {
        this(new ConcurrentHashMap<>());
    }

    private Lookups(Map<Path, FolderIndex> listings) {
        this.listings = listings;
    }

    /** Starts another read of the same batch, which need not list a folder again. */
    public Lookups next() {
        return new Lookups(listings);
    }

    void add(Path path) {
        paths.add(path);
    }

    /** Returns every path that was looked at, whether or not it was found. */
    public Set<Path> paths() {
        return Set.copyOf(paths);
    }

    FolderIndex indexOf(Path folder) {
        return listings.computeIfAbsent(folder, FolderIndex::new);
    }
}
