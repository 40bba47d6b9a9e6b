package org.cub3d.tools.tester;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cub3d.tools.process.FakeRuns;
import org.cub3d.tools.process.Program;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.process.TimeLimit;

/** Runs the parser of planted.c in its batch mode, in which one process checks case after case until it crashes. */
final class BatchProgram implements Program, AutoCloseable {
    private static final String EXIT_LINE = "exit ";

    private final ProcessBuilder builder;
    private Process process;

    BatchProgram(Path executable, String bug, Path workingDirectory) throws IOException {
        this.builder = new ProcessBuilder(executable.toString(), bug, "--batch").directory(workingDirectory.toFile());
        this.process = builder.start();
    }

    @Override
    public synchronized RunResult run(List<String> arguments, TimeLimit timeLimit)
            throws IOException, InterruptedException {
        BufferedWriter requests = process.outputWriter(UTF_8);
        requests.write(arguments.size() + "\n" + (arguments.isEmpty() ? "" : arguments.get(0)) + "\n");
        requests.flush();

        BufferedReader replies = process.errorReader(UTF_8);
        StringBuilder output = new StringBuilder();
        for (String line = replies.readLine(); line != null; line = replies.readLine()) {
            if (line.startsWith(EXIT_LINE)) {
                return FakeRuns.exits(Integer.parseInt(line.substring(EXIT_LINE.length())), output.toString());
            }
            output.append(line).append('\n');
        }
        // The output ended without an answer, so the parser has crashed. The next case needs a new process.
        int exitCode = process.waitFor();
        process = builder.start();
        return FakeRuns.exits(exitCode, output.toString());
    }

    @Override
    public String shellCommand() {
        return "planted";
    }

    @Override
    public synchronized void close() {
        process.destroy();
    }
}
