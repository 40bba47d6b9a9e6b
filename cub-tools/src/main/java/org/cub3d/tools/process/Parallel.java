package org.cub3d.tools.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Applies a task to each element of a list, on several threads. */
public final class Parallel {
    /** A function that may run the tested program. */
    public interface Task<T, R> {
        R apply(T input) throws IOException, InterruptedException;
    }

    private static final long STOP_SECONDS = 5;

    private Parallel() {}

    /** Starts the tasks in the order of the inputs, and returns their results in the same order. */
    public static <T, R> List<R> map(List<T> inputs, int threads, Task<T, R> task)
            throws IOException, InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<R>> futures = new ArrayList<>();
            for (T input : inputs) {
                futures.add(pool.submit(() -> task.apply(input)));
            }
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InterruptedException interruption) {
                throw interruption;
            }
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS); // The tasks kill their programs as they stop.
        }
    }
}
