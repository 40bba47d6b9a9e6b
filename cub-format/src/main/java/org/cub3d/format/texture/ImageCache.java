package org.cub3d.format.texture;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.image.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * A cache of recently decoded images, which helps because the maps in one folder mostly share their textures. The key
 * is a file's whole content, so an entry is never stale. The cache is emptied when it is full or memory is short.
 */
final class ImageCache {
    private static final long MAX_BYTES = 32 << 20;

    /** A larger file would take up most of the cache, and be slow to hash. */
    private static final long MAX_FILE_BYTES = MAX_BYTES / 4;

    private record Key(ImageFormat format, ByteBuffer file) {}

    private static SoftReference<Map<Key, Pixels>> cache = new SoftReference<>(null);
    private static long cachedBytes;

    private ImageCache() {}

    static Pixels decode(ImageFormat format, byte[] file) throws IOException {
        if (file.length > MAX_FILE_BYTES) {
            return format.decode(file);
        }
        Key key = new Key(format, ByteBuffer.wrap(file));
        Pixels pixels = get(key);
        if (pixels == null) {
            pixels = format.decode(file);
            put(key, pixels, file.length + (long) Integer.BYTES * pixels.argb.length);
        }
        return pixels;
    }

    private static synchronized @Nullable Pixels get(Key key) {
        Map<Key, Pixels> entries = cache.get();
        return entries == null ? null : entries.get(key);
    }

    private static synchronized void put(Key key, Pixels pixels, long bytes) {
        if (bytes > MAX_BYTES) {
            return;
        }
        Map<Key, Pixels> entries = cache.get();
        if (entries == null || cachedBytes + bytes > MAX_BYTES) {
            entries = new HashMap<>();
            cache = new SoftReference<>(entries);
            cachedBytes = 0;
        }
        entries.put(key, pixels);
        cachedBytes += bytes;
    }
}
