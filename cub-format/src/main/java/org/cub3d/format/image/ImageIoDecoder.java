package org.cub3d.format.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** PNG and BMP. The only class that names AWT, so that a map with XPM textures never loads it. */
final class ImageIoDecoder {
    private ImageIoDecoder() {}

    static Pixels decode(byte[] file, String formatName) throws ImageException {
        ImageReader reader = ImageIO.getImageReadersByFormatName(formatName).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, true, true);
            Pixels.checkSize(reader.getWidth(0), reader.getHeight(0));
            return toPixels(reader.read(0));
        } catch (ImageException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // ImageIO meets damage with any kind of exception, and its messages may quote the file.
            throw new ImageException("it is damaged, cut short or not a " + formatName + " image");
        } finally {
            reader.dispose();
        }
    }

    private static Pixels toPixels(BufferedImage image) throws ImageException {
        // A BMP can wrap another image, of a size that its own header does not give.
        Pixels.checkSize(image.getWidth(), image.getHeight());
        Pixels pixels = new Pixels(image.getWidth(), image.getHeight());
        if (image.getColorModel() instanceof ComponentColorModel model) {
            copySamples(image, model, pixels);
        } else {
            image.getRGB(0, 0, pixels.width, pixels.height, pixels.argb, 0, pixels.width);
        }
        for (int i = 0; i < pixels.argb.length; i++) {
            pixels.argb[i] = Pixels.normalize(pixels.argb[i]);
        }
        return pixels;
    }

    /** Takes the samples as they are: {@code getRGB} would treat grey as linear light, and brighten it. */
    private static void copySamples(BufferedImage image, ComponentColorModel model, Pixels pixels) {
        int bands = model.getNumComponents();
        int channelStride = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY ? 0 : 1;
        int maximum = (1 << model.getComponentSize(0)) - 1;
        int[] samples = new int[pixels.width * bands];
        for (int y = 0; y < pixels.height; y++) {
            image.getRaster().getPixels(0, y, pixels.width, 1, samples);
            for (int x = 0; x < pixels.width; x++) {
                int first = x * bands;
                int argb = model.hasAlpha() ? toByte(samples[first + bands - 1], maximum) : 0xFF;
                for (int channel = 0; channel < 3; channel++) {
                    argb = argb << 8 | toByte(samples[first + channel * channelStride], maximum);
                }
                pixels.argb[y * pixels.width + x] = argb;
            }
        }
    }

    private static int toByte(int sample, int maximum) {
        return maximum == 0xFF ? sample : (sample * 0xFF + maximum / 2) / maximum;
    }
}
