package org.cub3d.format.image;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The colour table of an XPM or XPM42 image, which maps pixel keys to colours. A key is a fixed number of bytes in the
 * file. It is passed as its offset in the file, so that looking up a pixel allocates nothing.
 */
abstract class Palette {
    /** Marks an empty slot. No colour has this value, because every colour with an alpha of 0 is stored as 0. */
    private static final int UNDEFINED = 1;

    private static final int MAX_DIRECT_KEY_LENGTH = 2;

    final byte[] file;
    final int keyLength;
    private final int[] colors;

    private Palette(byte[] file, int keyLength, int slotCount) {
        this.file = file;
        this.keyLength = keyLength;
        this.colors = new int[slotCount];
        Arrays.fill(colors, UNDEFINED);
    }

    static Palette of(byte[] file, int keyLength, int colorCount) {
        return keyLength <= MAX_DIRECT_KEY_LENGTH
                ? new Direct(file, keyLength)
                : new Hashed(file, keyLength, colorCount);
    }

    /** Returns the slot that holds a key, or the empty slot where that key would go. */
    abstract int findSlot(int keyOffset);

    /** Adds a key if it is new, and returns its slot. */
    abstract int addKey(int keyOffset);

    /** Sets the colour of a key, and returns true if the key already had a different colour. */
    final boolean define(int keyOffset, int argb) {
        int slot = addKey(keyOffset);
        boolean isRedefined = colors[slot] != UNDEFINED && colors[slot] != argb;
        colors[slot] = argb;
        return isRedefined;
    }

    /**
     * Looks up {@code count} consecutive keys, and stores their colours in {@code pixels}. Returns the number of pixels
     * stored, which is less than {@code count} if a key is not in the table.
     */
    final int lookUpRow(int firstKeyOffset, int[] pixels, int firstPixel, int count) {
        for (int i = 0; i < count; i++) {
            int argb = colors[findSlot(firstKeyOffset + i * keyLength)];
            if (argb == UNDEFINED) {
                return i;
            }
            pixels[firstPixel + i] = argb;
        }
        return count;
    }

    /** A plain array for keys of one or two bytes, in which the key is the index. */
    private static final class Direct extends Palette {
        Direct(byte[] file, int keyLength) {
            super(file, keyLength, 1 << (Byte.SIZE * keyLength));
        }

        @Override
        int findSlot(int keyOffset) {
            int firstByte = file[keyOffset] & 0xFF;
            return keyLength == 1 ? firstByte : firstByte | (file[keyOffset + 1] & 0xFF) << Byte.SIZE;
        }

        @Override
        int addKey(int keyOffset) {
            return findSlot(keyOffset);
        }
    }

    /** A hash table for longer keys. It uses open addressing with linear probing, and is at most half full. */
    private static final class Hashed extends Palette {
        private static final long EMPTY = 0;

        /** The {@linkplain #codeOf code} of the key in each slot, or {@link #EMPTY}. */
        private final long[] codes;

        /** The offset in the file of the key in each slot. */
        private final int[] keyOffsets;

        /** A random odd number, so that nobody can craft a file whose keys all collide. */
        private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

        Hashed(byte[] file, int keyLength, int colorCount) {
            super(file, keyLength, slotCountFor(colorCount));
            this.codes = new long[slotCountFor(colorCount)];
            this.keyOffsets = new int[codes.length];
        }

        /** Returns the smallest power of two that is at least twice the number of colours. */
        private static int slotCountFor(int colorCount) {
            return Integer.highestOneBit(4 * colorCount - 1);
        }

        @Override
        int addKey(int keyOffset) {
            int slot = findSlot(keyOffset);
            codes[slot] = codeOf(keyOffset);
            keyOffsets[slot] = keyOffset;
            return slot;
        }

        @Override
        int findSlot(int keyOffset) {
            long code = codeOf(keyOffset);
            int mask = codes.length - 1;
            // Multiplicative hashing: the top bits of the product choose the first slot to try.
            int slot = (int) ((code * multiplier) >>> Long.numberOfLeadingZeros(mask));
            while (codes[slot] != EMPTY && !holdsKey(slot, code, keyOffset)) {
                slot = (slot + 1) & mask;
            }
            return slot;
        }

        /** Returns a key's bytes packed into a long, or their hash if they do not fit. The top bit is always set. */
        private long codeOf(int keyOffset) {
            long radix = keyFitsInCode() ? 256 : multiplier;
            long code = 0;
            for (int i = 0; i < keyLength; i++) {
                code = code * radix + (file[keyOffset + i] & 0xFF);
            }
            return code | Long.MIN_VALUE;
        }

        private boolean holdsKey(int slot, long code, int keyOffset) {
            return codes[slot] == code && (keyFitsInCode() || areKeysEqual(keyOffset, keyOffsets[slot]));
        }

        private boolean keyFitsInCode() {
            return keyLength < Long.BYTES;
        }

        private boolean areKeysEqual(int first, int second) {
            return Arrays.equals(file, first, first + keyLength, file, second, second + keyLength);
        }
    }
}
