package org.cub3d.swing.window;

import java.awt.Canvas;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import org.cub3d.raycast.Frame;

/** Shows a {@link Picture} that has one pixel for each of the device's, so that it is sharp at any scaling. */
@SuppressWarnings("serial") // Never serialized.
final class Screen extends Canvas {
    private Picture picture = new Picture(1, 1);

    Screen() {
        setBackground(Color.BLACK);
        // Or Tab would never arrive.
        setFocusTraversalKeysEnabled(false);
        // Or holding a letter would open macOS's accent pop-up.
        enableInputMethods(false);
    }

    double scale() {
        return getGraphicsConfiguration().getDefaultTransform().getScaleX();
    }

    /** The picture to draw into, which follows the window's size. */
    Picture fittedPicture() {
        int width = inDevicePixels(getWidth());
        int height = inDevicePixels(getHeight());
        if (width != picture.frame().width() || height != picture.frame().height()) {
            picture = new Picture(width, height);
        }
        return picture;
    }

    private int inDevicePixels(int length) {
        return Math.max(1, Math.min(Frame.MAX_SIDE, (int) Math.ceil(length * scale())));
    }

    /** Draws at once, which costs less than a BufferStrategy or a repaint. */
    void present() {
        Graphics graphics = getGraphics();
        if (graphics != null) {
            paint(graphics);
            graphics.dispose();
            // Or X11 holds the frame back until the mouse moves.
            getToolkit().sync();
        }
    }

    @Override
    public void paint(Graphics graphics) {
        double shrink = 1 / scale();
        ((Graphics2D) graphics).drawImage(picture.image(), AffineTransform.getScaleInstance(shrink, shrink), null);
    }

    /** Does not clear first, which would flicker. */
    @Override
    public void update(Graphics graphics) {
        paint(graphics);
    }
}
