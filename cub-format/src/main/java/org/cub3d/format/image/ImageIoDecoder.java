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

/**
 * Decodes PNG, BMP, JPEG and GIF images with the JDK's ImageIO. Of the classes that read a scene, only this one uses
 * AWT, so a map with XPM textures never loads AWT.
 */
final class ImageIoDecoder {
    private interface ReaderAction<T> {
        T apply(ImageReader reader) throws IOException;
    }

    private ImageIoDecoder() {}

    static long pixelCount(byte[] file, ImageFormat format) throws ImageException {
        return withReader(file, format, reader -> (long) reader.getWidth(0) * reader.getHeight(0));
    }

    static Pixels decode(byte[] file, ImageFormat format) throws ImageException {
        return switch (format) {
            case PNG -> decodePng(new PngFile(file));
            case BMP -> decodeBmp(new BmpFile(file));
            default -> toPixels(readImage(file, format));
        };
    }

    private static Pixels decodePng(PngFile png) throws ImageException {
        BufferedImage image = readImage(png.withEssentialChunksOnly(), ImageFormat.PNG);
        Pixels pixels = toPixels(image);
        png.transparentGray().ifPresent(gray -> makeTransparent(gray, image, pixels));
        return pixels;
    }

    private static Pixels decodeBmp(BmpFile bmp) throws ImageException {
        return bmp.is16BitWithAlpha()
                ? bmp.decode16BitWithAlpha()
                : toPixels(readImage(bmp.withFileSize(), ImageFormat.BMP));
    }

    private static BufferedImage readImage(byte[] file, ImageFormat format) throws ImageException {
        return withReader(file, format, reader -> reader.read(0));
    }

    /** Opens a reader on the file, checks the size in its header, and runs the action. */
    private static <T> T withReader(byte[] file, ImageFormat format, ReaderAction<T> action) throws ImageException {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, /* seekForwardOnly= */ true, /* ignoreMetadata= */ true);
            Pixels.checkSize(reader.getWidth(0), reader.getHeight(0));
            return action.apply(reader);
        } catch (ImageException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            if (e.getCause() instanceof OutOfMemoryError wrapped) {
                throw wrapped;
            }
            // ImageIO can throw any exception for a damaged file. Its message is dropped, since it may quote the file.
            throw ImageException.damaged(format);
        } finally {
            reader.dispose();
        }
    }

    /** Clears each pixel whose sample in the greyscale image has the given value. */
    private static void makeTransparent(int gray, BufferedImage image, Pixels pixels) {
        for (int i = 0; i < pixels.argb.length; i++) {
            if (image.getRaster().getSample(i % pixels.width, i / pixels.width, 0) == gray) {
                pixels.argb[i] = Pixels.TRANSPARENT;
            }
        }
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

    /** Copies the samples with no colour conversion. {@code getRGB} would treat grey as linear, and brighten it. */
    private static void copySamples(BufferedImage image, ComponentColorModel model, Pixels pixels) {
        int samplesPerPixel = model.getNumComponents();
        boolean isGray = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        int maxSample = (1 << model.getComponentSize(0)) - 1;
        int[] row = new int[pixels.width * samplesPerPixel];
        for (int y = 0; y < pixels.height; y++) {
            image.getRaster().getPixels(0, y, pixels.width, 1, row);
            for (int x = 0; x < pixels.width; x++) {
                int first = x * samplesPerPixel;
                int last = first + samplesPerPixel - 1;
                int red = Pixels.scaleTo8Bits(row[first], maxSample);
                int green = isGray ? red : Pixels.scaleTo8Bits(row[first + 1], maxSample);
                int blue = isGray ? red : Pixels.scaleTo8Bits(row[first + 2], maxSample);
                int alpha = model.hasAlpha() ? Pixels.scaleTo8Bits(row[last], maxSample) : 0xFF;
                pixels.argb[y * pixels.width + x] = alpha << 24 | red << 16 | green << 8 | blue;
            }
        }
    }
}
