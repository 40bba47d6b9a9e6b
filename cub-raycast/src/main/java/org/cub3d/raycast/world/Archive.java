package org.cub3d.raycast.world;

/**
 * One way to move the state of a world: to a file, from a file, or into a copy. Each part of the state lists its fields
 * once, in a method named {@code transfer} that has lines such as {@code x = archive.real(from.x, 0, width)}. An
 * archive that writes stores the value and returns it. One that reads ignores it, and returns the stored value after
 * checking its range. {@link #COPY} only returns it. So the three cannot drift apart.
 *
 * <p>The order of those lines is the file format. To add a field, raise {@link #LATEST_VERSION}, and transfer the field
 * only if {@link #version} is at least that.
 */
interface Archive {
    int LATEST_VERSION = 2;

    Archive COPY = new Archive() {};

    /** Thrown for a file that is damaged. It is unchecked, so that a copy need not pretend that it can fail. */
    final class DamageException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        DamageException(String problem) {
            super("the saved world is damaged: " + problem);
        }
    }

    default int version() {
        return LATEST_VERSION;
    }

    /** Both limits are inclusive, here and in the other methods. */
    default long whole(long value, long min, long max) {
        return value;
    }

    default int whole(int value, int min, int max) {
        return (int) whole((long) value, min, max);
    }

    default double real(double value, double min, double max) {
        return value;
    }

    default boolean flag(boolean value) {
        return whole(value ? 1 : 0, 0, 1) == 1;
    }

    /** Transfers an ASCII character. */
    default char symbol(char value) {
        return (char) whole(value, 0, Kinds.COUNT - 1);
    }

    /** Transfers the length of a list. It is refused if what is left of the file could not hold that many items. */
    default int count(int value, int minBytesPerItem) {
        return whole(value, 0, Integer.MAX_VALUE);
    }

    /** Refuses a file whose values contradict each other. */
    static void require(boolean condition, String problem) {
        if (!condition) {
            throw new DamageException(problem);
        }
    }
}
