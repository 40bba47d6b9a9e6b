package org.cub3d.raycast.world;

import java.io.IOException;

/**
 * One direction of saving a world. Each part of the state lists its fields once, in a method named {@code transfer}
 * that has lines such as {@code x = archive.real(x, 0, width)}. An archive that writes stores the value and returns it
 * unchanged. One that reads ignores it, and returns the stored value after checking its range. So the two directions
 * cannot drift apart.
 *
 * <p>The order of those lines is the file format. Any change to it needs a new version in {@link SaveFile}.
 */
interface Archive {
    /** Both limits are inclusive, here and in the other methods. */
    long whole(long value, long min, long max) throws IOException;

    double real(double value, double min, double max) throws IOException;

    default int whole(int value, int min, int max) throws IOException {
        return (int) whole((long) value, min, max);
    }

    default boolean flag(boolean value) throws IOException {
        return whole(value ? 1 : 0, 0, 1) == 1;
    }

    /** Transfers an ASCII character. */
    default char symbol(char value) throws IOException {
        return (char) whole(value, 0, Kinds.COUNT - 1);
    }

    /** Transfers the length of a list. It is refused if what is left of the file could not hold that many items. */
    int count(int value, int minBytesPerItem) throws IOException;

    /** Refuses a file whose values contradict each other. */
    static void require(boolean condition, String problem) throws IOException {
        if (!condition) {
            throw new IOException("the saved world is damaged: " + problem);
        }
    }
}
