package org.cub3d.tools.x11;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.tools.process.ExitHook;

/**
 * An X server of our own, Xvfb, on which a tested program can open windows unseen. It ends when it is closed, or when
 * the JVM exits.
 */
public final class VirtualDisplay implements AutoCloseable {
    private static final long START_SECONDS = 20;
    private static final long STOP_SECONDS = 3;

    /** Desktops take the lowest display numbers, and xvfb-run those from 99. */
    private static final int FIRST_NUMBER = 200;

    /** Another process can take a free number before our server does. */
    private static final int MAX_TRIES = 8;

    private static final List<String> DRIVER_FOLDERS = List.of(
            "/usr/lib/x86_64-linux-gnu/dri", "/usr/lib/aarch64-linux-gnu/dri", "/usr/lib64/dri", "/usr/lib/dri");

    private final Process server;
    private final ExitHook exitHook;
    private String name = "";

    private VirtualDisplay(Process server) {
        this.server = server;
        this.exitHook = new ExitHook(this::stop);
    }

    /** Starts a server. The result is empty if Xvfb is not installed, or does not start. */
    public static Optional<VirtualDisplay> start(int width, int height) throws InterruptedException {
        PrimitiveIterator.OfInt numbers = IntStream.iterate(FIRST_NUMBER, number -> number + 1)
                .filter(VirtualDisplay::isUnused)
                .iterator();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(START_SECONDS);
        Optional<VirtualDisplay> display = Optional.empty();
        for (int tries = 0; display.isEmpty() && tries < MAX_TRIES && System.nanoTime() < deadline; tries++) {
            display = start(numbers.nextInt(), width, height);
        }
        return display;
    }

    /**
     * Left to choose, Xvfb looks only for a server's abstract socket, and deletes the socket file of one that has none.
     */
    private static boolean isUnused(int number) {
        return Stream.of("/tmp/.X11-unix/X" + number, "/tmp/.X" + number + "-lock")
                .noneMatch(name -> Files.exists(Path.of(name), LinkOption.NOFOLLOW_LINKS));
    }

    private static Optional<VirtualDisplay> start(int number, int width, int height) throws InterruptedException {
        // Without -noreset, the server restarts whenever its last client leaves, and the next cannot connect.
        // With -displayfd, it prints its number once it is ready.
        ProcessBuilder builder = new ProcessBuilder(
                        "Xvfb",
                        ":" + number,
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        width + "x" + height + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // An Xvfb from conda-forge has no OpenGL driver of its own, and MLX42 needs one.
        DRIVER_FOLDERS.stream()
                .filter(folder -> Files.exists(Path.of(folder, "swrast_dri.so")))
                .findFirst()
                .ifPresent(folder -> builder.environment().putIfAbsent("LIBGL_DRIVERS_PATH", folder));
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
    public String name() {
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
