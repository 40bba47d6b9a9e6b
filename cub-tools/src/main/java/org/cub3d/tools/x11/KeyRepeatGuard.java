package org.cub3d.tools.x11;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.cub3d.tools.process.ExitHook;

/**
 * Puts a display's key repeat back as it was, also after Ctrl-C. Many programs turn it off until they exit, and so
 * leave it off when they are killed.
 */
public final class KeyRepeatGuard implements AutoCloseable {
    private static final long WAIT_SECONDS = 2;

    private final String displayName;
    private final boolean didRepeat;
    private final ExitHook exitHook;

    private KeyRepeatGuard(String displayName, boolean didRepeat) {
        this.displayName = displayName;
        this.didRepeat = didRepeat;
        this.exitHook = new ExitHook(this::restoreOnExit);
    }

    /** The result is empty if the display cannot be opened, in which case no tested program can change it either. */
    public static Optional<KeyRepeatGuard> of(String displayName) {
        try (XDisplay display = XDisplay.open(displayName)) {
            return Optional.of(new KeyRepeatGuard(displayName, display.hasKeyRepeat()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private void restoreOnExit() {
        // The server may be stopping too, and Xlib never returns from a lost connection.
        CompletableFuture.supplyAsync(this::restore)
                .completeOnTimeout(false, WAIT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** Returns false if the server has gone, and its keyboard with it. */
    private boolean restore() {
        try (XDisplay display = XDisplay.open(displayName)) {
            display.setKeyRepeat(didRepeat);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void close() {
        restore();
        exitHook.remove();
    }
}
