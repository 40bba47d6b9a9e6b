package org.cub3d.format.image;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** A pixmap's colour table. A key is a few bytes of the file, and is passed as its offset there. */
abstract class Palette {
    /** No colour has this value, since invisible ones are all 0. */
    private static final int UNDEFINED = 1;

    final byte[] file;
    final int keyLength;
    private final int[] colors;

    private Palette(byte[] file, int keyLength, int slots) {
        this.file = file;
        this.keyLength = keyLength;
        this.colors = new int[slots];
        Arrays.fill(colors, UNDEFINED);
    }

    static Palette of(byte[] file, int keyLength, int colorCount) {
        return keyLength <= 2 ? new Direct(file, keyLength) : new Hashed(file, keyLength, colorCount);
    }

    /** The slot that holds this key, or that would. */
    abstract int slot(int key);

    /** Takes a slot for a key. */
    int claim(int key) {
        return slot(key);
    }

    /** Returns whether the key had another colour. */
    final boolean define(int key, int argb) {
        int slot = claim(key);
        boolean again = colors[slot] != UNDEFINED && colors[slot] != argb;
        colors[slot] = argb;
        return again;
    }

    /** Turns consecutive keys into colours, and returns how many it did before meeting an undefined one. */
    final int translate(int firstKey, int[] pixels, int offset, int count) {
        for (int i = 0; i < count; i++) {
            int argb = colors[slot(firstKey + i * keyLength)];
            if (argb == UNDEFINED) {
                return i;
            }
            pixels[offset + i] = argb;
        }
        return count;
    }

    /** A key of one or two bytes is its own slot. */
    private static final class Direct extends Palette {
        Direct(byte[] file, int keyLength) {
            super(file, keyLength, 1 << (8 * keyLength));
        }

        @Override
        int slot(int key) {
            return keyLength == 1 ? file[key] & 0xFF : (file[key] & 0xFF) | (file[key + 1] & 0xFF) << 8;
        }
    }

    /** Open addressing, at most half full. */
    private static final class Hashed extends Palette {
        /** Each slot's key as a number, or 0 for an empty slot. */
        private final long[] codes;
        /** The offset of each slot's key. */
        private final int[] keys;
        /** Random, so that no file can be made to collide. */
        private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

        Hashed(byte[] file, int keyLength, int colorCount) {
            super(file, keyLength, slotsFor(colorCount));
            this.codes = new long[slotsFor(colorCount)];
            this.keys = new int[codes.length];
        }

        private static int slotsFor(int colorCount) {
            return Integer.highestOneBit(4 * colorCount - 1);
        }

        @Override
        int claim(int key) {
            int slot = slot(key);
            codes[slot] = codeOf(key);
            keys[slot] = key;
            return slot;
        }

        @Override
        int slot(int key) {
            long code = codeOf(key);
            int slot = (int) ((code * multiplier) >>> Long.numberOfLeadingZeros(codes.length - 1L));
            while (codes[slot] != 0 && !(codes[slot] == code && (keyLength < Long.BYTES || isSame(key, keys[slot])))) {
                slot = (slot + 1) & (codes.length - 1);
            }
            return slot;
        }

        /** Never 0. A key of under eight bytes is spelled out in full; a longer one is hashed. */
        private long codeOf(int key) {
            long radix = keyLength < Long.BYTES ? 256 : multiplier;
            long code = 0;
            for (int i = 0; i < keyLength; i++) {
                code = code * radix + (file[key + i] & 0xFF);
            }
            return code | Long.MIN_VALUE;
        }

        private boolean isSame(int key, int other) {
            return Arrays.equals(file, key, key + keyLength, file, other, other + keyLength);
        }
    }
}
