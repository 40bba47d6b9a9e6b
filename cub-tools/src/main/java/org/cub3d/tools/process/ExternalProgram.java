package org.cub3d.tools.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cub3d.tools.memory.Symbols;
import org.cub3d.tools.output.ShellQuoting;
import org.jspecify.annotations.Nullable;

/** A {@link Program} that runs as a new process for each case. Closing it kills any that are still running. */
public final class ExternalProgram implements Program, AutoCloseable {
    private final ProgramCommand command;
    private final Path workingDirectory;
    private final @Nullable String display;
    private final ProcessTracker processes;
    private final Symbols symbols = new Symbols();

    /** Any Xvfb that this JVM has started. */
    private final List<ProcessHandle> displayServers = ProcessHandle.current()
            .children()
            .filter(child -> child.info().command().orElse("").endsWith("/Xvfb"))
            .toList();

    /**
     * Creates a program.
     *
     * @param command the executable, and then any arguments that come before those of a case
     * @param display the X display for its windows, or null to leave the environment as it is
     */
    public ExternalProgram(List<String> command, Path workingDirectory, @Nullable String display) {
        this.command = ProgramCommand.resolve(command);
        this.workingDirectory = workingDirectory;
        this.display = display;
        this.processes = new ProcessTracker();
    }

    @Override
    public String shellCommand() {
        String inside = workingDirectory + "/";
        List<String> words = command.words().stream()
                .map(word -> word.startsWith(inside) ? "./" + word.substring(inside.length()) : word)
                .toList();
        return "cd " + ShellQuoting.quote(workingDirectory.toString()) + " && " + ShellQuoting.join(words);
    }

    @Override
    public RunResult run(List<String> arguments, TimeLimit timeLimit) throws IOException, InterruptedException {
        return start(arguments).finish(timeLimit);
    }

    /** Starts the program, and returns without waiting for it. */
    public ProcessRun start(List<String> arguments) throws IOException, InterruptedException {
        try {
            Process process = processes.start(processBuilder(arguments));
            return new ProcessRun(process, processes, symbols, displayServers);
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
        words.addAll(Valgrind.withOptions(command.words()));
        words.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(words).directory(workingDirectory.toFile());
        Map<String, String> environment = builder.environment();
        environment.put("PWD", workingDirectory.toAbsolutePath().toString());
        environment.remove("DEBUGINFOD_URLS"); // Valgrind would download the symbols of every library.
        Sanitizers.setOptions(environment);
        if (display != null) {
            environment.put("DISPLAY", display);
            // GLFW, which MLX42 uses, would otherwise open its window on the user's Wayland desktop.
            environment.remove("WAYLAND_DISPLAY");
            environment.put("XDG_SESSION_TYPE", "x11");
        }
        return builder;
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
}
