package org.cub3d.swing.window;

import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;

/** Where the window is, and how large: fitted to the screen, or filling it. */
final class Placement {
    /** What Java on X11 takes a window's frame to be, until the window manager gives it one. */
    private static final Insets GUESSED_FRAME = new Insets(25, 5, 5, 5);

    private final JFrame window;
    private boolean isSettled;
    private boolean isDecorated = true;
    /** Null unless the window fills the screen. */
    private @Nullable Rectangle windowedBounds;

    Placement(JFrame window) {
        this.window = window;
    }

    /** As large as its content asks, if that fits between the desktop's panels, title bar and all. */
    void fit() {
        window.pack();
        Rectangle usable = usableArea();
        int width = Math.min(window.getWidth(), usable.width);
        int height = Math.min(window.getHeight(), usable.height);
        if (width < window.getWidth() || height < window.getHeight()) {
            window.setSize(
                    width, height); // Only then: once sized, it is the frame that keeps its size and not the picture.
        }
        window.setLocation(usable.x + (usable.width - width) / 2, usable.y + (usable.height - height) / 2);
    }

    /**
     * Call this when the window has the focus, and so its real frame. A manager such as dwm or bspwm never gives it one.
     * Java then ignores every resize while it waits, except for a window that asks for no frame.
     */
    void settle() {
        if (isSettled) {
            return;
        }
        isSettled = true;
        if (window.getInsets().equals(GUESSED_FRAME)) {
            isDecorated = false;
            decorate(false);
            fit();
            window.setVisible(true);
        } else if (window.getHeight() > usableArea().height || window.getWidth() > usableArea().width) {
            fit(); // The frame is thicker than was guessed.
        }
    }

    /** A decorated window goes black in full screen on macOS (JDK-8312518), and on X11 forgets where it was. */
    void toggleFullScreen() {
        GraphicsDevice device = window.getGraphicsConfiguration().getDevice();
        Rectangle before = windowedBounds;
        if (before == null) {
            windowedBounds = window.getBounds();
            decorate(false);
            device.setFullScreenWindow(window);
        } else {
            windowedBounds = null;
            device.setFullScreenWindow(null);
            decorate(isDecorated);
            window.setBounds(before);
            window.setVisible(true);
        }
    }

    private void decorate(boolean decorated) {
        window.dispose();
        window.setUndecorated(!decorated);
    }

    private static Rectangle usableArea() {
        return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    }
}
