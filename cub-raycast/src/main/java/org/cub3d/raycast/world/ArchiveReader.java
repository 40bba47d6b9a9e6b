package org.cub3d.raycast.world;

import java.nio.ByteBuffer;

/** Reads what {@link ArchiveWriter} wrote, and trusts none of it. */
final class ArchiveReader implements Archive {
    private static final String OUT_OF_RANGE = "a number is out of range";
    private static final String TOO_SHORT = "it holds less than it should";

    private final ByteBuffer bytes;

    private final int version;

    ArchiveReader(byte[] bytes, int version) {
        this.bytes = ByteBuffer.wrap(bytes);
        this.version = version;
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public long whole(long ignored, long min, long max) {
        long distance = 0;
        int next = ArchiveWriter.MORE;
        for (int shift = 0; (next & ArchiveWriter.MORE) != 0; shift += ArchiveWriter.BITS_PER_BYTE) {
            Archive.require(shift < Long.SIZE - 1, OUT_OF_RANGE);
            Archive.require(bytes.hasRemaining(), TOO_SHORT);
            next = bytes.get();
            distance |= (long) (next & (ArchiveWriter.MORE - 1)) << shift;
        }
        Archive.require(distance <= max - min, OUT_OF_RANGE);
        return min + distance;
    }

    @Override
    public double real(double ignored, double min, double max) {
        Archive.require(bytes.remaining() >= Double.BYTES, TOO_SHORT);
        double value = bytes.getDouble();
        Archive.require(value >= min && value <= max, OUT_OF_RANGE);
        return value;
    }

    @Override
    public int count(int ignored, int minBytesPerItem) {
        int count = whole(0, 0, Integer.MAX_VALUE);
        Archive.require(count <= bytes.remaining() / minBytesPerItem, TOO_SHORT);
        return count;
    }

    boolean isAtEnd() {
        return !bytes.hasRemaining();
    }
}
