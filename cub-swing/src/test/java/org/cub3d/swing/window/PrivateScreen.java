package org.cub3d.swing.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.swing.ColoredRoom;
import org.cub3d.swing.Jvm;
import org.cub3d.swing.Main;

/** An X server of a test's own, on which it can change the window manager or the keyboard, and play one game. */
final class PrivateScreen implements AutoCloseable {
    private static final Pattern LOGGED = Pattern.compile("(\\d+)x\\d+, pose ([\\d.]+),([\\d.]+),(\\d+)\n");

    /** What the game last logged. */
    record State(int width, double x, double y, int heading) {}

    private final Path folder;
    private final Deque<Process> started = new ArrayDeque<>();
    private String display = "";

    PrivateScreen(Path folder) throws IOException {
        this.folder = folder;
        Process server = start(new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        display = ":" + server.inputReader(UTF_8).readLine();
    }

    private Process start(ProcessBuilder builder) throws IOException {
        String program = builder.command().get(0);
        Desktop.requireInCi(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(bin -> Files.isExecutable(Path.of(bin).resolve(program))),
                program + " is not installed");
        builder.environment().put("DISPLAY", display);
        builder.environment().remove("_JAVA_AWT_WM_NONREPARENTING");
        started.push(builder.start());
        return started.peek();
    }

    void manageWith(String manager) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(manager).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("XDG_CONFIG_HOME", folder.toString()); // Not the developer's own start-up scripts.
        start(builder);
        Desktop.await(manager + " runs", () -> run("xprop -root").contains("_NET_SUPPORTING_WM_CHECK"));
    }

    String run(String command) throws Exception {
        Process process = start(new ProcessBuilder(command.split(" ")).redirectErrorStream(true));
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** Starts a game of 400x300 at (2.5, 2.5), facing north, in the middle of a room of three cells by three. */
    void play() throws Exception {
        ColoredRoom.write(folder, "11111\n10001\n10N01\n10001\n11111\n");
        start(Jvm.in(folder, Main.class.getName(), "room.cub", "--size", "400x300", "--verbose")
                .redirectOutput(folder.resolve("log").toFile()));
        await("it plays", state -> true);
    }

    void await(String what, Predicate<State> condition) throws Exception {
        Desktop.await(
                what,
                () -> LOGGED.matcher(Files.readString(folder.resolve("log")))
                        .results()
                        .reduce((earlier, later) -> later)
                        .map(line -> new State(
                                Integer.parseInt(line.group(1)),
                                Double.parseDouble(line.group(2)),
                                Double.parseDouble(line.group(3)),
                                Integer.parseInt(line.group(4))))
                        .filter(condition)
                        .isPresent());
    }

    @Override
    public void close() {
        for (Process process : started) {
            process.destroy();
            process.onExit().join();
        }
    }
}
