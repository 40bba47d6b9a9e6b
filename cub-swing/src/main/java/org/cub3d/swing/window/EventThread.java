package org.cub3d.swing.window;

import java.awt.EventQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * Runs code on Swing's event dispatch thread from another thread. Input and every change to the world happen on that
 * one thread, so they need no locks.
 */
final class EventThread {
    private EventThread() {}

    /** Runs a task on the event dispatch thread, waits for it, and returns its result or throws its exception. */
    static <T> T call(Callable<T> task) throws InterruptedException {
        FutureTask<T> future = new FutureTask<>(task);
        EventQueue.invokeLater(future);
        return resultOf(future);
    }

    /** Waits for a future. If it failed with an unchecked exception, that exception is thrown without a wrapper. */
    static <T> T resultOf(Future<T> future) throws InterruptedException {
        try {
            return future.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            if (e.getCause() instanceof RuntimeException exception) {
                throw exception;
            }
            throw new IllegalStateException(e.getCause());
        }
    }
}
