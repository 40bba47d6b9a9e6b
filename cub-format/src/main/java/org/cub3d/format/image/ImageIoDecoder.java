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
    private static final int BMP_HEADER_SIZE = 14;
    private static final int BMP_COMPRESSION = 30;
    private static final int OS2_HEADER_SIZE = 12;
    private static final int BMP_JPEG = 4;
    private static final int BMP_PNG = 5;

    private ImageIoDecoder() {}

    static Pixels decode(byte[] file, String formatName) throws ImageException {
        if (formatName.equals("BMP")) {
            checkBmp(file);
        }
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
        } catch (OutOfMemoryError e) {
            // ImageIO also allocates whatever length a damaged chunk claims.
            throw new ImageException("it is damaged, or needs more memory than there is");
        } finally {
            reader.dispose();
        }
    }

    /** A BMP can wrap a JPEG or a PNG, whose size its own header does not tell. */
    private static void checkBmp(byte[] file) throws ImageException {
        boolean hasCompression = file.length > BMP_COMPRESSION && file[BMP_HEADER_SIZE] != OS2_HEADER_SIZE;
        if (hasCompression && (file[BMP_COMPRESSION] == BMP_JPEG || file[BMP_COMPRESSION] == BMP_PNG)) {
            throw new ImageException("it is a JPEG or a PNG wrapped in a BMP");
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
