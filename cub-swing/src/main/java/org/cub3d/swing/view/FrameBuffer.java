package org.cub3d.swing.view;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import org.cub3d.raycast.Frame;

/** One array of pixels that is shared by a {@link Frame}, which the engine draws on, and an image, which AWT shows. */
record FrameBuffer(Frame frame, BufferedImage image) {
    private static final DirectColorModel RGB = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);

    static FrameBuffer allocate(int width, int height) {
        return wrap(new int[width * height], width, height);
    }

    /** Returns a buffer of the given size. It reuses this one's array if it can, so resizing makes little garbage. */
    FrameBuffer resized(int width, int height) {
        if (width == frame.width() && height == frame.height()) {
            return this;
        }
        return frame.pixels().length >= width * height ? wrap(frame.pixels(), width, height) : allocate(width, height);
    }

    private static FrameBuffer wrap(int[] pixels, int width, int height) {
        DataBufferInt data = new DataBufferInt(pixels, width * height);
        WritableRaster raster = Raster.createPackedRaster(data, width, height, width, RGB.getMasks(), null);
        return new FrameBuffer(Frame.wrap(pixels, width, height), new BufferedImage(RGB, raster, false, null));
    }
}
