package org.cub3d.swing.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.fixtures.Desktop;
import org.cub3d.fixtures.Jvm;
import org.cub3d.fixtures.PrivateScreen;
import org.cub3d.swing.Main;

/** A screen on which our game is played. */
final class GameScreen extends PrivateScreen {
    private static final Pattern STATISTICS_LINE = Pattern.compile("(\\d+)x\\d+, pose ([\\d.]+),([\\d.]+),(\\d+)\n");
    private static final Pattern ACTIVE_WINDOW = Pattern.compile("window id # 0x[1-9a-f]");

    /** The width of the view and the player's pose, from the game's latest log line. */
    record State(int width, double x, double y, int heading) {}

    private final Path folder;

    GameScreen(Path folder) throws InterruptedException {
        super(folder);
        this.folder = folder;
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
}
