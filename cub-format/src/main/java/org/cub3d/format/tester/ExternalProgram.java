package org.cub3d.format.tester;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** A {@link Program} that runs as a new process for each case. Closing it kills any that are still running. */
public final class ExternalProgram implements Program, AutoCloseable {
    /** How long to wait for the rest of the output after the process has ended. */
    private static final long OUTPUT_WAIT_MILLIS = 500;

    private final ProgramCommand command;
    private final Path workingDirectory;
    private final MemoryChecker memoryChecker;
    private final ProcessTracker processes;

    /** The command is the executable, and then any arguments that come before those of a case. */
    public ExternalProgram(List<String> command, Path workingDirectory) {
        this.command = ProgramCommand.resolve(command);
        this.workingDirectory = workingDirectory;
        this.memoryChecker = MemoryChecker.fromCommand(command);
        this.processes = new ProcessTracker();
    }

    @Override
    public String shellCommand() {
        return "cd " + ShellQuoting.quote(workingDirectory.toString()) + " && " + ShellQuoting.join(command.words());
    }

    @Override
    public RunResult run(List<String> arguments, Duration timeLimit) throws IOException, InterruptedException {
        return start(arguments).finish(timeLimit);
    }

    /** Starts the program, and returns without waiting for it. */
    Run start(List<String> arguments) throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        try {
            return new Run(processes.start(processBuilder(arguments)), startNanos);
        } catch (IOException e) {
            throw new IOException("cannot run " + command.executable() + ": " + reasonOf(e), e);
        }
    }

    /** Decides the command line, working directory and environment of a run. */
    private ProcessBuilder processBuilder(List<String> arguments) {
        List<String> words = new ArrayList<>();
        // A program that cannot be started gets no prefix, so that the JDK reports why it cannot.
        if (command.canBeStarted()) {
            words.addAll(ProcessTracker.NEW_SESSION_PREFIX);
        }
        words.addAll(command.words());
        words.addAll(arguments);
        return new ProcessBuilder(words).directory(workingDirectory.toFile());
    }

    /** Returns the system's reason for a failure to start, without the error number that the JDK puts before it. */
    private static String reasonOf(IOException failure) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        return String.valueOf(cause.getMessage())
                .replaceFirst("^error=\\d+, |^Exec failed, error: \\d+ ", "")
                .strip();
    }

    @Override
    public void close() {
        processes.close();
    }

    /** A run that has started. Two threads read its output, so that it never blocks on a full pipe. */
    final class Run {
        private final Process process;
        private final long startNanos;
        private final List<OutputScanner> scanners = new ArrayList<>();
        private final List<Thread> readers = new ArrayList<>();

        private Run(Process process, long startNanos) {
            this.process = process;
            this.startNanos = startNanos;
            startReading(process.getErrorStream());
            startReading(process.getInputStream());
        }

        private void startReading(InputStream stream) {
            OutputScanner scanner = new OutputScanner();
            Thread reader = new Thread(() -> scanner.scan(stream), "cub3d-test-output");
            reader.setDaemon(true);
            reader.start();
            scanners.add(scanner);
            readers.add(reader);
        }

        /** Waits until the program exits or the time is up, and then kills whatever is left of the run. */
        RunResult finish(Duration timeLimit) throws IOException, InterruptedException {
            ExitStatus status;
            try {
                process.getOutputStream().close(); // The program's standard input is empty.
                boolean exited = process.waitFor(timeLimit.toNanos(), TimeUnit.NANOSECONDS);
                status = exited ? ExitStatus.of(process.exitValue()) : ExitStatus.TIMED_OUT;
            } finally {
                processes.killRun(process);
            }
            Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
            for (Thread reader : readers) {
                reader.join(OUTPUT_WAIT_MILLIS);
            }
            return RunResult.of(status, scanners, memoryChecker, elapsed);
        }
    }
}
