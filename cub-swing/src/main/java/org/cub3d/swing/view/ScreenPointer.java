package org.cub3d.swing.view;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** The real pointer, over a component. */
final class ScreenPointer implements Pointer {
    private final Component view;

    private @Nullable Robot robot;

    ScreenPointer(Component view) {
        this.view = view;
    }

    @Override
    public void setHidden(boolean hidden) {
        BufferedImage nothing = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        view.setCursor(hidden ? view.getToolkit().createCustomCursor(nothing, new Point(), "hidden") : null);
    }

    @Override
    public double offCentre(int x, int y) {
        return Math.max(Math.abs(2.0 * x / view.getWidth() - 1), Math.abs(2.0 * y / view.getHeight() - 1));
    }

    @Override
    public void warpToCentre(MouseEvent from) {
        try {
            if (robot == null) {
                robot = new Robot(); // No sooner: on macOS and Wayland, this asks the user for permission.
            }
            // Not getLocationOnScreen(), which X11 leaves stale after full screen.
            robot.mouseMove(
                    from.getXOnScreen() - from.getX() + view.getWidth() / 2,
                    from.getYOnScreen() - from.getY() + view.getHeight() / 2);
        } catch (AWTException | SecurityException e) {
            // The warp does not land, which MouseLook notices.
        }
    }
}
