package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.text.ForeignFile;

/** The image formats, and the way in to their decoders. */
public enum ImageFormat {
    XPM,
    XPM42,
    PNG,
    BMP,
    JPEG,
    GIF;

    /** Room for the largest image at four characters a pixel, and its colour table. */
    public static final int MAX_BYTES = 128 << 20;

    private static final int SIGNATURE_BYTES = 16;

    /** Whether a map may name one. The others are read only to recover. */
    public boolean isAllowed() {
        return this != JPEG && this != GIF;
    }

    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public static Optional<ImageFormat> byExtension(String path) {
        String lowerCase = path.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.isAllowed() && lowerCase.endsWith(format.extension()))
                .findFirst();
    }

    /** Empty when there is no signature, which an XPM file need not have. */
    public static Optional<ImageFormat> bySignature(byte[] file) {
        String start = startOf(file, SIGNATURE_BYTES);
        if (start.startsWith("\u0089PNG")) {
            return Optional.of(PNG);
        }
        if (start.startsWith("BM")) {
            return Optional.of(BMP);
        }
        if (start.startsWith("\u00FF\u00D8\u00FF")) {
            return Optional.of(JPEG);
        }
        if (start.startsWith("GIF8")) {
            return Optional.of(GIF);
        }
        if (start.contains(Xpm42Decoder.SIGNATURE)) {
            return Optional.of(XPM42);
        }
        return start.contains("/* XPM */") ? Optional.of(XPM) : Optional.empty();
    }

    static String startOf(byte[] file, int length) {
        return new String(file, 0, Math.min(file.length, length), ISO_8859_1);
    }

    /** Reads a whole image file, or stops at the limit. */
    public static byte[] readFile(InputStream in) throws IOException {
        return RegularFiles.readAtMost(in, MAX_BYTES).orElseThrow(ImageException::fileTooLarge);
    }

    /** How many pixels the image has, going by its header alone. */
    public long area(byte[] file) throws ImageException {
        return this == XPM || this == XPM42 ? pixmapDecoder(file).area() : ImageIoDecoder.area(file, this);
    }

    public Pixels decode(byte[] file) throws ImageException {
        if (file.length == 0) {
            throw new ImageException("the file is empty");
        }
        Optional<ForeignFile> foreign = ForeignFile.startingWith(startOf(file, ForeignFile.TELLING_LENGTH));
        if (foreign.isPresent()) {
            throw new ImageException("it is " + foreign.get().description, foreign.get().help);
        }
        return this == XPM || this == XPM42 ? pixmapDecoder(file).decode() : ImageIoDecoder.decode(file, this);
    }

    private PixmapDecoder pixmapDecoder(byte[] file) {
        return this == XPM ? new XpmDecoder(file) : new Xpm42Decoder(file);
    }
}
