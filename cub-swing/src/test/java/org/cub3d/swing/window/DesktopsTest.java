package org.cub3d.swing.window;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole program under other window managers, keyboards and pointers. */
@EnabledOnOs(OS.LINUX)
class DesktopsTest {
    /** X11's numbers for the keys that QWERTY calls W and D. */
    private static final int PLACE_OF_W = 25;

    private static final int PLACE_OF_D = 40;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"dwm", "bspwm"})
    void thePictureFillsItsTileAndTheKeysWork(String manager) throws Exception {
        try (PrivateScreen screen = new PrivateScreen(folder)) {
            screen.manageWith(manager);
            screen.play();

            screen.await("it is as wide as its tile", state -> state.width() > 1200);
            screen.run("xdotool keydown w");
            screen.await("it has walked", state -> state.y() == 1.2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gr", "ara", "am", "us -variant dvorak"})
    void wasdIsWhereTheHandExpectsIt(String layout) throws Exception {
        try (PrivateScreen screen = new PrivateScreen(folder)) {
            screen.manageWith("openbox");
            screen.run("xdotool key shift"); // The first made-up key press resets the layout.
            screen.run("setxkbmap " + layout);
            screen.play();

            screen.run("xdotool keydown " + PLACE_OF_W + " keydown " + PLACE_OF_D);
            screen.await("it is in the north-east corner", state -> state.x() == 3.8 && state.y() == 1.2);
        }
    }

    @Test
    void anAbsolutePointerTurnsByItsOwnSteps() throws Exception {
        try (PrivateScreen screen = new PrivateScreen(folder)) {
            screen.manageWith("openbox");
            screen.play();

            screen.run("xdotool mousemove 820 400 sleep 0.2 click 1");
            for (int x = 821; x <= 830; x++) {
                screen.run("xdotool sleep 0.1 mousemove " + x + " 400");
            }
            screen.run("xdotool keydown w");
            screen.await(
                    "it has turned a degree or two",
                    state -> state.y() == 1.2 && state.heading() > 0 && state.heading() < 3);
        }
    }
}
