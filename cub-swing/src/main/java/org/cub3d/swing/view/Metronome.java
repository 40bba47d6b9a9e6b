package org.cub3d.swing.view;

import java.awt.EventQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a task on Swing's thread sixty times a second. A Swing timer counts in whole milliseconds, and drifts. */
final class Metronome {
    private static final long FRAME_NANOS = 16_666_667;

    private final LongConsumer task;
    private volatile @Nullable Thread thread;

    /** The task is told how many nanoseconds have passed. If it throws, it is not run again. */
    Metronome(LongConsumer task) {
        this.task = task;
    }

    void start() {
        if (thread == null) {
            Thread started = new Thread(this::keepTime, "cub3d-clock");
            thread = started;
            started.setDaemon(true);
            started.start();
        }
    }

    void stop() {
        thread = null;
    }

    private void keepTime() {
        Thread self = Thread.currentThread();
        Semaphore done = new Semaphore(0);
        long due = System.nanoTime();
        long elapsed = 0;
        while (thread == self) {
            long step = elapsed;
            EventQueue.invokeLater(() -> beat(self, step, done));
            done.acquireUninterruptibly();
            // The task is told the planned time, not the measured one, so that motion is even.
            elapsed = Math.max(FRAME_NANOS, System.nanoTime() - due);
            due += elapsed;
            LockSupport.parkNanos(due - System.nanoTime());
        }
    }

    private void beat(Thread clock, long elapsed, Semaphore done) {
        try {
            if (thread == clock) {
                task.accept(elapsed);
            }
        } catch (RuntimeException | Error e) {
            stop();
            throw e;
        } finally {
            done.release();
        }
    }
}
