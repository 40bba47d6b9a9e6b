package org.cub3d.raycast;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Converts pixels to RGB bytes. Each pixel is one store of four bytes, whose last byte the next pixel overwrites. That
 * is faster than three stores of a byte.
 */
final class RgbWriter {
    static final int BYTES_PER_PIXEL = 3;

    private static final VarHandle INT_IN_ARRAY =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INT_IN_BUFFER =
            MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private RgbWriter() {}

    /** The buffer must have room for the pixels, of which there must be at least one. */
    static void write(int[] pixels, int count, ByteBuffer out) {
        int start = out.position();
        int last = count - 1;
        if (out.hasArray()) {
            byte[] bytes = out.array();
            int offset = out.arrayOffset() + start;
            for (int i = 0; i < last; i++) {
                INT_IN_ARRAY.set(bytes, offset + BYTES_PER_PIXEL * i, pixels[i] << Byte.SIZE);
            }
        } else {
            for (int i = 0; i < last; i++) {
                INT_IN_BUFFER.set(out, start + BYTES_PER_PIXEL * i, pixels[i] << Byte.SIZE);
            }
        }
        out.position(start + BYTES_PER_PIXEL * last)
                .put((byte) (pixels[last] >> 16))
                .put((byte) (pixels[last] >> 8))
                .put((byte) pixels[last]);
    }
}
