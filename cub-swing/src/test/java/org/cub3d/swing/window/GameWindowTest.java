package org.cub3d.swing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.swing.window.Desktop.await;
import static org.cub3d.swing.window.Desktop.tap;

import java.awt.Color;
import java.awt.Frame;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javax.swing.JPanel;
import org.cub3d.format.Cub;
import org.cub3d.format.Result;
import org.cub3d.format.Size;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.cub3d.swing.ColoredRoom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.helpers.NOPLogger;

/** Drives a real window with real key and mouse events, and reads the screen back. */
class GameWindowTest {
    private Robot robot;
    private Path room;
    private long frames;
    private World world;
    private Player player;
    private GameWindow game;
    private FutureTask<Boolean> loop;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        robot = Desktop.robot();
        room = ColoredRoom.write(folder, "11111\n11011\n11D11\n10N01\n10001\n11111\n");
        game = GameWindow.open(
                () -> new Campaign(Cub.read(room), Result::textures, message -> {}),
                new Size(400, 300),
                message -> {},
                NOPLogger.NOP_LOGGER);
        world = game.view.world();
        player = game.view.player();
        EventThread.call(() -> {
            game.view.look(Look.PLAIN, 2);
            game.view.onFrame(() -> frames++);
            return true;
        });
        loop = new FutureTask<>(() -> {
            game.playUntilClosed();
            return true;
        });
        new Thread(loop).start();
        awaitOnEventThread("it has the focus", game.view::hasFocus);
        awaitCentre(ColoredRoom.DOOR);
    }

    @AfterEach
    void theCloseButtonEndsTheLoop() throws Exception {
        if (game != null) {
            game.window()
                    .getToolkit()
                    .getSystemEventQueue()
                    .postEvent(new WindowEvent(game.window(), WindowEvent.WINDOW_CLOSING));
            assertThat(loop.get(30, TimeUnit.SECONDS)).isTrue();
            assertThat(game.window().isDisplayable()).isFalse();
        }
    }

    private static void awaitOnEventThread(String what, Callable<Boolean> condition) throws Exception {
        await(what, () -> EventThread.call(condition));
    }

    private Point onScreen(double across, double down) {
        Point corner = game.view.getLocationOnScreen();
        corner.translate((int) (across * game.view.getWidth()), (int) (down * game.view.getHeight()));
        return corner;
    }

    private int colorAt(double across, double down) {
        Point point = onScreen(across, down);
        return robot.getPixelColor(point.x, point.y).getRGB();
    }

    private void awaitCentre(int color) throws Exception {
        await("the centre is " + Integer.toHexString(color), () -> colorAt(0.5, 0.45) == color);
    }

    private void awaitFrames(int count) throws Exception {
        long goal = EventThread.call(() -> frames) + count;
        awaitOnEventThread("more frames are shown", () -> frames >= goal);
    }

    private void holdUntil(int key, Callable<Boolean> condition) throws Exception {
        robot.keyPress(key);
        try {
            awaitOnEventThread(KeyEvent.getKeyText(key) + " acts", condition);
        } finally {
            robot.keyRelease(key);
        }
    }

    @ParameterizedTest
    @CsvSource({
        KeyEvent.VK_W + ", 2.5, 3.2",
        KeyEvent.VK_Z + ", 2.5, 3.2",
        KeyEvent.VK_UP + ", 2.5, 3.2",
        KeyEvent.VK_S + ", 2.5, 4.8",
        KeyEvent.VK_DOWN + ", 2.5, 4.8",
        KeyEvent.VK_A + ", 1.2, 3.5",
        KeyEvent.VK_Q + ", 1.2, 3.5",
        KeyEvent.VK_D + ", 3.8, 3.5"
    })
    void aKeyWalksUpToTheWall(int key, double x, double y) throws Exception {
        holdUntil(key, () -> Math.hypot(player.x() - x, player.y() - y) < 1e-6);

        assertThat(player.heading()).isZero();
    }

    @Test
    void theArrowsTurnThePicture() throws Exception {
        holdUntil(KeyEvent.VK_RIGHT, () -> player.heading() > 75);
        awaitCentre(ColoredRoom.EAST);
        holdUntil(KeyEvent.VK_LEFT, () -> player.heading() > 200 && player.heading() < 285);
        awaitCentre(ColoredRoom.WEST);
    }

    @Test
    void holdingEOpensTheDoorOnce() throws Exception {
        robot.keyPress(KeyEvent.VK_E);
        awaitFrames(90);
        robot.keyRelease(KeyEvent.VK_E);

        assertThat(EventThread.call(() -> world.doorOpening(2, 2))).isEqualTo(1);
        awaitCentre(ColoredRoom.NORTH);
    }

    @Test
    void spaceSwingsAndMHidesTheMinimap() throws Exception {
        holdUntil(KeyEvent.VK_SPACE, () -> player.swingFrame() > 0);
        assertThat(colorAt(0.03, 0.05)).isNotEqualTo(ColoredRoom.WEST);
        tap(robot, KeyEvent.VK_M);
        await("the minimap is gone", () -> colorAt(0.03, 0.05) == ColoredRoom.WEST);
    }

    @ParameterizedTest
    @CsvSource({KeyEvent.VK_F1 + "", KeyEvent.VK_F3 + ""})
    void aFunctionKeyShowsAndHidesItsPanel(int key) throws Exception {
        tap(robot, key);
        await("the panel shows", () -> colorAt(0.94, 0.06) != ColoredRoom.EAST);
        tap(robot, key);
        await("the panel is gone", () -> colorAt(0.94, 0.06) == ColoredRoom.EAST);
    }

    @Test
    void aClickCapturesTheMouseAndTabFreesIt() throws Exception {
        Point centre = onScreen(0.5, 0.5);
        robot.mouseMove(centre.x, centre.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        awaitOnEventThread("the pointer is hidden", game.view::isCursorSet);
        robot.mouseMove(centre.x + 100, centre.y);
        awaitOnEventThread("it turns", () -> player.heading() == 15);
        await(
                "the pointer is back",
                () -> MouseInfo.getPointerInfo().getLocation().equals(centre));

        tap(robot, KeyEvent.VK_TAB);
        awaitOnEventThread("the pointer shows", () -> !game.view.isCursorSet());
        robot.mouseMove(centre.x + 50, centre.y);
        awaitFrames(10);
        assertThat(EventThread.call(player::heading)).isEqualTo(15);
    }

    @Test
    void anotherWindowTakesTheKeysAndLeavesNoMark() throws Exception {
        Frame cover = new Frame();
        cover.setBounds(game.window().getBounds());
        holdUntil(KeyEvent.VK_RIGHT, () -> {
            if (player.heading() > 0) {
                cover.setVisible(true);
                cover.requestFocus();
            }
            return cover.isFocused();
        });
        EventThread.call(() -> {
            cover.dispose();
            player.place(2.5, 3.5, 0);
            return true;
        });
        awaitFrames(20);

        assertThat(EventThread.call(player::heading)).isZero();
        awaitCentre(ColoredRoom.DOOR);
    }

    @Test
    void thePictureFollowsAResize() throws Exception {
        game.window().setSize(701, 333);

        awaitOnEventThread("it is wider", () -> game.view.getWidth() > 600);
        await(
                "the new corner is drawn",
                () -> colorAt(0.99, 0.1) == ColoredRoom.NORTH || colorAt(0.99, 0.1) == ColoredRoom.EAST);
        awaitCentre(ColoredRoom.DOOR);
    }

    @Test
    void drawsNothingWhileNothingMoves() throws Exception {
        awaitOnEventThread(
                "a second passes with no frame", () -> game.view.statistics().startsWith("0 fps"));
    }

    @Test
    void savingATextureShowsAtOnce() throws Exception {
        Files.writeString(room.resolveSibling("ff00ff.xpm"), "\"1 1 1 1\", \". c #123456\", \".\" ");
        awaitCentre(0xFF123456);
    }

    @Test
    void aWindowAsTallAsTheScreenFitsOnIt() throws Exception {
        GameWindow tall = GameWindow.open(
                () -> new Campaign(Cub.read(room), Result::textures, message -> {}),
                new Size(9000, 9000),
                message -> {},
                NOPLogger.NOP_LOGGER);
        try {
            awaitOnEventThread("it has the focus", tall.view::hasFocus);
            awaitOnEventThread(
                    "it fits",
                    () -> tall.window()
                            .getGraphicsConfiguration()
                            .getBounds()
                            .contains(tall.window().getBounds()));
        } finally {
            tall.window().dispose();
        }
    }

    @Test
    void drawsNothingWhileMinimised() throws Exception {
        requireWindowManager();
        game.window().setExtendedState(Frame.ICONIFIED);
        awaitOnEventThread("it is minimised", () -> !game.window().isFocused());
        long shown = EventThread.call(() -> frames);
        Thread.sleep(300);
        assertThat(EventThread.call(() -> frames)).isEqualTo(shown);

        game.window().setExtendedState(Frame.NORMAL);
        awaitFrames(3);
        awaitCentre(ColoredRoom.DOOR);
    }

    @Test
    void f11FillsTheScreenAndGoesBack() throws Exception {
        requireWindowManager();
        EventThread.call(() -> {
            game.window().setLocation(70, 90);
            return true;
        });
        awaitFrames(20);
        tap(robot, KeyEvent.VK_F11);
        awaitOnEventThread(
                "it fills the screen",
                () -> game.view.getSize().equals(game.window().getToolkit().getScreenSize()));
        awaitCentre(ColoredRoom.DOOR);
        awaitOnEventThread("it has the focus", game.view::hasFocus);
        tap(robot, KeyEvent.VK_F11);
        awaitOnEventThread(
                "it is back",
                () -> game.view.getWidth() == 400 && game.window().getLocation().equals(new Point(70, 90)));
        awaitCentre(ColoredRoom.DOOR);
    }

    private void requireWindowManager() {
        Desktop.requireInCi(
                game.window().getToolkit().isFrameStateSupported(Frame.MAXIMIZED_BOTH), "there is no window manager");
    }

    @Test
    void aChildIsDrawnOverTheViewAndTheSwordCanGo() throws Exception {
        JPanel score = new JPanel();
        score.setBackground(new Color(0x123456));
        score.setBounds(300, 0, 100, 50);
        int sword = colorAt(0.72, 0.9);
        long[] ticks = {0};
        EventThread.call(() -> {
            game.view.weapon(null);
            game.view.onTick(() -> ticks[0]++);
            return game.view.add(score);
        });
        holdUntil(KeyEvent.VK_W, () -> ticks[0] > 60);

        await("the child shows", () -> colorAt(0.9, 0.1) == 0xFF123456);
        assertThat(sword).isNotIn(ColoredRoom.FLOOR, ColoredRoom.NORTH, ColoredRoom.EAST, ColoredRoom.DOOR);
        assertThat(colorAt(0.72, 0.9)).isIn(ColoredRoom.FLOOR, ColoredRoom.NORTH, ColoredRoom.EAST, ColoredRoom.DOOR);
    }
}
