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
 * The images that were decoded last, since the maps of one folder mostly share theirs. They are found by their files'
 * whole content, so none is ever stale, and they are dropped if memory is short.
 */
final class RecentImages {
    private static final long MOST_BYTES = 32 << 20;

    private record Key(ImageFormat format, ByteBuffer file) {}

    private static SoftReference<Map<Key, Pixels>> recent = new SoftReference<>(null);
    private static long bytes;

    private RecentImages() {}

    static Pixels decode(ImageFormat format, byte[] file) throws IOException {
        if (file.length > MOST_BYTES / 4) {
            return format.decode(file);
        }
        Key key = new Key(format, ByteBuffer.wrap(file));
        Pixels pixels = find(key);
        if (pixels == null) {
            pixels = format.decode(file);
            keep(key, pixels, file.length + 4L * pixels.argb.length);
        }
        return pixels;
    }

    private static synchronized @Nullable Pixels find(Key key) {
        Map<Key, Pixels> all = recent.get();
        return all == null ? null : all.get(key);
    }

    private static synchronized void keep(Key key, Pixels pixels, long size) {
        Map<Key, Pixels> all = recent.get();
        if (size > MOST_BYTES) {
            return;
        }
        if (all == null || bytes + size > MOST_BYTES) {
            all = new HashMap<>();
            recent = new SoftReference<>(all);
            bytes = 0;
        }
        all.put(key, pixels);
        bytes += size;
    }
}
