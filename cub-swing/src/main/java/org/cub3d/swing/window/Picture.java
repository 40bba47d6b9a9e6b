package org.cub3d.swing.window;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.cub3d.raycast.Frame;

/** One array of pixels, seen by the engine as a frame and by AWT as an image. */
public final class Picture {
    private final BufferedImage image;
    private final Frame frame;

    public Picture(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        frame = Frame.wrap(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), width, height);
    }

    public Frame frame() {
        return frame;
    }

    BufferedImage image() {
        return image;
    }

    /** Encoded in memory, so that a failure here leaves no half-written file. */
    public byte[] toPng() {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }
}
