package org.cub3d.tools.process;

/** An action that runs if the JVM exits, as it does on Ctrl-C, before the hook is removed. */
public final class ExitHook {
    private final Thread thread;

    public ExitHook(Runnable action) {
        thread = new Thread(action);
        Runtime.getRuntime().addShutdownHook(thread);
    }

    public void remove() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException e) {
            // The JVM is shutting down already.
        }
    }
}
