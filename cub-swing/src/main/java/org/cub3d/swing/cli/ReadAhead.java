package org.cub3d.swing.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.cub3d.format.Result;

/** Reads maps on several threads, and hands them on in order. */
final class ReadAhead {
    /** What the largest level may take. With less heap for each thread, one file could starve another. */
    private static final long HEAP_FOR_EACH = 900L << 20;

    private static final int MOST_THREADS = 4;
    private static final int WAITING_FOR_EACH = 4;

    private ReadAhead() {}

    static void forEach(List<Supplier<Result>> readings, Consumer<Result> action) {
        Runtime runtime = Runtime.getRuntime();
        int threads = (int)
                Math.min(Math.min(MOST_THREADS, runtime.availableProcessors()), runtime.maxMemory() / HEAP_FOR_EACH);
        if (threads < 2 || readings.size() < 2) {
            readings.forEach(reading -> action.accept(reading.get()));
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<CompletableFuture<Result>> waiting = new ArrayDeque<>();
            Iterator<Supplier<Result>> rest = readings.iterator();
            while (rest.hasNext() || !waiting.isEmpty()) {
                while (rest.hasNext() && waiting.size() < WAITING_FOR_EACH * threads) {
                    waiting.add(CompletableFuture.supplyAsync(rest.next(), pool));
                }
                action.accept(waiting.remove().join());
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
