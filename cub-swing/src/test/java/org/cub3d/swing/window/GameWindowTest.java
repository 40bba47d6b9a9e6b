package org.cub3d.swing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.fixtures.Desktop.await;
import static org.cub3d.fixtures.Desktop.tap;

import java.awt.Color;
import java.awt.Frame;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javax.swing.JPanel;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.fixtures.Desktop;
import org.cub3d.format.Cub;
import org.cub3d.format.Result;
import org.cub3d.format.Size;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.cub3d.swing.view.Control;
import org.cub3d.swing.view.GameView;
import org.cub3d.swing.view.KeyMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
    private GameView view;
    private FutureTask<Boolean> loop;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        robot = Desktop.robot();
        room = ColoredRoom.write(folder, "11111\n11011\n11D11\n10N01\n10001\n11111\n");
        game = openWindow(new Size(400, 300));
        view = game.view();
        world = view.world();
        player = view.player();
        onEventThread(() -> {
            view.look(Look.PLAIN, 2);
            view.onFrame(() -> frames++);
        });
        loop = new FutureTask<>(() -> {
            game.playUntilClosed();
            return true;
        });
        new Thread(loop).start();
        awaitOnEventThread("it has the focus", view::hasFocus);
        awaitCenter(ColoredRoom.DOOR);
    }

    @AfterEach
    void closeAndCheckThatTheGameEnds() throws Exception {
        if (game != null) {
            game.frame()
                    .getToolkit()
                    .getSystemEventQueue()
                    .postEvent(new WindowEvent(game.frame(), WindowEvent.WINDOW_CLOSING));
            assertThat(loop.get(30, TimeUnit.SECONDS)).isTrue();
            assertThat(game.frame().isDisplayable()).isFalse();
        }
    }

    private GameWindow openWindow(Size size) throws Exception {
        return GameWindow.open(
                () -> new Campaign(Cub.read(room), KeyMap.DEFAULT, Result::textures, message -> {}),
                size,
                message -> {},
                NOPLogger.NOP_LOGGER);
    }

    private static void onEventThread(Runnable action) throws InterruptedException {
        EventThread.call(Executors.callable(action));
    }

    private static void awaitOnEventThread(String what, Callable<Boolean> condition) throws Exception {
        await(what, () -> EventThread.call(condition));
    }

    /** Returns the screen position of a point that is given in fractions of the width and height of the view. */
    private Point onScreen(double across, double down) {
        Point corner = view.getLocationOnScreen();
        corner.translate((int) (across * view.getWidth()), (int) (down * view.getHeight()));
        return corner;
    }

    private int colorAt(double across, double down) {
        Point point = onScreen(across, down);
        return robot.getPixelColor(point.x, point.y).getRGB();
    }

    private void awaitCenter(int color) throws Exception {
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

    /**
     * Holds a key until the heading is in a range, and stops the world in that very tick so that it cannot overshoot.
     */
    private void turnUntilHeadingIsBetween(int key, double min, double max) throws Exception {
        AtomicBoolean arrived = new AtomicBoolean();
        Runnable stopOnArrival = () -> {
            if (player.heading() > min && player.heading() < max) {
                player.steer(0, 0, 0);
                view.pause(true);
                arrived.set(true);
            }
        };
        onEventThread(() -> {
            view.onTick(stopOnArrival);
            view.pause(false);
        });
        holdUntil(key, arrived::get);
        onEventThread(() -> view.removeTickListener(stopOnArrival));
    }

    @Test
    void theArrowKeysTurnTheView() throws Exception {
        turnUntilHeadingIsBetween(KeyEvent.VK_RIGHT, 85, 95);
        awaitCenter(ColoredRoom.EAST);
        onEventThread(() -> player.place(2.5, 3.5, 0));
        turnUntilHeadingIsBetween(KeyEvent.VK_LEFT, 265, 275);
        awaitCenter(ColoredRoom.WEST);
    }

    @Test
    @EnabledOnOs(OS.LINUX) // Other systems do not auto-repeat a key that a Robot holds.
    void holdingEOpensTheDoorOnce() throws Exception {
        AtomicInteger keyEvents = new AtomicInteger();
        List<Control> presses = new CopyOnWriteArrayList<>();
        onEventThread(() -> {
            view.onPress(presses::add);
            view.addKeyListener(new KeyAdapter() {
                @Override
                public void keyPressed(KeyEvent event) {
                    keyEvents.incrementAndGet();
                }
            });
        });
        holdUntil(KeyEvent.VK_E, () -> keyEvents.get() >= 3 && world.doorOpening(2, 2) == 1);

        assertThat(presses).containsExactly(Control.USE);
        awaitCenter(ColoredRoom.NORTH);
    }

    @Test
    void aRemovedListenerIsNotCalledAgain() throws Exception {
        List<String> calls = new CopyOnWriteArrayList<>();
        Runnable tickListener = () -> calls.add("tick");
        Runnable frameListener = () -> calls.add("frame");
        Consumer<Control> pressListener = control -> calls.add("press");
        onEventThread(() -> {
            view.onTick(tickListener);
            view.onFrame(frameListener);
            view.onPress(pressListener);
        });
        tap(robot, KeyEvent.VK_M);
        await("each listener is called", () -> calls.containsAll(List.of("tick", "frame", "press")));

        onEventThread(() -> {
            view.removeTickListener(tickListener);
            view.removeFrameListener(frameListener);
            view.removePressListener(pressListener);
            calls.clear();
        });
        holdUntil(KeyEvent.VK_W, () -> player.y() < 3.5); // Walking takes a press, a frame and a tick.

        assertThat(calls).isEmpty();
    }

    @Test
    void spaceSwingsAndMHidesTheMinimap() throws Exception {
        AtomicBoolean hasSwung = new AtomicBoolean();
        onEventThread(() -> view.onTick(() -> hasSwung.compareAndSet(false, player.swingFrame() > 0)));
        holdUntil(KeyEvent.VK_SPACE, hasSwung::get);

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
    void holdingSpaceKeepsSwinging() throws Exception {
        AtomicInteger swings = new AtomicInteger();
        onEventThread(() -> view.onTick(() -> swings.addAndGet(player.swingFrame() == 10 ? 1 : 0)));

        holdUntil(KeyEvent.VK_SPACE, () -> swings.get() > 2 * 3); // A frame of the swing lasts three ticks.
        awaitOnEventThread("the sword rests", () -> player.swingFrame() == 0);
    }

    @ParameterizedTest
    @CsvSource({KeyEvent.VK_P + "", KeyEvent.VK_F1 + ""})
    void aKeyPausesTheWorldUntilItIsPressedAgain(int key) throws Exception {
        AtomicBoolean isPressed = new AtomicBoolean();
        onEventThread(() -> view.onPress(control -> isPressed.set(true)));
        tap(robot, key);
        await("the key arrives", isPressed::get);

        long ticks = assertTimeStandsStill();
        tap(robot, key);
        awaitOnEventThread("time goes on", () -> world.ticks() > ticks);
    }

    @Test
    void theWorldIsPausedWhileAnotherWindowHasTheFocus() throws Exception {
        Frame editor = new Frame();
        editor.setBounds(game.frame().getBounds());
        onEventThread(() -> editor.setVisible(true));
        awaitOnEventThread("the other window has the focus", () -> {
            editor.requestFocus();
            return editor.isFocused();
        });

        long ticks = assertTimeStandsStill();
        onEventThread(editor::dispose);
        awaitOnEventThread("it has the focus again", () -> {
            view.requestFocus();
            return view.hasFocus();
        });
        holdUntil(KeyEvent.VK_S, () -> world.ticks() > ticks);
    }

    /** Returns the time at which it stands. */
    private long assertTimeStandsStill() throws Exception {
        long ticks = EventThread.call(world::ticks);
        awaitFrames(4);
        assertThat(EventThread.call(world::ticks)).isEqualTo(ticks);
        return ticks;
    }

    @Test
    void aClickCapturesTheMouseAndTabFreesIt() throws Exception {
        Point center = onScreen(0.5, 0.5);
        robot.mouseMove(center.x, center.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        awaitOnEventThread("the pointer is hidden", view::isCursorSet);
        robot.mouseMove(center.x + 100, center.y);
        awaitOnEventThread("it turns", () -> player.heading() == 15);
        await(
                "the pointer is back",
                () -> MouseInfo.getPointerInfo().getLocation().equals(center));

        tap(robot, KeyEvent.VK_TAB);
        awaitOnEventThread("the pointer shows", () -> !view.isCursorSet());
        robot.mouseMove(center.x + 50, center.y);
        awaitFrames(10);
        assertThat(EventThread.call(player::heading)).isEqualTo(15);
    }

    @Test
    void beingCoveredByAnotherWindowReleasesTheKeysAndTheViewIsRepainted() throws Exception {
        Frame cover = new Frame();
        cover.setBounds(game.frame().getBounds());
        holdUntil(KeyEvent.VK_RIGHT, () -> {
            if (player.heading() > 0) {
                cover.setVisible(true);
                cover.requestFocus();
            }
            return cover.isFocused();
        });
        onEventThread(() -> {
            cover.dispose();
            player.place(2.5, 3.5, 0);
        });
        awaitFrames(5); // A key that was stuck would turn the player in each of these.

        assertThat(EventThread.call(player::heading)).isZero();
        awaitCenter(ColoredRoom.DOOR);
    }

    @Test
    void theImageFollowsAResize() throws Exception {
        game.frame().setSize(701, 333);

        awaitOnEventThread("it is wider", () -> view.getWidth() > 600);
        await(
                "the new corner is drawn",
                () -> colorAt(0.99, 0.1) == ColoredRoom.NORTH || colorAt(0.99, 0.1) == ColoredRoom.EAST);
        awaitCenter(ColoredRoom.DOOR);
    }

    @Test
    void drawsNothingWhileNothingMoves() throws Exception {
        awaitOnEventThread(
                "a second passes with no frame", () -> view.statistics().startsWith("0 fps"));
    }

    @Test
    void savingATextureShowsAtOnce() throws Exception {
        Files.writeString(room.resolveSibling("ff00ff.xpm"), "\"1 1 1 1\", \". c #123456\", \".\" ");
        awaitCenter(0xFF123456);
    }

    @Test
    void aWindowAsTallAsTheScreenFitsOnIt() throws Exception {
        GameWindow tall = openWindow(new Size(9000, 9000));
        try {
            awaitOnEventThread("it has the focus", tall.view()::hasFocus);
            awaitOnEventThread(
                    "it fits",
                    () -> tall.frame()
                            .getGraphicsConfiguration()
                            .getBounds()
                            .contains(tall.frame().getBounds()));
        } finally {
            tall.frame().dispose();
        }
    }

    @Test
    void runsNoFramesWhileMinimizedAndThenWaitsForThePlayer() throws Exception {
        requireWindowManager();
        game.frame().setExtendedState(Frame.ICONIFIED);
        awaitOnEventThread("it is minimised", () -> !game.frame().isFocused());
        long shown = EventThread.call(() -> frames);
        Thread.sleep(1000); // There is no event to wait for, since nothing should happen.
        assertThat(EventThread.call(() -> frames)).isEqualTo(shown);

        game.frame().setExtendedState(Frame.NORMAL);
        awaitOnEventThread("it has the focus again", view::hasFocus);
        long ticks = assertTimeStandsStill();
        holdUntil(KeyEvent.VK_S, () -> world.ticks() > ticks);
        awaitCenter(ColoredRoom.DOOR);
    }

    @Test
    void f11FillsTheScreenAndGoesBack() throws Exception {
        requireWindowManager();
        Point viewBeforeMove = onScreen(0, 0);
        onEventThread(() -> game.frame().setLocation(70, 90));
        await("the window has moved", () -> !onScreen(0, 0).equals(viewBeforeMove));
        awaitCenter(ColoredRoom.DOOR);
        tap(robot, KeyEvent.VK_F11);
        awaitOnEventThread(
                "it fills the screen",
                () -> view.getSize().equals(game.frame().getToolkit().getScreenSize()));
        awaitCenter(ColoredRoom.DOOR);
        awaitOnEventThread("it has the focus", view::hasFocus);
        tap(robot, KeyEvent.VK_F11);
        awaitOnEventThread(
                "it is back",
                () -> view.getWidth() == 400 && game.frame().getLocation().equals(new Point(70, 90)));
        awaitCenter(ColoredRoom.DOOR);
    }

    private void requireWindowManager() {
        Desktop.require(
                game.frame().getToolkit().isFrameStateSupported(Frame.MAXIMIZED_BOTH), "there is no window manager");
    }

    @Test
    void aChildComponentIsDrawnOnTopAndTheSwordCanBeRemoved() throws Exception {
        JPanel score = new JPanel();
        score.setBackground(new Color(0x123456));
        score.setBounds(300, 0, 100, 50);
        int sword = colorAt(0.72, 0.9);
        long[] ticks = {0};
        EventThread.call(() -> {
            view.weapon(null);
            view.onTick(() -> ticks[0]++);
            return view.add(score);
        });
        holdUntil(KeyEvent.VK_W, () -> ticks[0] > 60);

        await("the child shows", () -> colorAt(0.9, 0.1) == 0xFF123456);
        assertThat(sword).isNotIn(ColoredRoom.FLOOR, ColoredRoom.NORTH, ColoredRoom.EAST, ColoredRoom.DOOR);
        assertThat(colorAt(0.72, 0.9)).isIn(ColoredRoom.FLOOR, ColoredRoom.NORTH, ColoredRoom.EAST, ColoredRoom.DOOR);
    }
}
