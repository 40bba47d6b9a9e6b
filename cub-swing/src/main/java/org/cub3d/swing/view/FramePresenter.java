package org.cub3d.swing.view;

import java.awt.Container;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.cub3d.raycast.Frame;

/**
 * Keeps a component's back buffer up to date, and copies it to the screen. The buffer has one pixel for each physical
 * pixel of the screen, so the image is sharp on a HiDPI display.
 */
final class FramePresenter {
    private final JComponent view;
    private final CaptionPainter captionPainter = new CaptionPainter();

    private FrameBuffer buffer = FrameBuffer.allocate(1, 1);
    private Captions drawnCaptions = Captions.NONE;

    FramePresenter(JComponent view) {
        this.view = view;
    }

    Frame lastFrame() {
        return buffer.frame();
    }

    /** Returns a separate, blank buffer that fits the component. */
    FrameBuffer newBuffer() {
        return FrameBuffer.allocate(toPhysicalPixels(view.getWidth()), toPhysicalPixels(view.getHeight()));
    }

    /** Draws into the back buffer unless it would look the same, and returns true if it drew. */
    boolean redrawIfChanged(ViewRenderer renderer, Captions captions) {
        buffer = buffer.resized(toPhysicalPixels(view.getWidth()), toPhysicalPixels(view.getHeight()));
        if (renderer.isUpToDate(buffer.frame()) && captions.equals(drawnCaptions)) {
            return false;
        }
        renderer.draw(buffer);
        captionPainter.draw(captions, buffer.image(), displayScale());
        drawnCaptions = captions;
        return true;
    }

    /**
     * Puts the back buffer on the screen. Painting directly saves a copy through Swing's own buffer. It would also
     * paint over a child component or an open menu, so in those cases Swing does the painting.
     */
    void show() {
        if (view.getComponentCount() > 0 || isOverlapped()) {
            view.repaint();
            return;
        }
        Graphics graphics = view.getGraphics();
        paint(graphics);
        graphics.dispose();
    }

    /** Paints the back buffer, cancelling the display scaling that Swing would apply to it. */
    void paint(Graphics graphics) {
        double shrink = 1 / displayScale();
        ((Graphics2D) graphics).drawImage(buffer.image(), AffineTransform.getScaleInstance(shrink, shrink), null);
    }

    private boolean isOverlapped() {
        for (Container ancestor = view.getParent(); ancestor != null; ancestor = ancestor.getParent()) {
            // "Optimized drawing" is Swing's name for a promise that a container's children never overlap.
            if (ancestor instanceof JComponent container
                    && !container.isOptimizedDrawingEnabled()
                    && isOverlappedByChildOf(container)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOverlappedByChildOf(JComponent ancestor) {
        Rectangle viewBounds = SwingUtilities.convertRectangle(view.getParent(), view.getBounds(), ancestor);
        return Stream.of(ancestor.getComponents())
                .filter(child -> child.isVisible() && !SwingUtilities.isDescendingFrom(view, child))
                .anyMatch(child -> child.getBounds().intersects(viewBounds));
    }

    private int toPhysicalPixels(int length) {
        return Math.max(1, Math.min(Frame.MAX_SIDE, (int) Math.ceil(length * displayScale())));
    }

    /** Returns the number of physical pixels for each of Swing's, which is 2 on a typical HiDPI display. */
    private double displayScale() {
        GraphicsConfiguration screen = view.getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }
}
