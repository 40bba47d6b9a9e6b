package org.cub3d.format.image;

import java.util.List;

/**
 * The base class of the XPM and XPM42 decoders. Both formats are text, made of these records:
 *
 * <pre>
 * 3 2 2 1         the header: width, height, number of colours, characters per pixel
 * . c #FF0000     one record for each colour: a pixel key, then the colour
 * o c blue
 * .o.             one record for each row: the key of each pixel
 * o.o
 * </pre>
 *
 * <p>The formats differ in how the records are separated and how a colour is written. A decoder can be used once.
 */
abstract class PixmapDecoder {
    // The index of each number in the header.
    private static final int WIDTH = 0;
    private static final int HEIGHT = 1;
    private static final int COLOR_COUNT = 2;
    private static final int KEY_LENGTH = 3;

    private static final int MAX_COLORS = 2_000_000;

    /** Any number with this many digits fits in an int. */
    private static final int MAX_DIGITS = 9;

    final byte[] file;
    final RecordScanner scanner;

    PixmapDecoder(byte[] file) {
        this.file = file;
        this.scanner = new RecordScanner(file);
    }

    /** Moves the scanner to the header, and returns the header's words. */
    abstract List<String> readHeader() throws ImageException;

    /** Moves the scanner to the next colour or row. Returns false at the end of the file. */
    abstract boolean nextRecord() throws ImageException;

    /** Returns the colour that follows the pixel key in the current record, as {@code 0xAARRGGBB}. */
    abstract int readColor(int keyLength) throws ImageException;

    /** Called after the current record has defined its key. {@code isRedefined} means that it had another colour. */
    void onKeyDefined(int keyLength, boolean isRedefined) {}

    /** Returns the number of pixels, reading only the header. */
    final long pixelCount() throws ImageException {
        List<String> header = readHeader();
        int width = number(header, WIDTH);
        int height = number(header, HEIGHT);
        Pixels.checkSize(width, height);
        return (long) width * height;
    }

    Pixels decode() throws ImageException {
        if (hasUtf16ByteOrderMark()) {
            throw new ImageException("it is UTF-16 text, and must be saved as ASCII or UTF-8");
        }
        List<String> header = readHeader();
        int width = number(header, WIDTH);
        int height = number(header, HEIGHT);
        int colorCount = number(header, COLOR_COUNT);
        int keyLength = number(header, KEY_LENGTH);
        checkHeader(width, height, colorCount, keyLength);

        Pixels image = new Pixels(width, height);
        readRows(image, readPalette(colorCount, keyLength), keyLength);
        return image;
    }

    private boolean hasUtf16ByteOrderMark() {
        String start = ImageFormat.startOf(file, 2);
        return start.equals("\u00FF\u00FE") || start.equals("\u00FE\u00FF");
    }

    private int number(List<String> header, int index) throws ImageException {
        if (index >= header.size() || !header.get(index).chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw scanner.error("expected the header: width, height, colours and characters per pixel");
        }
        if (header.get(index).length() > MAX_DIGITS) {
            throw ImageException.tooLarge("its header has a number with more than " + MAX_DIGITS + " digits");
        }
        return Integer.parseInt(header.get(index));
    }

    /** Runs before anything is allocated, so that a small file with a false header cannot use up the heap. */
    private void checkHeader(int width, int height, int colorCount, int keyLength) throws ImageException {
        Pixels.checkSize(width, height);
        if (colorCount == 0 || keyLength == 0) {
            throw scanner.error("the header says that there are no colours, or no characters per pixel");
        }
        long pixelBytes = (long) width * height * keyLength;
        long minPaletteBytes = colorCount * (keyLength + 2L); // A key is followed by at least two more bytes.
        if (pixelBytes + minPaletteBytes > file.length) {
            throw scanner.error("the header declares " + width + "x" + height + " pixels and " + colorCount
                    + " colours, but the file is too short to hold them");
        }
        if (colorCount > MAX_COLORS) {
            throw ImageException.tooLarge("it has " + colorCount + " colours, and the limit is " + MAX_COLORS);
        }
    }

    private Palette readPalette(int colorCount, int keyLength) throws ImageException {
        Palette palette = Palette.of(file, keyLength, colorCount);
        for (int color = 0; color < colorCount; color++) {
            if (!nextRecord()) {
                throw scanner.error("the file ends after " + color + " of " + colorCount + " colours");
            }
            int argb = Pixels.normalize(readColor(keyLength));
            boolean isRedefined = palette.define(scanner.start(), argb);
            onKeyDefined(keyLength, isRedefined);
        }
        return palette;
    }

    private void readRows(Pixels image, Palette palette, int keyLength) throws ImageException {
        for (int row = 0; row < image.height; row++) {
            if (!nextRecord()) {
                throw scanner.error("the file ends after " + row + " of " + image.height + " rows");
            }
            int pixelsInRecord = scanner.length() / keyLength;
            if (pixelsInRecord < image.width) {
                throw scanner.error("this row has " + pixelsInRecord + " of " + image.width + " pixels");
            }
            int pixelsFound = palette.lookUpRow(scanner.start(), image.argb, row * image.width, image.width);
            if (pixelsFound < image.width) {
                throw scanner.error("pixel " + (pixelsFound + 1) + " of this row is not in the colour table");
            }
        }
    }
}
