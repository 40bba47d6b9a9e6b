package org.cub3d.swing.window;

import java.nio.file.Path;
import org.cub3d.fixtures.Desktop;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the whole program with several window managers, keyboard layouts and kinds of pointer. Each test has an X
 * server to itself, so it can run at the same time as other tests.
 */
@Execution(ExecutionMode.CONCURRENT)
@EnabledOnOs(OS.LINUX)
@Tag("heavy")
class DesktopsTest {
    /** The X11 key codes of the physical keys that are W and D on a QWERTY keyboard. */
    private static final int X11_KEY_W = 25;

    private static final int X11_KEY_D = 40;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"dwm, 1", "bspwm, 1", "dwm, 2"})
    void underATilingWindowManagerTheViewFillsItsTileAndTheKeysWork(String manager, int scale) throws Exception {
        try (GameScreen screen = new GameScreen(folder)) {
            screen.startWindowManager(manager);
            screen.play(scale);

            screen.await("the view is as wide as its tile", state -> state.width() > 1200 / scale);
            screen.run("xdotool keydown w");
            screen.await("the player reaches the north wall", state -> state.y() == 1.2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gr", "ara", "am", "us -variant dvorak"})
    void theSamePhysicalKeysWalkInEveryLayout(String layout) throws Exception {
        try (GameScreen screen = new GameScreen(folder)) {
            screen.startWindowManager("openbox");
            screen.run("xdotool key shift"); // The first synthetic key press resets the layout.
            screen.run("setxkbmap " + layout);
            screen.play();

            screen.run("xdotool keydown " + X11_KEY_W + " keydown " + X11_KEY_D);
            screen.await("the player reaches the north-east corner", state -> state.x() == 3.8 && state.y() == 1.2);
        }
    }

    @Test
    void anAbsolutePointerTurnsThePlayerOnlyAsFarAsItMoves() throws Exception {
        try (GameScreen screen = new GameScreen(folder)) {
            screen.startWindowManager("openbox");
            screen.play();
            screen.awaitActiveWindow();

            // Like a tablet, xdotool puts the pointer at an absolute position, wherever the game has warped it to.
            screen.run("xdotool mousemove 820 400 click 1");
            screen.run("xdotool mousemove 821 400");
            Desktop.await(
                    "the pointer is warped",
                    () -> !screen.run("xdotool getmouselocation").startsWith("x:821 "));
            // There is no waiting for later warps, because Java may merge a warp's event with the next move's.
            for (int x = 822; x <= 830; x++) {
                screen.run("xdotool mousemove " + x + " 400");
            }
            screen.run("xdotool keydown w");
            screen.await(
                    "the player has turned a degree or two",
                    state -> state.y() == 1.2 && state.heading() > 0 && state.heading() < 3);
        }
    }
}
