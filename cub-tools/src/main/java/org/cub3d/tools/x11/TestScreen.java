package org.cub3d.tools.x11;

import java.io.IOException;
import java.util.Optional;
import org.cub3d.format.Size;
import org.jspecify.annotations.Nullable;

/**
 * Where a tested program opens its windows: on an Xvfb of our own if that is installed, and else on the user's display.
 */
public final class TestScreen implements AutoCloseable {
    private static final Size USUAL_SIZE = new Size(1920, 1200);

    private @Nullable VirtualDisplay own;
    private final @Nullable KeyRepeatGuard guard;
    private boolean isEnlarged;

    public TestScreen() throws InterruptedException {
        own = VirtualDisplay.start(USUAL_SIZE.width(), USUAL_SIZE.height()).orElse(null);
        String users = usersDisplay();
        guard = own != null || users == null ? null : KeyRepeatGuard.of(users).orElse(null);
    }

    private static @Nullable String usersDisplay() {
        String name = System.getenv().getOrDefault("DISPLAY", "");
        return name.isEmpty() ? null : name;
    }

    /** Returns the value for the {@code DISPLAY} variable, or null if there is no display. */
    public @Nullable String name() {
        return own != null ? own.name() : usersDisplay();
    }

    /** Returns true if the display is the user's, and so has other programs' windows. */
    public boolean isShared() {
        return own == null && name() != null;
    }

    /** Returns the display's name. Throws, with the reason, if a program's window cannot be found and read there. */
    public String requirePlayable() throws IOException {
        String name = name();
        if (name == null) {
            throw new IOException(
                    "it needs X11, but Xvfb is not available and DISPLAY is not set. Install Xvfb, or run it on a Linux desktop");
        }
        if (isShared()) {
            XDisplay.open(name).close();
            new WindowOwners(name).close();
        }
        return name;
    }

    /**
     * Changes to a larger screen, if it can. It does so only once, since some programs size their window by the screen.
     */
    public boolean enlarge(Size size) throws InterruptedException {
        VirtualDisplay old = own;
        if (old == null || isEnlarged) {
            return false;
        }
        isEnlarged = true;
        Optional<VirtualDisplay> larger = VirtualDisplay.start(size.width(), size.height());
        if (larger.isPresent()) {
            own = larger.get();
            old.close();
        }
        return larger.isPresent();
    }

    @Override
    public void close() {
        if (guard != null) {
            guard.close();
        }
        if (own != null) {
            own.close();
        }
    }
}
