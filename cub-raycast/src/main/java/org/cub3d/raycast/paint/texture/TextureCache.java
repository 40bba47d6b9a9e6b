package org.cub3d.raycast.paint.texture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.cub3d.format.Texture;
import org.jspecify.annotations.Nullable;

/**
 * A cache of prepared textures. The key is the source texture, its number of frames, and a <em>variant</em>: whether a
 * wall is shaded, whether a sprite has a grid of views, or which ceiling a floor is paired with. Kinds of
 * cell with the same key share one entry, and an entry that is no longer in use lends its memory to a new one.
 */
final class TextureCache<T> {
    private static final class Entry<T> {
        T prepared;

        @Nullable
        Texture source;

        int frameCount;

        @Nullable
        Object variant;

        boolean isInUse;

        /** True if another cache has the same prepared texture, which must then never be overwritten. */
        boolean isShared;

        Entry(T prepared) {
            this.prepared = prepared;
        }
    }

    private final List<Entry<T>> entries = new ArrayList<>();
    private final Supplier<T> factory;

    TextureCache(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Lets {@link #claim} overwrite any entry, unless {@link #find} returns it first. */
    void markAllUnused() {
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).isInUse = false;
        }
    }

    /** Returns the prepared texture for a key and marks it as in use, or returns null if there is none. */
    @SuppressWarnings("ReferenceEquality") // Comparing texels would cost as much as copying them.
    @Nullable
    T find(Texture source, int frameCount, @Nullable Object variant) {
        for (int i = 0; i < entries.size(); i++) {
            Entry<T> entry = entries.get(i);
            if (entry.source == source && entry.frameCount == frameCount && entry.variant == variant) {
                entry.isInUse = true;
                return entry.prepared;
            }
        }
        return null;
    }

    /** Adds a key, and returns a prepared texture for the caller to fill. */
    T claim(Texture source, int frameCount, @Nullable Object variant) {
        Entry<T> entry = unusedEntry();
        if (entry.isShared) {
            entry.prepared = factory.get();
            entry.isShared = false;
        }
        entry.source = source;
        entry.frameCount = frameCount;
        entry.variant = variant;
        entry.isInUse = true;
        return entry.prepared;
    }

    /** Adds the entries that another cache has in use, without copying their texels. */
    void shareWith(TextureCache<T> other) {
        for (Entry<T> original : other.entries) {
            if (original.isInUse) {
                Entry<T> entry = new Entry<>(original.prepared);
                entry.source = original.source;
                entry.frameCount = original.frameCount;
                entry.variant = original.variant;
                entry.isShared = true;
                original.isShared = true;
                entries.add(entry);
            }
        }
    }

    private Entry<T> unusedEntry() {
        for (int i = 0; i < entries.size(); i++) {
            if (!entries.get(i).isInUse) {
                return entries.get(i);
            }
        }
        Entry<T> entry = new Entry<>(factory.get());
        entries.add(entry);
        return entry;
    }
}
