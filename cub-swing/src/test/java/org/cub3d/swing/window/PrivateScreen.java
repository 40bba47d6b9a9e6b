package org.cub3d.swing.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.swing.ColoredRoom;
import org.cub3d.swing.Jvm;
import org.cub3d.swing.Main;
import org.cub3d.swing.cli.VirtualDisplay;

/** A separate X server for one test, which can choose its window manager and keyboard layout and play a game on it. */
public final class PrivateScreen implements AutoCloseable {
    private static final Pattern STATISTICS_LINE = Pattern.compile("(\\d+)x\\d+, pose ([\\d.]+),([\\d.]+),(\\d+)\n");
    private static final Pattern ACTIVE_WINDOW = Pattern.compile("window id # 0x[1-9a-f]");

    /** The width of the view and the player's pose, from the game's latest log line. */
    record State(int width, double x, double y, int heading) {}

    private final Path folder;
    private final Deque<Process> started = new ArrayDeque<>();
    private final VirtualDisplay display;

    public PrivateScreen(Path folder) throws InterruptedException {
        this.folder = folder;
        Optional<VirtualDisplay> server = VirtualDisplay.start(1280, 800);
        Desktop.require(server.isPresent(), "Xvfb is not installed");
        display = server.orElseThrow();
    }

    /** Starts a process on this screen. It is stopped when the screen is closed. */
    public Process start(ProcessBuilder builder) throws IOException {
        String program = builder.command().get(0);
        Desktop.require(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(bin -> Files.isExecutable(Path.of(bin).resolve(program))),
                program + " is not installed");
        builder.environment().put("DISPLAY", display.name());
        builder.environment().remove("_JAVA_AWT_WM_NONREPARENTING");
        started.push(builder.start());
        return started.peek();
    }

    public void startWindowManager(String manager) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(manager).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("XDG_CONFIG_HOME", folder.toString()); // Ignores the developer's configuration.
        start(builder);
        Desktop.await(manager + " runs", () -> run("xprop -root").contains("_NET_SUPPORTING_WM_CHECK"));
    }

    /** Runs a command on this screen, and returns its output. Arguments are separated by single spaces. */
    public String run(String command) throws Exception {
        Process process = start(new ProcessBuilder(command.split(" ")).redirectErrorStream(true));
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** Starts the game in a 400x300 window. The player is at (2.5, 2.5), facing north, in a room of 3x3 cells. */
    void play() throws Exception {
        play(1);
    }

    /** Does the same on a desktop that scales its windows by a whole number. */
    void play(int scale) throws Exception {
        ColoredRoom.write(folder, "11111\n10001\n10N01\n10001\n11111\n");
        start(Jvm.in(
                        folder,
                        "-Dsun.java2d.uiScale=" + scale,
                        Main.class.getName(),
                        "room.cub",
                        "--size",
                        "400x300",
                        "--verbose")
                .redirectOutput(folder.resolve("log").toFile()));
        await("the game logs its first statistics", state -> true);
    }

    /** Waits until the window manager says that a window is active. Not all of them do; dwm may not. */
    void awaitActiveWindow() throws Exception {
        Desktop.await(
                "a window is active",
                () -> ACTIVE_WINDOW
                        .matcher(run("xprop -root _NET_ACTIVE_WINDOW"))
                        .find());
    }

    void await(String what, Predicate<State> condition) throws Exception {
        Desktop.await(
                what,
                () -> STATISTICS_LINE
                        .matcher(Files.readString(folder.resolve("log")))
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
        // Signal them all before waiting for any. bspwm can miss the signal, and then ends only when its server does.
        started.forEach(Process::destroy);
        display.close();
        started.forEach(process -> process.onExit().join());
    }
}
