package org.cub3d.swing.window;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/**
 * A top-level window for one component. It fits itself on the screen, can switch to full screen, and works around the
 * differences between window managers.
 *
 * <p>To add or remove the title bar and border, it moves the component to a new {@link JFrame}. Reusing the old one
 * would mean disposing of it and showing it again, after which it may never get the keyboard focus back.
 */
final class DesktopWindow {
    /** The border that Java assumes on X11 until the window manager reports the real one. */
    private static final Insets ASSUMED_BORDER = new Insets(25, 5, 5, 5);

    private final JComponent view;
    private final Dimension requestedSize;
    private final Runnable onClose;

    private volatile JFrame frame;
    private String title = "";
    private boolean hasCheckedBorder;
    private boolean isDecoratedWhenWindowed = true;

    /** Where the window was before it went full screen, or null if it is not full screen. */
    private @Nullable Rectangle boundsBeforeFullScreen;

    DesktopWindow(JComponent view, Dimension requestedSize, Runnable onClose) {
        this.view = view;
        this.requestedSize = requestedSize;
        this.onClose = onClose;
        this.frame = newFrame(null, true);
    }

    JFrame frame() {
        return frame;
    }

    void setTitle(String newTitle) {
        if (!newTitle.equals(title)) {
            title = newTitle;
            frame.setTitle(newTitle);
        }
    }

    /** Centres the window, and gives the view the requested size or as much of it as fits. */
    void fitToScreen() {
        frame.addNotify(); // Creates the native window, so that it has a border to measure.
        view.setPreferredSize(sizeThatFits());
        frame.pack();
        Rectangle usable = usableScreenArea();
        frame.setLocation(
                usable.x + (usable.width - frame.getWidth()) / 2, usable.y + (usable.height - frame.getHeight()) / 2);
    }

    /**
     * Enters or leaves full screen. The full-screen frame has no decorations, because a decorated one goes black on
     * macOS (JDK-8312518) and loses its position on X11.
     */
    void toggleFullScreen() {
        GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
        Rectangle oldBounds = boundsBeforeFullScreen;
        if (oldBounds == null) {
            boundsBeforeFullScreen = frame.getBounds();
            view.setPreferredSize(view.getSize()); // The size to go back to.
            replaceFrame(false);
            screen.setFullScreenWindow(frame);
        } else {
            boundsBeforeFullScreen = null;
            screen.setFullScreenWindow(null);
            replaceFrame(isDecoratedWhenWindowed);
            frame.pack();
            frame.setLocation(oldBounds.getLocation());
            frame.setVisible(true);
        }
    }

    private JFrame newFrame(@Nullable GraphicsConfiguration screen, boolean decorated) {
        JFrame newFrame = new JFrame(title, screen);
        newFrame.setUndecorated(!decorated);
        newFrame.setBackground(Color.BLACK);
        newFrame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        newFrame.add(view);
        WindowAdapter listener = new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                onClose.run();
            }

            @Override
            public void windowGainedFocus(WindowEvent event) {
                view.requestFocusInWindow();
                checkBorderOnce();
            }
        };
        newFrame.addWindowListener(listener);
        newFrame.addWindowFocusListener(listener);
        return newFrame;
    }

    private void replaceFrame(boolean decorated) {
        JFrame oldFrame = frame;
        oldFrame.dispose();
        frame = newFrame(oldFrame.getGraphicsConfiguration(), decorated);
    }

    /**
     * Adjusts the window to its real border, which is known by the time that it first gets the focus.
     *
     * <p>Some window managers, such as dwm and bspwm, never report a border. Java keeps waiting for one, and ignores
     * every resize in the meantime. An undecorated frame does not wait, so the window switches to one.
     */
    private void checkBorderOnce() {
        if (hasCheckedBorder) {
            return;
        }
        hasCheckedBorder = true;
        if (hasAssumedBorder()) {
            isDecoratedWhenWindowed = false;
            replaceFrame(false);
            fitToScreen();
            frame.setVisible(true);
        } else if (!sizeThatFits().equals(view.getPreferredSize())) {
            fitToScreen(); // The real border leaves a different amount of space than the assumed one did.
        }
    }

    /** The assumed border is in the screen's pixels, and some versions of Java divide it by the screen's scale. */
    private boolean hasAssumedBorder() {
        Insets border = frame.getInsets();
        double scale = frame.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        return border.equals(ASSUMED_BORDER)
                || (scale > 1
                        && Math.abs(border.top - ASSUMED_BORDER.top / scale) < 1
                        && Math.abs(border.left - ASSUMED_BORDER.left / scale) < 1
                        && border.bottom == border.left);
    }

    private Dimension sizeThatFits() {
        Insets border = frame.getInsets();
        Rectangle usable = usableScreenArea();
        return new Dimension(
                Math.min(requestedSize.width, usable.width - border.left - border.right),
                Math.min(requestedSize.height, usable.height - border.top - border.bottom));
    }

    /** Returns the part of the screen that the desktop's task bars and panels leave free. */
    private static Rectangle usableScreenArea() {
        return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    }
}
