package org.cub3d.swing.window;

import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.cub3d.format.Size;
import org.cub3d.raycast.Player;
import org.slf4j.Logger;
import org.slf4j.helpers.NOPLogger;

/** The window, and the loop that draws a {@link Game} in it sixty times a second. */
public final class GameWindow {
    private static final long FRAME_NANOS = 16_666_667;

    static {
        // XRender copies each frame once more than plain X11 does.
        System.getProperties().putIfAbsent("sun.java2d.xrender", "false");
    }

    final Frame window;
    final Screen screen = new Screen();
    long framesShown;

    private final Game game;
    private final Consumer<String> messages;
    private final Logger log;
    private final Keyboard keyboard = new Keyboard(this::perform);
    private final MouseLook mouse;
    private final Statistics statistics = new Statistics();
    private final Overlay overlay = new Overlay(this::describe);
    private boolean closing;

    private GameWindow(Game game, String mapName, Consumer<String> messages, Logger log) {
        this.game = game;
        this.messages = messages;
        this.log = log;
        this.mouse = new MouseLook(game.player, new ScreenPointer(screen, log));
        this.window = new Frame("cub3D - " + mapName + " - F1 for controls");
    }

    /** Opens a window, no larger than the screen. Messages for the player also go to {@code messages}. */
    public static GameWindow open(Game game, String mapName, Size size, Consumer<String> messages, Logger log)
            throws InterruptedException, NoDisplayException {
        try {
            return EventThread.call(() -> {
                GameWindow opened = new GameWindow(game, mapName, messages, log);
                opened.layOut(size);
                opened.window.setVisible(true);
                opened.screen.requestFocus();
                return opened;
            });
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError e) {
            throw new NoDisplayException(e);
        }
    }

    /** Draws one frame in a window that is never shown. */
    public static void rehearse(Game game) {
        GameWindow hidden = new GameWindow(game, "", message -> {}, NOPLogger.NOP_LOGGER);
        hidden.layOut(new Size(640, 480));
        hidden.drawAndShow();
    }

    private void listen() {
        screen.addKeyListener(keyboard);
        screen.addMouseListener(mouse);
        screen.addMouseMotionListener(mouse);
        WindowAdapter listener = new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                closing = true;
            }

            @Override
            public void windowGainedFocus(WindowEvent event) {
                screen.requestFocusInWindow();
            }

            @Override
            public void windowLostFocus(WindowEvent event) {
                keyboard.releaseAll();
                mouse.free();
            }
        };
        window.addWindowListener(listener);
        window.addWindowFocusListener(listener);
    }

    private void layOut(Size size) {
        listen();
        Rectangle display = window.getGraphicsConfiguration().getBounds();
        screen.setPreferredSize(
                new Dimension(Math.min(size.width(), display.width), Math.min(size.height(), display.height)));
        window.add(screen);
        window.pack();
        window.setLocationRelativeTo(null);
    }

    /** Keeps time on the calling thread, asleep between frames. */
    public void playUntilClosed() throws InterruptedException {
        long due = System.nanoTime();
        long elapsed = 0;
        try {
            while (runFrame(elapsed)) {
                // The world is told the planned time, not the measured one, so that motion is even.
                elapsed = Math.max(FRAME_NANOS, System.nanoTime() - due);
                due += elapsed;
                LockSupport.parkNanos(due - System.nanoTime());
            }
        } finally {
            window.dispose();
        }
    }

    private boolean runFrame(long elapsedNanos) throws InterruptedException {
        return EventThread.call(() -> {
            if ((window.getExtendedState() & Frame.ICONIFIED) == 0) {
                keyboard.steer(game.player);
                game.world.advance(elapsedNanos);
                drawAndShow();
            }
            return !closing;
        });
    }

    private void drawAndShow() {
        long started = System.nanoTime();
        Picture picture = screen.fittedPicture();
        game.draw(picture.frame());
        overlay.draw(picture.image(), screen.scale());
        long drawn = System.nanoTime();
        screen.present();
        if (framesShown++ == 0) {
            log.debug("First frame shown");
        }
        if (statistics.add(started, drawn, System.nanoTime()) && log.isDebugEnabled()) {
            log.debug("{}", String.join("; ", describe()));
        }
    }

    private List<String> describe() {
        Player player = game.player;
        BufferedImage image = screen.fittedPicture().image();
        return List.of(
                statistics.summary(),
                String.format(
                        Locale.ROOT,
                        "%dx%d, pose %.2f,%.2f,%.0f",
                        image.getWidth(),
                        image.getHeight(),
                        player.x(),
                        player.y(),
                        player.heading()));
    }

    private void perform(Control control) {
        switch (control) {
            case USE -> game.player.use();
            case SWING -> game.player.swing();
            case MINIMAP -> game.toggleMinimap();
            case FREE_MOUSE -> mouse.free();
            case HELP -> overlay.toggleControls();
            case STATISTICS -> overlay.toggleStatistics();
            case FULL_SCREEN -> toggleFullScreen();
            case SCREENSHOT -> saveScreenshot();
            case QUIT -> closing = true;
            default -> {} // The others act for as long as they are held.
        }
    }

    private void toggleFullScreen() {
        GraphicsDevice device = window.getGraphicsConfiguration().getDevice();
        device.setFullScreenWindow(device.getFullScreenWindow() == null ? window : null);
    }

    private void saveScreenshot() {
        Picture picture = screen.fittedPicture();
        game.draw(picture.frame());
        String outcome = Screenshots.save(picture.toPng(), Path.of(""));
        overlay.announce(outcome);
        messages.accept(outcome);
    }
}
