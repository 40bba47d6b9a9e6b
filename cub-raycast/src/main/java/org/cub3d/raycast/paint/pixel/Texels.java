package org.cub3d.raycast.paint.pixel;

/** One frame of a texture that is stored row by row, within a larger array. */
public final class Texels {
    /** It has room to read a whole vector at any texel. */
    public int[] array = new int[0];

    public int first;
    public int width;
    public int height;
    public boolean hasAlpha;

    /**
     * Returns how many bits of a 32-bit fraction must go, for its product with a side of a texture to fit in 32 bits.
     */
    public static int spareBits(int side) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(side);
    }

    /** Scales an unsigned 32-bit fraction to a whole number from 0 to {@code side - 1}. */
    public static int at(int fraction, int side, int spareBits) {
        return ((fraction >>> spareBits) * side) >>> (Integer.SIZE - spareBits);
    }

    /** Looks up a texel for each of some columns. */
    public void fetch(int[] indices, int[] buffer, int from, int to) {
        int[] texels = array;
        int start = first;
        for (int column = from; column < to; column++) {
            buffer[column] = texels[start + indices[column]];
        }
    }
}
