package org.cub3d.swing.view;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs a frame on Swing's thread sixty times a second, or less often while it finds little to draw. A Swing timer
 * counts in whole milliseconds, and drifts.
 */
final class Metronome {
    interface Beat {
        /** Is told how many nanoseconds have passed, and tells whether it drew. If it throws, it is not run again. */
        boolean run(long elapsedNanos);
    }

    private static final long FRAME_NANOS = 16_666_667;
    /** Twice as often as an animation changes, and then, when not even that is drawn, half as often. */
    private static final long RESTING_NANOS = 3 * FRAME_NANOS;

    private static final long SLEEPING_NANOS = 6 * FRAME_NANOS;
    private static final int FRAMES_BEFORE_RESTING = 30;

    private final Beat beat;
    private volatile @Nullable Thread thread;
    private volatile boolean drew;
    /** Since the last input, or the last two frames in a row: an animation alone changes less often than that. */
    private final AtomicInteger quietFrames = new AtomicInteger();

    Metronome(Beat beat) {
        this.beat = beat;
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

    /** For when there is input. */
    void wake() {
        if (quietFrames.getAndSet(0) >= FRAMES_BEFORE_RESTING) {
            LockSupport.unpark(thread);
        }
    }

    private boolean isResting() {
        return quietFrames.get() >= FRAMES_BEFORE_RESTING;
    }

    private void keepTime() {
        Thread self = Thread.currentThread();
        Semaphore done = new Semaphore(0);
        long due = System.nanoTime();
        long elapsed = 0;
        int undrawn = 0;
        while (thread == self) {
            long step = elapsed;
            EventQueue.invokeLater(() -> runBeat(self, step, done));
            done.acquireUninterruptibly();
            if (drew && System.nanoTime() - due < FRAME_NANOS) {
                // Or X11 may hold the frame back. When there is no time to wait, the next frame sends it on.
                Toolkit.getDefaultToolkit().sync();
            }
            boolean rests = isResting();
            undrawn = drew ? 0 : Math.min(FRAMES_BEFORE_RESTING, undrawn + 1);
            long period = !rests ? FRAME_NANOS : undrawn < FRAMES_BEFORE_RESTING ? RESTING_NANOS : SLEEPING_NANOS;
            // The frame is told the planned time, not the measured one, so that motion is even.
            elapsed = Math.max(period, System.nanoTime() - due);
            due += elapsed;
            while (due - System.nanoTime() > 0 && (isResting() || !rests)) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            if (rests && !isResting()) {
                elapsed = FRAME_NANOS; // A key that has just gone down must not act for the whole rest.
                due = System.nanoTime();
            }
        }
    }

    private void runBeat(Thread clock, long elapsed, Semaphore done) {
        try {
            boolean drewBefore = drew;
            drew = thread == clock && beat.run(elapsed);
            quietFrames.set(drew && drewBefore ? 0 : Math.min(FRAMES_BEFORE_RESTING, quietFrames.get() + 1));
        } catch (RuntimeException | Error e) {
            stop();
            throw e;
        } finally {
            done.release();
        }
    }
}
