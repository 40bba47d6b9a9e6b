package org.cub3d.swing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.fixtures.Desktop.await;
import static org.cub3d.fixtures.Desktop.tap;

import java.awt.Dimension;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.fixtures.Desktop;
import org.cub3d.fixtures.Jvm;
import org.cub3d.swing.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game from start to finish in a separate process. */
class PlayTest {
    /** A key press is lost until the window has the focus, so the tests repeat it at this interval. */
    private static final int RETRY_MILLIS = 200;

    @Test
    void onAHiDpiScreenItDrawsEveryPixelAndEscSaysGoodbye(@TempDir Path folder) throws Exception {
        Robot robot = Desktop.robot();
        ColoredRoom.write(folder, ColoredRoom.ROWS);
        Path output = folder.resolve("output.txt");
        Process game = Jvm.in(
                        folder,
                        "-Dsun.java2d.uiScale=2",
                        Main.class.getName(),
                        "room.cub",
                        "--size",
                        "200x150",
                        "--pose=2.5,3.5,0")
                .redirectOutput(output.toFile())
                .start();
        try {
            Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
            await(
                    "the north wall is on the screen",
                    () -> robot.getPixelColor(screen.width / 2, screen.height / 2)
                                    .getRGB()
                            == ColoredRoom.NORTH);
            await("a screenshot is saved", () -> {
                tap(robot, KeyEvent.VK_F12);
                robot.delay(RETRY_MILLIS);
                return Files.readString(output).contains("Saved cub3D-1.png");
            });
            tap(robot, KeyEvent.VK_ESCAPE);

            assertThat(game.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(game.exitValue()).isZero();
            assertThat(Files.readAllLines(output))
                    .endsWith("Thanks for playing cub3D. Goodbye!")
                    .allMatch(line -> line.matches("(Saved|Thanks) .*"));
            assertThat(ImageIO.read(folder.resolve("cub3D-1.png").toFile()).getWidth())
                    .isEqualTo(400);
        } finally {
            game.destroyForcibly();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoFontsTheGameStillRunsAndWarnsOnce(@TempDir Path folder) throws Exception {
        Robot robot = Desktop.robot();
        ColoredRoom.write(folder, ColoredRoom.ROWS);
        Path output = folder.resolve("output.txt");
        ProcessBuilder builder = Jvm.in(
                        folder,
                        "-Duser.home=" + folder,
                        Main.class.getName(),
                        "room.cub",
                        "--size",
                        "200x150",
                        "--keys",
                        "quit=x")
                .redirectOutput(output.toFile());
        String noFonts = "<fontconfig><dir>" + folder + "</dir></fontconfig>";
        Path fontConfig = Files.writeString(folder.resolve("fonts.conf"), noFonts);
        builder.environment().put("FONTCONFIG_FILE", fontConfig.toString());
        Process game = builder.start();
        try {
            await("two screenshots are saved", () -> {
                tap(robot, KeyEvent.VK_F1);
                tap(robot, KeyEvent.VK_F12);
                robot.delay(RETRY_MILLIS);
                return Files.readString(output).contains("Saved cub3D-2.png");
            });
            tap(robot, KeyEvent.VK_X);

            assertThat(game.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(Files.readString(output)).containsOnlyOnce("no fonts").endsWith("Goodbye!\n");
        } finally {
            game.destroyForcibly();
        }
    }
}
