package org.cub3d.tools.process;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * An action that runs if the JVM exits, as it does on Ctrl-C, before the hook is removed. The newest runs first, so a
 * program is killed before its display is stopped and its folder is deleted.
 */
public final class ExitHook {
    private static final Deque<ExitHook> PENDING = new ConcurrentLinkedDeque<>();
    private static volatile boolean isExiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ExitHook::runAll));
    }

    private final Runnable action;

    public ExitHook(Runnable action) {
        this.action = action;
        PENDING.push(this);
    }

    private static void runAll() {
        isExiting = true;
        for (ExitHook hook = PENDING.poll(); hook != null; hook = PENDING.poll()) {
            hook.action.run();
        }
    }

    public static boolean isExiting() {
        return isExiting;
    }

    /** Throws if the JVM is exiting. Programs are being killed then, so what they seemed to do means nothing. */
    public static void requireNotExiting() throws InterruptedException {
        if (isExiting) {
            throw new InterruptedException();
        }
    }

    public void remove() {
        PENDING.remove(this);
    }
}
