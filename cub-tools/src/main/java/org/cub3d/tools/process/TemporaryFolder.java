package org.cub3d.tools.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A temporary folder that is deleted when it is closed, or on Ctrl-C, unless it is to be kept. */
public final class TemporaryFolder implements AutoCloseable {
    private static final long UNWIND_SECONDS = 3;

    private final Thread owner = Thread.currentThread();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Path path;
    private final ExitHook exitHook;
    private volatile boolean isKept;

    public TemporaryFolder(String prefix) throws IOException {
        path = Files.createTempDirectory(prefix).toRealPath();
        exitHook = new ExitHook(this::deleteOnExit);
    }

    public Path path() {
        return path;
    }

    public void keep() throws InterruptedException {
        ExitHook.requireNotExiting();
        isKept = true;
    }

    @Override
    public void close() {
        deleteUnlessKept();
        exitHook.remove();
        closed.complete(true);
    }

    /** The thread that uses the folder would go on writing to it, so that is stopped first. */
    private void deleteOnExit() {
        owner.interrupt();
        closed.completeOnTimeout(false, UNWIND_SECONDS, TimeUnit.SECONDS).join();
        deleteUnlessKept();
    }

    private synchronized void deleteUnlessKept() {
        if (!isKept) {
            delete(path);
        }
    }

    /** Deletes as much of a folder as it can. It follows no links. */
    public static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            // In reverse order, each file comes before the folder that holds it.
            files.sorted(Comparator.reverseOrder()).forEach(TemporaryFolder::deleteIfPossible);
        } catch (IOException | UncheckedIOException e) {
            // The tested program may have deleted or locked part of it. That is no reason to lose the report.
        }
    }

    private static void deleteIfPossible(Path file) {
        try {
            Files.delete(file);
        } catch (IOException e) {
            // The rest may still go.
        }
    }
}
