package org.cub3d.swing.view;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** The system's real mouse pointer, as it appears over one component. */
final class ScreenPointer implements Pointer {
    private final Component view;

    /** Created on first use, because on macOS and Wayland creating it asks the user for permission. */
    private @Nullable Robot robot;

    ScreenPointer(Component view) {
        this.view = view;
    }

    @Override
    public void setHidden(boolean hidden) {
        BufferedImage transparent = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        view.setCursor(hidden ? view.getToolkit().createCustomCursor(transparent, new Point(), "hidden") : null);
    }

    @Override
    public double distanceFromCenter(int x, int y) {
        return Math.max(Math.abs(2.0 * x / view.getWidth() - 1), Math.abs(2.0 * y / view.getHeight() - 1));
    }

    @Override
    public void warpToCenter(MouseEvent latestEvent) {
        // The view's position comes from the event, since getLocationOnScreen() is stale on X11 after full screen.
        int viewLeft = latestEvent.getXOnScreen() - latestEvent.getX();
        int viewTop = latestEvent.getYOnScreen() - latestEvent.getY();
        try {
            if (robot == null) {
                robot = new Robot();
            }
            robot.mouseMove(viewLeft + view.getWidth() / 2, viewTop + view.getHeight() / 2);
        } catch (AWTException | SecurityException e) {
            // MouseLook notices that the pointer has not moved, and falls back to dragging.
        }
    }
}
