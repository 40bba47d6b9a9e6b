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
import org.cub3d.swing.view.Control;
import org.cub3d.swing.view.GameView;
import org.slf4j.Logger;
import org.slf4j.helpers.NOPLogger;

/** The game's own window: a {@link Campaign}'s view, with full screen, screenshots and quitting. */
public final class GameWindow {
    private static final long POLL_MILLIS = 250;
    private static final int POLLS_BETWEEN_LOGS = 4;

    final GameView view;

    private final Campaign campaign;
    private final Shell shell;
    private final Consumer<String> messages;
    private final Logger log;
    private final CompletableFuture<Boolean> closing = new CompletableFuture<>();

    private GameWindow(Campaign campaign, Size size, Consumer<String> messages, Logger log) {
        this.campaign = campaign;
        this.view = campaign.view;
        this.messages = messages;
        this.log = log;
        this.shell = new Shell(view, new Dimension(size.width(), size.height()), () -> closing.complete(true));
    }

    /** Opens a window, no larger than the screen. Messages for the player also go to {@code messages}. */
    public static GameWindow open(Supplier<Campaign> maker, Size size, Consumer<String> messages, Logger log)
            throws InterruptedException, NoDisplayException {
        // XRender copies each frame once more than plain X11 does.
        System.getProperties().putIfAbsent("sun.java2d.xrender", "false");
        try {
            return EventThread.call(() -> {
                GameWindow opened = new GameWindow(maker.get(), size, messages, log);
                opened.layOut();
                opened.window().setVisible(true);
                return opened;
            });
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError e) {
            throw new NoDisplayException(e);
        }
    }

    /** Draws one frame in a window that is never shown. */
    public static void rehearse(Campaign campaign) {
        GameWindow hidden = new GameWindow(campaign, new Size(640, 480), message -> {}, NOPLogger.NOP_LOGGER);
        hidden.layOut();
        hidden.view.notice("Rehearsal");
        hidden.view.paint(hidden.view.screenshot().getGraphics());
    }

    private void layOut() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> closing.completeExceptionally(failure));
        view.onPress(this::perform);
        view.onFrame(this::updateTitle);
        updateTitle();

        shell.fit();
    }

    JFrame window() {
        return shell.frame();
    }

    private void updateTitle() {
        shell.entitle(
                "cub3D - " + campaign.levelName() + " - " + campaign.keys().describe(Control.HELP) + " for controls");
    }

    /** Watches the level's files on the calling thread, and throws whatever ends the game. */
    public void playUntilClosed() throws InterruptedException {
        try {
            for (int polls = 1; !closing.isDone(); polls++) {
                campaign.watchOnce();
                if (polls % POLLS_BETWEEN_LOGS == 0 && log.isDebugEnabled()) {
                    log.debug("{}", EventThread.call(view::statistics).replace("\n", "; "));
                }
                awaitClosing();
            }
            EventThread.resultOf(closing);
        } finally {
            window().dispose();
        }
    }

    private void awaitClosing() throws InterruptedException {
        try {
            closing.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            // The loop asks what came of it.
        }
    }

    private void perform(Control control) {
        switch (control) {
            case FULL_SCREEN -> shell.toggleFullScreen();
            case SCREENSHOT -> saveScreenshot();
            case QUIT -> closing.complete(true);
            default -> {} // The others are the view's.
        }
    }

    private void saveScreenshot() {
        String outcome = Screenshots.save(Screenshots.toPng(view.screenshot()), Path.of(""));
        view.notice(outcome);
        messages.accept(outcome);
    }
}
