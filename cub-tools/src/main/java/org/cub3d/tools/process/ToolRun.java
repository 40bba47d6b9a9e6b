package org.cub3d.tools.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.tools.output.SafeText;

/**
 * A finished run of a tool such as make, with everything that it printed.
 *
 * @param output standard output and standard error together, without colour codes. It is not safe to print
 */
public record ToolRun(Ending ending, String output) {
    /** How a run ended. */
    public enum Ending {
        SUCCEEDED,
        FAILED,
        HUNG,
        FLOODED
    }

    public static final int MAX_OUTPUT_MEGABYTES = 16;

    private static final int MAX_OUTPUT = MAX_OUTPUT_MEGABYTES << 20;
    private static final long POLL_MILLIS = 20;
    private static final long OUTPUT_WAIT_SECONDS = 3;
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e[\\[(][ -?]*+[@-~]");

    public static ToolRun of(List<String> command, Path folder, Duration limit)
            throws IOException, InterruptedException {
        return of(command, folder, limit, environment -> {});
    }

    /** Runs a command, and kills all that it started when it ends, reaches the limit or prints too much. */
    public static ToolRun of(
            List<String> command, Path folder, Duration limit, Consumer<Map<String, String>> setVariables)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(ProcessTracker.NEW_SESSION_PREFIX.stream(), command.stream())
                                .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("PWD", folder.toString()); // A Makefile's $(PWD) would otherwise be ours.
        setVariables.accept(builder.environment());
        try (ProcessTracker tracker = new ProcessTracker()) {
            Process process = tracker.start(builder);
            process.getOutputStream().close();
            FutureTask<byte[]> reading =
                    new FutureTask<>(() -> process.getInputStream().readNBytes(MAX_OUTPUT));
            Thread reader = new Thread(reading, "cub3d-tool-output");
            reader.setDaemon(true);
            reader.start();
            Ending ending = awaitEnd(process, reading, limit);
            tracker.killRun(process);
            ExitHook.requireNotExiting();
            return new ToolRun(
                    ending,
                    COLOUR_CODE.matcher(new String(bytesOf(reading), UTF_8)).replaceAll(""));
        }
    }

    private static Ending awaitEnd(Process process, Future<byte[]> reading, Duration limit)
            throws InterruptedException {
        long start = System.nanoTime();
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            if (reading.isDone() && bytesOf(reading).length == MAX_OUTPUT) {
                return Ending.FLOODED;
            }
            if (System.nanoTime() - start > limit.toNanos()) {
                return Ending.HUNG;
            }
        }
        return process.exitValue() == 0 ? Ending.SUCCEEDED : Ending.FAILED;
    }

    private static byte[] bytesOf(Future<byte[]> reading) throws InterruptedException {
        try {
            return reading.get(OUTPUT_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            return new byte[0];
        }
    }

    public boolean succeeded() {
        return ending == Ending.SUCCEEDED;
    }

    /** Returns the last few lines that are not blank, made safe to print. */
    public List<String> lastLines(int count) {
        Deque<String> last = new ArrayDeque<>();
        output.lines().filter(line -> !line.isBlank()).forEach(line -> {
            last.addLast(line);
            if (last.size() > count) {
                last.removeFirst();
            }
        });
        return last.stream().map(SafeText::line).toList();
    }
}
