package org.cub3d.swing.view;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs the game loop's frames on the event dispatch thread, at the rate that {@link FramePacing} chooses. It keeps time
 * on a thread of its own, because {@link javax.swing.Timer} counts in whole milliseconds and drifts.
 *
 * <p>Call its methods on the event dispatch thread.
 */
final class FrameTimer {
    /** The work of one frame. If it throws an exception, the timer stops. */
    interface FrameTask {
        /** Advances the game by the given time, and returns true if it drew a new image. */
        boolean run(long elapsedNanos);
    }

    private final FrameTask task;

    /** The thread that keeps time, or null when stopped. A thread ends once this field no longer refers to it. */
    private volatile @Nullable Thread clockThread;

    /** Written only on the event dispatch thread, and read by the clock thread. */
    private volatile FramePacing pacing = FramePacing.AT_START;

    FrameTimer(FrameTask task) {
        this.task = task;
    }

    void start() {
        if (clockThread == null) {
            Thread thread = new Thread(this::runClock, "cub3d-clock");
            clockThread = thread;
            thread.setDaemon(true);
            thread.start();
        }
    }

    void stop() {
        clockThread = null;
    }

    /** Returns to the full frame rate at once. Call this when there is input. */
    void wake() {
        FramePacing before = pacing;
        pacing = before.afterInput();
        if (before.isIdle()) {
            LockSupport.unpark(clockThread);
        }
    }

    private void runClock() {
        long frameStart = System.nanoTime();
        long elapsedNanos = 0;
        while (clockThread == Thread.currentThread()) {
            runFrameAndWait(elapsedNanos);
            FramePacing current = pacing;
            if (current.wasLastFrameDrawn() && System.nanoTime() - frameStart < FramePacing.NANOS_AT_60_HZ) {
                // X11 may hold the image in a buffer. If there is no time to flush it, the next frame pushes it out.
                Toolkit.getDefaultToolkit().sync();
            }
            // Unless it is late, the next frame is given the planned delay and not a measured one, so motion is even.
            elapsedNanos = Math.max(current.nextDelayNanos(), System.nanoTime() - frameStart);
            frameStart += elapsedNanos;
            boolean wasWoken = sleepUntil(frameStart, current.isIdle());
            if (wasWoken) {
                // The key has only just gone down, so it must not act as if it had been held for the whole delay.
                elapsedNanos = FramePacing.NANOS_AT_60_HZ;
                frameStart = System.nanoTime();
            }
        }
    }

    /** Sleeps until the deadline. If the loop is idle, input ends the sleep early, and then this returns true. */
    private boolean sleepUntil(long deadline, boolean wasIdle) {
        while (true) {
            if (wasIdle && !pacing.isIdle()) {
                return true;
            }
            long remaining = deadline - System.nanoTime();
            if (remaining <= 0) {
                return false;
            }
            LockSupport.parkNanos(remaining);
        }
    }

    /** This avoids {@code invokeAndWait}, which would hide an exception from the event dispatch thread's handler. */
    private void runFrameAndWait(long elapsedNanos) {
        Thread caller = Thread.currentThread();
        CompletableFuture<Boolean> finished = new CompletableFuture<>();
        EventQueue.invokeLater(() -> {
            try {
                boolean wasDrawn = clockThread == caller && task.run(elapsedNanos);
                recordFrame(wasDrawn);
            } catch (RuntimeException | Error e) {
                stop();
                throw e;
            } finally {
                finished.complete(true);
            }
        });
        finished.join();
    }

    private void recordFrame(boolean wasDrawn) {
        FramePacing before = pacing;
        pacing = before.afterFrame(wasDrawn);
    }
}
