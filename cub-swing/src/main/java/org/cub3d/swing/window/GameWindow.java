package org.cub3d.swing.window;

import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.HeadlessException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFrame;
import org.cub3d.format.Size;
import org.cub3d.raycast.Renderer;
import org.cub3d.swing.view.Control;
import org.cub3d.swing.view.GameView;
import org.cub3d.tools.output.Png;
import org.slf4j.Logger;

/** The game's window. It shows a {@link Campaign}, and handles the keys for full screen, screenshots and quitting. */
public final class GameWindow {
    private static final long POLL_INTERVAL_MILLIS = 250;
    private static final int POLLS_PER_LOG_LINE = 4;

    private final Campaign campaign;
    private final GameView view;
    private final DesktopWindow window;
    private final Consumer<String> console;
    private final Logger log;

    /** Completes when the player quits, or fails with an exception that the event dispatch thread did not catch. */
    private final CompletableFuture<Boolean> gameOver = new CompletableFuture<>();

    private GameWindow(Campaign campaign, Size size, Consumer<String> console, Logger log) {
        this.campaign = campaign;
        this.view = campaign.view();
        this.console = console;
        this.log = log;
        this.window = new DesktopWindow(view, new Dimension(size.width(), size.height()), this::quit);
    }

    /**
     * Opens the window.
     *
     * @param campaignFactory creates the campaign; it is called on the event dispatch thread
     * @param size the size of the view, which is reduced if it does not fit on the screen
     * @param console receives a copy of the message about each screenshot
     * @param log receives the frame statistics once a second
     */
    public static GameWindow open(Supplier<Campaign> campaignFactory, Size size, Consumer<String> console, Logger log)
            throws InterruptedException, NoDisplayException {
        // XRender copies each frame once more than plain X11 does.
        System.getProperties().putIfAbsent("sun.java2d.xrender", "false");
        try {
            return EventThread.call(() -> {
                GameWindow game = new GameWindow(campaignFactory.get(), size, console, log);
                game.setUp();
                game.frame().setVisible(true);
                return game;
            });
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError e) {
            throw new NoDisplayException(e);
        }
    }

    /**
     * Blocks until the player quits, and meanwhile uses the calling thread to watch the level's files. If an exception
     * ends the game, this method throws it.
     */
    public void playUntilClosed() throws InterruptedException {
        try {
            String vectorStatus = "";
            for (int polls = 1; !gameOver.isDone(); polls++) {
                campaign.pollForSave();
                // Half-way through each second, so that no second's figures are missed or logged twice.
                if (polls % POLLS_PER_LOG_LINE == POLLS_PER_LOG_LINE / 2 && log.isDebugEnabled()) {
                    log.debug("{}", EventThread.call(view::statistics).replace("\n", "; "));
                    if (!Renderer.vectorStatus().equals(vectorStatus)) {
                        vectorStatus = Renderer.vectorStatus();
                        log.debug("Vector loops: {}", vectorStatus);
                    }
                }
                waitForNextPoll();
            }
            EventThread.resultOf(gameOver);
        } finally {
            frame().dispose();
        }
    }

    GameView view() {
        return view;
    }

    JFrame frame() {
        return window.frame();
    }

    private void setUp() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> gameOver.completeExceptionally(e));
        view.onPress(this::handlePress);
        view.onFrame(this::updateTitle);
        updateTitle();
        window.fitToScreen();
    }

    private void updateTitle() {
        String helpKey = campaign.keys().describe(Control.HELP);
        window.setTitle("cub3D - " + campaign.levelName() + " - " + helpKey + " for controls");
    }

    /** Sleeps for one polling interval, or until the game is over. */
    private void waitForNextPoll() throws InterruptedException {
        try {
            gameOver.get(POLL_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            // A timeout is the normal case, and playUntilClosed rethrows a failure.
        }
    }

    private void handlePress(Control control) {
        switch (control) {
            case FULL_SCREEN -> window.toggleFullScreen();
            case SCREENSHOT -> saveScreenshot();
            case QUIT -> quit();
            default -> {} // The view and the campaign handle the others.
        }
    }

    private void quit() {
        gameOver.complete(true);
    }

    private void saveScreenshot() {
        Path workingDirectory = Path.of("");
        String message = Screenshots.save(Png.encode(view.screenshot()), workingDirectory);
        view.notice(message);
        console.accept(message);
    }
}
