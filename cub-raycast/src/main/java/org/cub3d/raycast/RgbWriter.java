package org.cub3d.raycast;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Converts pixels to RGB bytes. Two pixels are one store of eight bytes, whose last two bytes the next store
 * overwrites. That is several times as fast as a store for each byte.
 */
final class RgbWriter {
    static final int BYTES_PER_PIXEL = 3;

    private static final VarHandle LONG_IN_ARRAY =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle LONG_IN_BUFFER =
            MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private RgbWriter() {}

    /** The buffer must have room for the pixels, of which there must be at least one. */
    static void write(int[] pixels, int count, ByteBuffer out) {
        int start = out.position();
        int pairedCount = (count - 1) & ~1; // At least one pixel is left over, so that no store goes past the end.
        if (out.hasArray()) {
            byte[] bytes = out.array();
            int offset = out.arrayOffset() + start;
            for (int i = 0; i < pairedCount; i += 2) {
                LONG_IN_ARRAY.set(bytes, offset + BYTES_PER_PIXEL * i, pack(pixels[i], pixels[i + 1]));
            }
        } else {
            for (int i = 0; i < pairedCount; i += 2) {
                LONG_IN_BUFFER.set(out, start + BYTES_PER_PIXEL * i, pack(pixels[i], pixels[i + 1]));
            }
        }
        out.position(start + BYTES_PER_PIXEL * pairedCount);
        for (int i = pairedCount; i < count; i++) {
            out.put((byte) (pixels[i] >> 16)).put((byte) (pixels[i] >> 8)).put((byte) pixels[i]);
        }
    }

    private static long pack(int first, int second) {
        return (long) first << 40 | (second & 0xFFFFFFL) << 16;
    }
}
