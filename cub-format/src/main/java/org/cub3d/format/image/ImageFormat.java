package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.text.ForeignFile;

/** The image formats that a texture can have. This is the entry point for detecting a format and decoding it. */
public enum ImageFormat {
    XPM,
    XPM42,
    PNG,
    BMP,
    JPEG,
    GIF;

    /** The maximum size of a file: enough for a 4096x4096 XPM with four characters per pixel, and its colour table. */
    public static final int MAX_BYTES = 128 << 20;

    /** The number of bytes at the start of a file that are searched for a signature. */
    static final int SIGNATURE_BYTES = 16;

    /** Returns whether a valid map may use this format. JPEG and GIF are decoded only to recover from an error. */
    public boolean isAllowed() {
        return this != JPEG && this != GIF;
    }

    /** Returns the file extension with its dot, such as {@code .xpm}. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Returns the {@linkplain #isAllowed allowed} format that has the path's extension, in any letter case. */
    public static Optional<ImageFormat> byExtension(String path) {
        String lowerCase = path.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.isAllowed() && lowerCase.endsWith(format.extension()))
                .findFirst();
    }

    /** Detects a format from the file's first bytes. An XPM file need not have a signature, so it may return empty. */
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

    /** Returns up to {@code length} bytes from the start of a file, as a string with one character for each byte. */
    static String startOf(byte[] file, int length) {
        return new String(file, 0, Math.min(file.length, length), ISO_8859_1);
    }

    /** Reads a whole image file, and throws if it is larger than {@link #MAX_BYTES}. */
    public static byte[] readFile(InputStream in) throws IOException {
        return RegularFiles.readAtMost(in, MAX_BYTES).orElseThrow(ImageException::fileTooLarge);
    }

    /** Returns the number of pixels in the image, without decoding more than its header. */
    public long pixelCount(byte[] file) throws ImageException {
        return isText() ? pixmapDecoder(file).pixelCount() : ImageIoDecoder.pixelCount(file, this);
    }

    public Pixels decode(byte[] file) throws ImageException {
        if (file.length == 0) {
            throw new ImageException("the file is empty");
        }
        Optional<ForeignFile> foreign = ForeignFile.startingWith(startOf(file, ForeignFile.SIGNATURE_LENGTH));
        if (foreign.isPresent()) {
            throw new ImageException("it is " + foreign.get().description, foreign.get().help);
        }
        return isText() ? pixmapDecoder(file).decode() : ImageIoDecoder.decode(file, this);
    }

    private boolean isText() {
        return this == XPM || this == XPM42;
    }

    private PixmapDecoder pixmapDecoder(byte[] file) {
        return this == XPM ? new XpmDecoder(file) : new Xpm42Decoder(file);
    }

    /** Returns whether any word of a value ends in the extension of an allowed format. */
    public static boolean isNamedIn(String value) {
        return Pattern.compile("[ \t]+")
                .splitAsStream(value)
                .anyMatch(word -> byExtension(word).isPresent());
    }
}
