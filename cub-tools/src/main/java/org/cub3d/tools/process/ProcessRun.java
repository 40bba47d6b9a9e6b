package org.cub3d.tools.process;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.cub3d.tools.memory.Symbols;

/** A process that has started. Two threads read its output, so that it never blocks on a full pipe. */
public final class ProcessRun {
    private static final long POLL_MILLIS = 20;

    /** How long to wait for the rest of the output. It only runs out if a process that holds the pipe has escaped. */
    private static final long OUTPUT_WAIT_MILLIS = 3000;

    /** A list of leaks can take seconds to print. */
    private static final int FACTOR_FOR_MEMORY_REPORT = 3;

    private final Process process;
    private final ProcessTracker tracker;
    private final Symbols symbols;
    private final long startNanos = System.nanoTime();
    private final List<OutputScanner> scanners = new ArrayList<>();
    private final List<Thread> readers = new ArrayList<>();
    private final List<ProcessHandle> displayServers;
    private final Duration serverWaitAtStart;

    private ProcessTime time = ProcessTime.ZERO;

    /** {@code displayServers} are the X servers that the program may have to wait for. */
    ProcessRun(Process process, ProcessTracker tracker, Symbols symbols, List<ProcessHandle> displayServers) {
        this.displayServers = displayServers;
        this.serverWaitAtStart = serverWait();
        this.process = process;
        this.tracker = tracker;
        this.symbols = symbols;
        startReading(process.getErrorStream());
        startReading(process.getInputStream());
    }

    private void startReading(InputStream stream) {
        OutputScanner scanner = new OutputScanner(symbols);
        Thread reader = new Thread(() -> scanner.scan(stream), "cub3d-test-output");
        reader.setDaemon(true);
        reader.start();
        scanners.add(scanner);
        readers.add(reader);
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** Returns true if the process has exited, or does so within a time. */
    public boolean exitsWithin(Duration time) throws InterruptedException {
        return process.waitFor(time.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Kills whatever is left of the run, without waiting for the program to exit by itself. */
    public RunResult stop() throws IOException, InterruptedException {
        return finish(TimeLimit.of(isEnding() ? elapsed().plusSeconds(1) : Duration.ZERO));
    }

    /** Waits until the program exits or the time is up, and then kills whatever is left of the run. */
    RunResult finish(TimeLimit limit) throws IOException, InterruptedException {
        ExitStatus status;
        try {
            process.getOutputStream().close(); // The program's standard input is empty.
            boolean exited = waitFor(limit) || (isEnding() && waitFor(limit.times(FACTOR_FOR_MEMORY_REPORT)));
            status = exited ? ExitStatus.of(process.exitValue()) : ExitStatus.TIMED_OUT;
        } finally {
            tracker.killRun(process);
        }
        Duration elapsed = elapsed();
        for (Thread reader : readers) {
            reader.join(OUTPUT_WAIT_MILLIS);
        }
        return RunResult.of(status, scanners, elapsed);
    }

    private boolean isEnding() {
        return scanners.stream().anyMatch(OutputScanner::isEnding);
    }

    /** Returns true if the process exits within a limit, which counts from its start. */
    private boolean waitFor(TimeLimit limit) throws InterruptedException {
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            // While the X server waits for a processor, so does a program that is opening its window.
            ProcessTime server = new ProcessTime(Duration.ZERO, serverWait().minus(serverWaitAtStart));
            time = time.max(ProcessTime.of(process.pid())).max(server);
            if (elapsed().compareTo(limit.clock()) >= 0 || time.cpu().compareTo(limit.cpu()) >= 0) {
                return false;
            }
        }
        return true;
    }

    private Duration serverWait() {
        return displayServers.stream()
                .map(server -> ProcessTime.of(server.pid()).waiting())
                .reduce(Duration.ZERO, Duration::plus);
    }

    private Duration elapsed() {
        return Duration.ofNanos(
                Math.max(0, System.nanoTime() - startNanos - time.waiting().toNanos()));
    }
}
