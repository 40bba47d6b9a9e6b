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
 * The frame round a view: fitted to the screen, or filling it. To gain or lose its decorations, the view moves to a new
 * frame, since one that is disposed of and shown again may never get the keyboard back.
 */
final class Shell {
    /** What Java on X11 takes a frame's border to be, until the window manager gives it one. */
    private static final Insets GUESSED_BORDER = new Insets(25, 5, 5, 5);

    private final JComponent view;
    private final Runnable onClose;
    private volatile JFrame frame;
    private final Dimension asked;
    private String title = "";
    private boolean isSettled;
    private boolean isDecorated = true;
    /** Null unless it fills the screen. */
    private @Nullable Rectangle windowedBounds;

    Shell(JComponent view, Dimension asked, Runnable onClose) {
        this.asked = asked;
        this.view = view;
        this.onClose = onClose;
        this.frame = newFrame(null, true);
    }

    JFrame frame() {
        return frame;
    }

    void entitle(String wanted) {
        if (!wanted.equals(title)) {
            title = wanted;
            frame.setTitle(wanted);
        }
    }

    private JFrame newFrame(@Nullable GraphicsConfiguration screen, boolean decorated) {
        JFrame made = new JFrame(title, screen);
        made.setUndecorated(!decorated);
        made.setBackground(Color.BLACK);
        made.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        made.add(view);
        WindowAdapter listener = new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                onClose.run();
            }

            @Override
            public void windowGainedFocus(WindowEvent event) {
                view.requestFocusInWindow();
                settle();
            }
        };
        made.addWindowListener(listener);
        made.addWindowFocusListener(listener);
        return made;
    }

    private void replaceFrame(boolean decorated) {
        JFrame old = frame;
        old.dispose();
        frame = newFrame(old.getGraphicsConfiguration(), decorated);
    }

    /** As large as was asked, if that fits between the desktop's panels, title bar and all. */
    void fit() {
        frame.addNotify();
        view.setPreferredSize(fittingSize());
        frame.pack();
        Rectangle usable = usableArea();
        frame.setLocation(
                usable.x + (usable.width - frame.getWidth()) / 2, usable.y + (usable.height - frame.getHeight()) / 2);
    }

    private Dimension fittingSize() {
        Insets border = frame.getInsets();
        return new Dimension(
                Math.min(asked.width, usableArea().width - border.left - border.right),
                Math.min(asked.height, usableArea().height - border.top - border.bottom));
    }

    /**
     * By the time a frame has the focus, it has its real border. A manager such as dwm or bspwm never gives it one.
     * Java then ignores every resize while it waits, unless the frame asks for no border.
     */
    private void settle() {
        if (isSettled) {
            return;
        }
        isSettled = true;
        if (frame.getInsets().equals(GUESSED_BORDER)) {
            isDecorated = false;
            replaceFrame(false);
            fit();
            frame.setVisible(true);
        } else if (!fittingSize().equals(view.getPreferredSize())) {
            fit(); // The border is not as thick as was guessed.
        }
    }

    /** A decorated frame goes black in full screen on macOS (JDK-8312518), and on X11 forgets where it was. */
    void toggleFullScreen() {
        GraphicsDevice device = frame.getGraphicsConfiguration().getDevice();
        Rectangle before = windowedBounds;
        if (before == null) {
            windowedBounds = frame.getBounds();
            view.setPreferredSize(view.getSize());
            replaceFrame(false);
            device.setFullScreenWindow(frame);
        } else {
            windowedBounds = null;
            device.setFullScreenWindow(null);
            replaceFrame(isDecorated);
            frame.pack();
            frame.setLocation(before.getLocation());
            frame.setVisible(true);
        }
    }

    private static Rectangle usableArea() {
        return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    }
}
