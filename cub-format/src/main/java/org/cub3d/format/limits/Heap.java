package org.cub3d.format.limits;

/**
 * Turns running out of memory into an ordinary result, so that one huge file gets a diagnostic instead of ending the
 * program. Catching the error is safe here: it comes from allocating the large arrays of one file, and they become
 * garbage as soon as the work is abandoned.
 */
public final class Heap {
    /** A computation that may throw a checked exception. */
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }

    private Heap() {}

    /** Returns the result of {@code work}, or of {@code fallback} if {@code work} runs out of memory. */
    public static <T, E extends Exception> T runOrElse(Work<T, E> work, Work<T, E> fallback) throws E {
        try {
            return work.run();
        } catch (OutOfMemoryError e) {
            return fallback.run();
        }
    }
}
