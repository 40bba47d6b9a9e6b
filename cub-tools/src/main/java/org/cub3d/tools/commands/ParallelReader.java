package org.cub3d.tools.commands;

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

/**
 * Reads maps on several threads, and delivers the results in their original order. With two cores free, this checks a
 * folder of some 2,000 maps and their textures in half to three quarters of the time that one thread takes.
 */
final class ParallelReader {
    /** The heap that the largest allowed level can need. With less for each thread, one file could starve another. */
    private static final long HEAP_BYTES_PER_THREAD = 900L << 20;

    private static final int MAX_THREADS = 4;

    /** Limits how far reading runs ahead of the consumer, and so how many results are in memory at once. */
    private static final int MAX_PENDING_PER_THREAD = 4;

    private ParallelReader() {}

    /** Runs each read, and passes its result to the consumer on the calling thread. */
    static void readInOrder(List<Supplier<Result>> reads, Consumer<Result> consumer) {
        int threads = threadCount();
        if (threads < 2 || reads.size() < 2) {
            reads.forEach(read -> consumer.accept(read.get()));
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<CompletableFuture<Result>> pending = new ArrayDeque<>();
            Iterator<Supplier<Result>> notStarted = reads.iterator();
            while (notStarted.hasNext() || !pending.isEmpty()) {
                while (notStarted.hasNext() && pending.size() < MAX_PENDING_PER_THREAD * threads) {
                    pending.add(CompletableFuture.supplyAsync(notStarted.next(), pool));
                }
                consumer.accept(pending.remove().join());
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static int threadCount() {
        Runtime runtime = Runtime.getRuntime();
        long threadsThatFitInHeap = runtime.maxMemory() / HEAP_BYTES_PER_THREAD;
        return (int) Math.min(Math.min(MAX_THREADS, runtime.availableProcessors()), threadsThatFitInHeap);
    }
}
