package org.cub3d.tools.process;

import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Starts processes, and makes sure that neither they nor their children are left behind, even after Ctrl-C.
 *
 * <p>A "run" is one process that was started here, with all the processes that it starts in turn. The JDK can list a
 * process's descendants, but it misses a child whose parent has exited. On Linux such a child is found in {@code /proc}
 * in one of two ways: it is in the run's session, or it has inherited the run's id in its environment.
 */
final class ProcessTracker implements AutoCloseable {
    /**
     * The words to put before a command so that it runs in a session of its own, or none if that is not possible here.
     * A new session also keeps the program from using our terminal, and from signalling our process group.
     */
    static final List<String> NEW_SESSION_PREFIX =
            new File("/proc/self/stat").exists() && ProgramCommand.isOnPath("setsid") ? List.of("setsid") : List.of();

    private static final String RUN_ID_VARIABLE = "CUB3D_TEST_RUN";
    private static final int MAX_KILL_ROUNDS = 200;

    /** The id of each run that has not been killed yet, by its first process. */
    private final Map<Process, String> runIds = new HashMap<>();

    /** These cannot belong to a run. Skipping them matters, because reading them all takes longer than a case does. */
    private final Set<Long> preexistingPids = allPids().collect(Collectors.toSet());

    private final ExitHook exitHook = new ExitHook(this::killAllRuns);
    private boolean isClosed;

    /**
     * Starts a run.
     *
     * @throws InterruptedException if this tracker has been closed, or the JVM is shutting down
     */
    synchronized Process start(ProcessBuilder builder) throws IOException, InterruptedException {
        ExitHook.requireNotExiting();
        if (isClosed) {
            throw new InterruptedException();
        }
        String runId = UUID.randomUUID().toString();
        builder.environment().put(RUN_ID_VARIABLE, runId);
        Process process = builder.start();
        runIds.put(process, runId);
        return process;
    }

    /** Kills a process that {@link #start} returned, and every other process of its run. */
    void killRun(Process first) {
        String runId;
        synchronized (this) {
            runId = runIds.get(first);
        }
        if (runId == null) {
            return; // Closing this tracker has killed the run already.
        }
        List<ProcessHandle> alive =
                Stream.concat(Stream.of(first.toHandle()), first.descendants()).toList();
        // A process may fork just before it is killed, so search again until nothing is found.
        for (int round = 0; !alive.isEmpty() && round < MAX_KILL_ROUNDS; round++) {
            alive.forEach(ProcessHandle::destroyForcibly);
            alive = findProcessesOfRun(first, runId);
        }
        synchronized (this) {
            runIds.remove(first);
        }
    }

    private List<ProcessHandle> findProcessesOfRun(Process first, String runId) {
        return allPids()
                .filter(pid -> !preexistingPids.contains(pid))
                .flatMap(pid -> ProcessHandle.of(pid).stream())
                .filter(process -> isAliveInSession(process, first.pid()) || hasRunId(process, runId))
                .toList();
    }

    /** Returns the id of every process on Linux, and nothing on a system that has no {@code /proc}. */
    private static Stream<Long> allPids() {
        return ProcFiles.list("").stream()
                .filter(name -> Character.isDigit(name.charAt(0)))
                .map(Long::valueOf);
    }

    /** A session's id is the process id of its first process. */
    private static boolean isAliveInSession(ProcessHandle process, long sessionId) {
        if (NEW_SESSION_PREFIX.isEmpty()) {
            return false;
        }
        // The file reads "pid (name) state parent group session ...". State Z is a zombie, which is dead already.
        String stat = ProcFiles.read(process.pid() + "/stat");
        String afterName = stat.substring(stat.lastIndexOf(')') + 1);
        return afterName.matches("(?s) [^Z] \\d+ \\d+ " + sessionId + " .*");
    }

    private static boolean hasRunId(ProcessHandle process, String runId) {
        return ProcFiles.read(process.pid() + "/environ").contains(RUN_ID_VARIABLE + "=" + runId);
    }

    private synchronized void killAllRuns() {
        isClosed = true;
        List.copyOf(runIds.keySet()).forEach(this::killRun);
    }

    @Override
    public void close() {
        killAllRuns();
        exitHook.remove();
    }
}
