package org.cub3d.swing.view;

import java.awt.Graphics2D;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Labels;
import org.cub3d.raycast.Renderer;

/**
 * The frame that a {@link GameView} is about to show, for a {@linkplain GameView#onDraw listener} to draw on. It is
 * valid only during the listener's call. All sizes are in the screen's real pixels, even on a HiDPI display.
 *
 * @since 0.3.0
 */
public final class Drawing {
    private final Frame frame;
    private final Graphics2D graphics;
    private final ViewRenderer renderer;

    Drawing(Frame frame, Graphics2D graphics, ViewRenderer renderer) {
        this.frame = frame;
        this.graphics = graphics;
        this.renderer = renderer;
    }

    /** {@return the frame, whose pixels you may change} */
    public Frame frame() {
        return frame;
    }

    /** {@return a way to draw text and shapes on the same pixels, with antialiased text} */
    public Graphics2D graphics() {
        return graphics;
    }

    /**
     * Returns the depth of the world in each pixel, as {@link Renderer#render(Camera, Frame, float[], int[])} defines
     * it. The view works out depths and labels only once they have been asked for.
     *
     * @return an array in the order of the frame's pixels, which may be longer than the frame
     */
    public float[] depths() {
        return renderer.depthsAndLabels(frame).depths();
    }

    /** {@return the {@linkplain Labels label} of each pixel, in the same order as the {@link #depths}} */
    public int[] labels() {
        return renderer.depthsAndLabels(frame).labels();
    }
}
