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

    void define(int key, int argb) {
        colors[slot(key)] = argb;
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
        /** The offset of each slot's key, or 0: no key starts a file. */
        private final int[] keys;
        /** Random, so that no file can be made to collide. */
        private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

        Hashed(byte[] file, int keyLength, int colorCount) {
            super(file, keyLength, slotsFor(colorCount));
            this.keys = new int[slotsFor(colorCount)];
        }

        private static int slotsFor(int colorCount) {
            return Integer.highestOneBit(colorCount) * 4;
        }

        @Override
        void define(int key, int argb) {
            keys[slot(key)] = key;
            super.define(key, argb);
        }

        @Override
        int slot(int key) {
            long hash = 0;
            for (int i = 0; i < keyLength; i++) {
                hash = (hash + file[key + i]) * multiplier;
            }
            int mask = keys.length - 1;
            int slot = (int) (hash >>> 32) & mask;
            while (keys[slot] != 0
                    && !Arrays.equals(file, key, key + keyLength, file, keys[slot], keys[slot] + keyLength)) {
                slot = (slot + 1) & mask;
            }
            return slot;
        }
    }
}
