package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The texture formats, and the way in to their decoders. */
public enum ImageFormat {
    XPM,
    XPM42,
    PNG,
    BMP;

    public static final int MAX_BYTES = 64 << 20;

    private static final int SIGNATURE_BYTES = 16;

    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public static Optional<ImageFormat> byExtension(String path) {
        String lowerCase = path.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> lowerCase.endsWith(format.extension()))
                .findFirst();
    }

    /** Empty when there is no signature, which an XPM file need not have. */
    public static Optional<ImageFormat> bySignature(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, SIGNATURE_BYTES), ISO_8859_1);
        if (start.startsWith("\u0089PNG")) {
            return Optional.of(PNG);
        }
        if (start.startsWith("BM")) {
            return Optional.of(BMP);
        }
        if (start.contains(Xpm42Decoder.SIGNATURE)) {
            return Optional.of(XPM42);
        }
        return start.contains("/* XPM */") ? Optional.of(XPM) : Optional.empty();
    }

    /** Reads a whole image file, or stops at the limit. */
    public static byte[] readFile(InputStream in) throws IOException {
        byte[] file = in.readNBytes(MAX_BYTES);
        if (in.read() >= 0) {
            throw ImageException.tooLarge("it is over the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
        return file;
    }

    public Pixels decode(byte[] file) throws ImageException {
        if (file.length == 0) {
            throw new ImageException("the file is empty");
        }
        return switch (this) {
            case XPM -> new XpmDecoder(file).decode();
            case XPM42 -> new Xpm42Decoder(file).decode();
            case PNG, BMP -> ImageIoDecoder.decode(file, name());
        };
    }
}
