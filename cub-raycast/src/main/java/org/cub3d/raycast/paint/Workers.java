package org.cub3d.raycast.paint;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the parts of one job at once, round after round: part 0 on the calling thread, and each other part on a thread
 * of its own. An executor would allocate for every task. A thread that waits spins for a moment, then parks.
 */
final class Workers implements AutoCloseable {
    /** Some tens of microseconds: about what parking and waking would cost. */
    private static final int SPINS = 2000;

    private final IntConsumer job;
    private final Thread[] threads;
    private final AtomicInteger round = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile @Nullable Thread caller;
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    Workers(int parts, IntConsumer job) {
        this.job = job;
        this.threads = new Thread[parts - 1];
        for (int i = 0; i < threads.length; i++) {
            int part = i + 1;
            threads[i] = new Thread(() -> serve(part), "cub3d-render-" + part);
            threads[i].setDaemon(true);
            threads[i].start();
        }
    }

    /** Returns when every part has ended, and throws what any of them threw. */
    void runAll() {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        if (threads.length == 0) {
            job.accept(0);
            return;
        }
        caller = Thread.currentThread();
        failure = null;
        unfinished.set(threads.length);
        round.incrementAndGet();
        wakeAll();
        runPart(0);
        for (int waited = 0; unfinished.get() > 0; waited++) {
            pause(waited);
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private void serve(int part) {
        for (int served = 0; awaitRoundAfter(served); served++) {
            runPart(part);
            if (unfinished.decrementAndGet() == 0) {
                LockSupport.unpark(caller);
            }
        }
    }

    /** False when there will be no more. */
    private boolean awaitRoundAfter(int served) {
        for (int waited = 0; round.get() == served && !closed; waited = Math.min(SPINS, waited + 1)) {
            // An interrupt would keep the thread from parking, and only close() is to end it.
            Thread.interrupted();
            pause(waited);
        }
        return round.get() != served;
    }

    private void runPart(int part) {
        try {
            job.accept(part);
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    private static void pause(int waited) {
        if (waited < SPINS) {
            Thread.onSpinWait();
        } else {
            LockSupport.park();
        }
    }

    private void wakeAll() {
        for (Thread thread : threads) {
            LockSupport.unpark(thread);
        }
    }

    @Override
    public void close() {
        closed = true;
        wakeAll();
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt(); // They end all the same, a moment later.
        }
    }
}
