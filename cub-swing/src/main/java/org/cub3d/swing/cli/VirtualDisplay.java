package org.cub3d.swing.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.cub3d.format.tester.ExitHook;
import org.cub3d.format.tester.ProgramCommand;

/**
 * An X server of our own, Xvfb, on which a tested program can open windows unseen. It ends when it is closed, or when
 * the JVM exits.
 */
final class VirtualDisplay implements AutoCloseable {
    private static final long START_SECONDS = 20;
    private static final long STOP_SECONDS = 3;

    private final Process server;
    private final ExitHook exitHook;
    private String name = "";

    private VirtualDisplay(Process server) {
        this.server = server;
        this.exitHook = new ExitHook(this::stop);
    }

    /** Starts a server. The result is empty if Xvfb is not installed, or does not start. */
    static Optional<VirtualDisplay> start(int width, int height) throws InterruptedException {
        // Without -noreset, the server restarts whenever its last client leaves, and the next cannot connect.
        // With -displayfd, it chooses a free display, and prints its number once it is ready.
        ProcessBuilder builder = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        width + "x" + height + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        VirtualDisplay display;
        try {
            display = new VirtualDisplay(builder.start());
        } catch (IOException e) {
            return Optional.empty();
        }
        try {
            display.awaitName();
            return display.name.isEmpty() ? Optional.empty() : Optional.of(display);
        } finally {
            if (display.name.isEmpty()) {
                display.close();
            }
        }
    }

    static boolean isInstalled() {
        return ProgramCommand.isOnPath("Xvfb");
    }

    private void awaitName() throws InterruptedException {
        try {
            name = CompletableFuture.supplyAsync(
                            () -> server.inputReader(UTF_8).lines().findFirst())
                    .get(START_SECONDS, TimeUnit.SECONDS)
                    .filter(number -> number.matches("\\d+"))
                    .map(number -> ":" + number)
                    .orElse("");
        } catch (ExecutionException | TimeoutException e) {
            name = "";
        }
    }

    /** Returns the value for the {@code DISPLAY} variable, such as {@code :1}. */
    String name() {
        return name;
    }

    /** Asks the server to stop before killing it, so that it removes its socket. */
    private void stop() {
        server.destroy();
        server.onExit()
                .completeOnTimeout(server, STOP_SECONDS, TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
    }

    @Override
    public void close() {
        stop();
        exitHook.remove();
    }
}
