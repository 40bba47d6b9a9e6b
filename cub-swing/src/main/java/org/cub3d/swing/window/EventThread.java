package org.cub3d.swing.window;

import java.awt.EventQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Input, the world and drawing all stay on AWT's thread, so none of them needs a lock. */
final class EventThread {
    private EventThread() {}

    /** Runs a task there, waits for it, and throws what it threw. */
    static <T> T call(Callable<T> task) throws InterruptedException {
        FutureTask<T> future = new FutureTask<>(task);
        EventQueue.invokeLater(future);
        return resultOf(future);
    }

    static <T> T resultOf(Future<T> future) throws InterruptedException {
        try {
            return future.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        }
    }
}
