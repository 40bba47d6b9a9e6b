package org.cub3d.format.tester;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs someone's program, and leaves none of its processes behind, even if this JVM is interrupted. */
public final class Program implements AutoCloseable {
    /** In the environment of all that one run starts, so that even a process whose parent has gone can be found. */
    private static final String MARK = "CUB3D_TEST_RUN";

    /** A session of its own marks a run too, and keeps it from the terminal and from signalling this JVM. */
    private static final List<String> NEW_SESSION =
            new File("/proc/self/stat").exists() && isOnPath("setsid") ? List.of("setsid") : List.of();

    private static final String ERROR_EXIT_CODE = "--error-exitcode=";
    private static final long LAST_WORDS_MILLIS = 500;
    private static final int MOST_SWEEPS = 200;

    final List<String> command;

    private final OptionalInt memoryErrorCode;
    private final Map<Process, String> running = new HashMap<>();
    /** Looking into every process of the machine would take longer than a case does. */
    private final Set<Long> olderIds = processIds().collect(Collectors.toSet());

    private final Thread hook = new Thread(this::endAll);
    private boolean isClosed;

    public Program(List<String> typed) {
        this.command = IntStream.range(0, typed.size())
                .mapToObj(i -> located(typed.get(i), i == 0))
                .toList();
        this.memoryErrorCode = typed.stream()
                .filter(word -> word.matches(ERROR_EXIT_CODE + "[1-9]\\d{0,2}"))
                .mapToInt(word -> Integer.parseInt(word.substring(ERROR_EXIT_CODE.length())))
                .findFirst();
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** It runs in another folder, so a word that names a file here is given in full. */
    private static String located(String word, boolean isProgram) {
        File file = new File(word);
        return !(isProgram && isOnPath(word)) && (file.isFile() || (file.isDirectory() && word.matches("\\.|.*/.*")))
                ? file.getAbsolutePath().replace("/./", "/")
                : word;
    }

    private static boolean isOnPath(String name) {
        return !name.contains("/")
                && Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, name))
                        .anyMatch(file -> file.isFile() && file.canExecute());
    }

    Outcome run(List<String> arguments, Path folder, Duration limit) throws IOException, InterruptedException {
        long started = System.nanoTime();
        String mark = UUID.randomUUID().toString();
        Process process = start(arguments, folder, mark);
        List<Transcript> said =
                List.of(new Transcript(process.getErrorStream()), new Transcript(process.getInputStream()));
        List<Thread> readers = said.stream()
                .map(transcript -> new Thread(transcript, "cub3d-test-output"))
                .toList();
        int exitCode;
        try {
            for (Thread reader : readers) {
                reader.setDaemon(true);
                reader.start();
            }
            process.getOutputStream().close();
            exitCode = process.waitFor(limit.toNanos(), TimeUnit.NANOSECONDS)
                    ? exitCodeOf(process)
                    : Outcome.STILL_RUNNING;
        } finally {
            end(process, mark);
        }
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        for (Thread reader : readers) {
            reader.join(LAST_WORDS_MILLIS);
        }
        boolean saidError = said.stream().anyMatch(Transcript::saidError);
        List<String> output =
                said.stream().flatMap(transcript -> transcript.lines().stream()).toList();
        String complaint = said.stream()
                .flatMap(transcript -> transcript.complaint().stream())
                .findFirst()
                .or(() -> output.stream()
                        .filter(line -> !line.startsWith("Error"))
                        .findFirst())
                .orElse("");
        return new Outcome(
                Outcome.answerOf(exitCode, saidError, memoryErrorCode), exitCode, saidError, complaint, output, time);
    }

    /** Only on Windows can {@code exit(-1)} be seen as it is. */
    private static int exitCodeOf(Process process) {
        return process.exitValue() == Outcome.STILL_RUNNING ? 255 : process.exitValue();
    }

    private synchronized Process start(List<String> arguments, Path folder, String mark)
            throws IOException, InterruptedException {
        if (isClosed) {
            throw new InterruptedException();
        }
        // What cannot be run is started directly, to be told why.
        File program = new File(command.get(0));
        boolean canRun = isOnPath(command.get(0)) || (program.isFile() && program.canExecute());
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.of(canRun ? NEW_SESSION : List.<String>of(), command, arguments)
                                .flatMap(List::stream)
                                .toList())
                .directory(folder.toFile());
        builder.environment().put(MARK, mark);
        try {
            Process process = builder.start();
            running.put(process, mark);
            return process;
        } catch (IOException e) {
            String reason = String.valueOf(
                            Objects.requireNonNullElse(e.getCause(), e).getMessage())
                    .replaceFirst("^error=\\d+, |^Exec failed, error: \\d+ ", "");
            throw new IOException("cannot run " + command.get(0) + ": " + reason.strip(), e);
        }
    }

    private void end(Process process, String mark) {
        List<ProcessHandle> found = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        // A process may fork as it is killed, so look until none is left.
        for (int sweep = 0; !found.isEmpty() && sweep < MOST_SWEEPS; sweep++) {
            found.forEach(ProcessHandle::destroyForcibly);
            found = processIds()
                    .filter(id -> !olderIds.contains(id))
                    .flatMap(id -> ProcessHandle.of(id).stream())
                    .filter(other -> isOfRun(other, process, mark))
                    .toList();
        }
        synchronized (this) {
            running.remove(process);
        }
    }

    /** None, unless this is Linux. */
    private static Stream<Long> processIds() {
        return Stream.ofNullable(new File("/proc").list())
                .flatMap(Stream::of)
                .filter(name -> Character.isDigit(name.charAt(0)))
                .map(Long::valueOf);
    }

    private static boolean isOfRun(ProcessHandle other, Process first, String mark) {
        // After its name come its state, parent, group and session. A zombie is dead already.
        String status = aboutProcess(other, "stat");
        boolean isInSession = !NEW_SESSION.isEmpty()
                && status.substring(status.lastIndexOf(')') + 1).matches("(?s) [^Z] \\d+ \\d+ " + first.pid() + " .*");
        return isInSession || aboutProcess(other, "environ").contains(MARK + "=" + mark);
    }

    private static String aboutProcess(ProcessHandle process, String file) {
        try (InputStream in = new FileInputStream("/proc/" + process.pid() + "/" + file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            return ""; // It is gone, or another user's; or this is not Linux.
        }
    }

    private synchronized void endAll() {
        isClosed = true;
        Map.copyOf(running).forEach(this::end);
    }

    @Override
    public void close() {
        endAll();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The JVM is already ending.
        }
    }
}
