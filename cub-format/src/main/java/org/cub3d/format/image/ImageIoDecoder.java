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

/** The binary formats. No other class on the way to a scene names AWT, so a map with XPM textures never loads it. */
final class ImageIoDecoder {
    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private ImageIoDecoder() {}

    static long area(byte[] file, ImageFormat format) throws ImageException {
        return read(file, format, reader -> (long) reader.getWidth(0) * reader.getHeight(0));
    }

    static Pixels decode(byte[] file, ImageFormat format) throws ImageException {
        if (format == ImageFormat.PNG) {
            PngChunks png = new PngChunks(file);
            BufferedImage image = read(png.essentials(), format, reader -> reader.read(0));
            return withTransparentGrey(image, png.transparentGrey());
        }
        if (format == ImageFormat.BMP) {
            BmpHeader bmp = new BmpHeader(file);
            return bmp.hasAlphaIn16Bits()
                    ? bmp.decode16Bits()
                    : toPixels(read(bmp.mended(), format, reader -> reader.read(0)));
        }
        return toPixels(read(file, format, reader -> reader.read(0)));
    }

    private static <T> T read(byte[] file, ImageFormat format, Reading<T> reading) throws ImageException {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, true, true);
            Pixels.checkSize(reader.getWidth(0), reader.getHeight(0));
            return reading.from(reader);
        } catch (ImageException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // ImageIO meets damage with any kind of exception, wraps errors, and may quote the file.
            throw e.getCause() instanceof OutOfMemoryError
                    ? ImageException.outOfMemory()
                    : new ImageException("it is damaged, cut short or not a " + format + " image");
        } finally {
            reader.dispose();
        }
    }

    private static Pixels withTransparentGrey(BufferedImage image, int grey) {
        Pixels pixels = toPixels(image);
        for (int i = 0; grey >= 0 && i < pixels.argb.length; i++) {
            if (image.getRaster().getSample(i % pixels.width, i / pixels.width, 0) == grey) {
                pixels.argb[i] = 0;
            }
        }
        return pixels;
    }

    private static Pixels toPixels(BufferedImage image) {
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
                int argb = model.hasAlpha() ? Pixels.toByte(samples[first + bands - 1], maximum) : 0xFF;
                for (int channel = 0; channel < 3; channel++) {
                    argb = argb << 8 | Pixels.toByte(samples[first + channel * channelStride], maximum);
                }
                pixels.argb[y * pixels.width + x] = argb;
            }
        }
    }
}
