package org.cub3d.raycast.world;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Writes a double as its 8 bytes, and a whole number as a varint of its distance from the least allowed value. */
final class ArchiveWriter implements Archive {
    static final int BITS_PER_BYTE = 7;

    /** Set in each byte of a varint but the last. */
    static final int MORE = 0x80;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Override
    public long whole(long value, long min, long max) {
        long rest = value - min;
        for (; rest >= MORE; rest >>>= BITS_PER_BYTE) {
            bytes.write((int) rest | MORE);
        }
        bytes.write((int) rest);
        return value;
    }

    @Override
    public double real(double value, double min, double max) {
        bytes.writeBytes(ByteBuffer.allocate(Double.BYTES).putDouble(value).array());
        return value;
    }

    byte[] toByteArray() {
        return bytes.toByteArray();
    }
}
