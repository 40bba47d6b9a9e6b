package org.cub3d.swing.view;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import org.cub3d.raycast.Frame;

/** One array of pixels, seen by the engine as a frame and by AWT as an image. */
final class Picture {
    private static final DirectColorModel RGB = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);

    final BufferedImage image;
    final Frame frame;

    Picture(int[] pixels, int width, int height) {
        WritableRaster raster = Raster.createPackedRaster(
                new DataBufferInt(pixels, width * height), width, height, width, RGB.getMasks(), null);
        image = new BufferedImage(RGB, raster, false, null);
        frame = Frame.wrap(pixels, width, height);
    }

    /** It keeps its array where that is long enough, so that resizing leaves no garbage. */
    Picture resized(int width, int height) {
        if (width == frame.width() && height == frame.height()) {
            return this;
        }
        return new Picture(
                frame.pixels().length >= width * height ? frame.pixels() : new int[width * height], width, height);
    }
}
