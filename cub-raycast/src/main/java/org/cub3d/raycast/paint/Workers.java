package org.cub3d.raycast.paint;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A fixed pool of threads that runs the parts of one job in parallel, again and again. Each run is a <em>round</em>.
 * Part 0 runs on the calling thread, and every other part has a thread of its own.
 *
 * <p>It stands in for an executor, which would allocate for every task. A thread that has to wait spins briefly, and
 * then parks.
 */
final class Workers implements AutoCloseable {
    /** This many spins take some tens of microseconds, which is about the cost of parking a thread and waking it. */
    private static final int SPINS_BEFORE_PARKING = 2000;

    private final IntConsumer job;
    private final Thread[] threads;
    private final AtomicInteger roundsStarted = new AtomicInteger();
    private final AtomicInteger busyThreads = new AtomicInteger();
    private volatile @Nullable Thread caller;
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    /** Starts the threads. In each round, the job is called once with each number from 0 to {@code parts - 1}. */
    Workers(int parts, IntConsumer job) {
        this.job = job;
        this.threads = new Thread[parts - 1];
        for (int i = 0; i < threads.length; i++) {
            int part = i + 1;
            threads[i] = new Thread(() -> workUntilClosed(part), "cub3d-render-" + part);
            threads[i].setDaemon(true);
            threads[i].start();
        }
    }

    /** Runs one round, and waits for every part to finish. If any part throws, this throws one of those exceptions. */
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
        busyThreads.set(threads.length);
        roundsStarted.incrementAndGet();
        wakeAll();
        runPart(0);
        for (int spins = 0; busyThreads.get() > 0; spins++) {
            spinOrPark(spins);
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private void workUntilClosed(int part) {
        for (int roundsDone = 0; awaitNextRound(roundsDone); roundsDone++) {
            runPart(part);
            if (busyThreads.decrementAndGet() == 0) {
                LockSupport.unpark(caller);
            }
        }
    }

    /** Waits, and returns true when another round starts, or false when the pool is closed. */
    private boolean awaitNextRound(int roundsDone) {
        int spins = 0;
        while (roundsStarted.get() == roundsDone && !closed) {
            // Clear any interrupt. It would stop the thread from parking, and only close() should end the thread.
            Thread.interrupted();
            spinOrPark(spins);
            spins = Math.min(SPINS_BEFORE_PARKING, spins + 1);
        }
        return roundsStarted.get() != roundsDone;
    }

    private void runPart(int part) {
        try {
            job.accept(part);
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    private static void spinOrPark(int spinsSoFar) {
        if (spinsSoFar < SPINS_BEFORE_PARKING) {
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
            Thread.currentThread().interrupt(); // The threads still end, a moment later.
        }
    }
}
