package org.cub3d.format.io;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What one read of a level has asked of the file system. */
public final class Lookups {
    private final Set<Lookup> asked = ConcurrentHashMap.newKeySet();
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
        asked.add(new Lookup(path, null));
    }

    /** Returns everything that was looked for, whether or not it was found. */
    public Set<Lookup> asked() {
        return Set.copyOf(asked);
    }

    @Nullable
    String findSimilar(Path folder, String name) {
        asked.add(new Lookup(folder, name));
        return listings.computeIfAbsent(folder, FolderIndex::new).findSimilar(name);
    }
}
