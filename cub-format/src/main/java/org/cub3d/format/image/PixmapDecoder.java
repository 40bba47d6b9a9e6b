package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;

/**
 * What XPM and XPM42 share. Both are a series of records: a header, one record for each colour, then one for each row,
 * in which a fixed number of characters names a pixel's colour. They differ in how records and colours are spelled.
 */
abstract class PixmapDecoder {
    private static final int MAX_WORDS = 32;
    private static final int MAX_COLORS = 2_000_000;
    private static final int MAX_DIGITS = 9;

    final byte[] file;
    /** Where the current record starts. */
    int start;
    /** Where the current record ends, exclusive. */
    int end;

    /** Where to look for the next record. */
    int position;

    PixmapDecoder(byte[] file) {
        this.file = file;
    }

    /** Moves {@link #start} and {@link #end} to the next record, if there is one. */
    abstract boolean nextRecord() throws ImageException;

    /** Moves to the header, and returns its words. */
    abstract List<String> readHeader() throws ImageException;

    /** Reads the colour that follows a key, from an offset in the current record on. */
    abstract int readColor(int from) throws ImageException;

    /** Told of each colour as it is defined, with the current record still its own. */
    void defined(int keyLength, int argb, boolean again) {}

    final long area() throws ImageException {
        List<String> header = readHeader();
        Pixels.checkSize(number(header, 0), number(header, 1));
        return (long) number(header, 0) * number(header, 1);
    }

    /** Makes the next line the current record. */
    final boolean nextLine() {
        if (position >= file.length) {
            return false;
        }
        start = position;
        end = start;
        while (end < file.length && !isLineEnd(end)) {
            end++;
        }
        boolean crLf = end + 1 < file.length && file[end] == '\r' && file[end + 1] == '\n';
        position = end + (crLf ? 2 : 1);
        return true;
    }

    Pixels decode() throws ImageException {
        // FF FE, or FE FF.
        if (file.length > 1 && (file[0] | 1) == -1 && (file[0] ^ file[1]) == 1) {
            throw new ImageException("it is UTF-16 text, and must be saved as ASCII or UTF-8");
        }
        List<String> header = readHeader();
        int width = number(header, 0);
        int height = number(header, 1);
        int colorCount = number(header, 2);
        int keyLength = number(header, 3);
        Pixels.checkSize(width, height);
        if (colorCount == 0 || keyLength == 0) {
            throw fault("the header gives no colours, or no characters per pixel");
        }
        long leastBytes = (long) width * height * keyLength + colorCount * (keyLength + 2L);
        if (leastBytes > file.length) {
            throw fault("the header promises " + width + "x" + height + " pixels and " + colorCount
                    + " colours, but the file is too short to hold them");
        }
        if (colorCount > MAX_COLORS) {
            throw ImageException.tooLarge("it has " + colorCount + " colours, and the limit is " + MAX_COLORS);
        }
        return readRows(new Pixels(width, height), readPalette(colorCount, keyLength), keyLength);
    }

    private Palette readPalette(int colorCount, int keyLength) throws ImageException {
        Palette palette = Palette.of(file, keyLength, colorCount);
        for (int color = 0; color < colorCount; color++) {
            if (!nextRecord()) {
                throw fault("the file ends after " + color + " of " + colorCount + " colours");
            }
            int argb = Pixels.normalize(readColor(start + keyLength));
            defined(keyLength, argb, palette.define(start, argb));
        }
        return palette;
    }

    private Pixels readRows(Pixels image, Palette palette, int keyLength) throws ImageException {
        for (int row = 0; row < image.height; row++) {
            if (!nextRecord()) {
                throw fault("the file ends after " + row + " of " + image.height + " rows");
            }
            int pixelsInRecord = (end - start) / keyLength;
            if (pixelsInRecord < image.width) {
                throw fault("this row has " + pixelsInRecord + " of " + image.width + " pixels");
            }
            int translated = palette.translate(start, image.argb, row * image.width, image.width);
            if (translated < image.width) {
                throw fault("pixel " + (translated + 1) + " of this row is not in the colour table");
            }
        }
        return image;
    }

    private int number(List<String> header, int index) throws ImageException {
        if (index >= header.size() || !header.get(index).chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw fault("expected the header: width, height, colours and characters per pixel");
        }
        if (header.get(index).length() > MAX_DIGITS) {
            throw ImageException.tooLarge("its header has a number of over " + MAX_DIGITS + " digits");
        }
        return Integer.parseInt(header.get(index));
    }

    /** The first words of the current record, from an offset in the file on. */
    final List<String> words(int from) {
        List<String> words = new ArrayList<>(4);
        int at = from;
        while (at < end && words.size() < MAX_WORDS) {
            int wordStart = at;
            while (at < end && file[at] != ' ' && file[at] != '\t') {
                at++;
            }
            if (at > wordStart) {
                words.add(new String(file, wordStart, at - wordStart, ISO_8859_1));
            }
            at++;
        }
        return words;
    }

    final boolean isLineEnd(int at) {
        return file[at] == '\n' || file[at] == '\r';
    }

    /** A fault in the current record. Lines are counted only now, since most files have no fault. */
    final ImageException fault(String message) {
        int line = 1;
        for (int at = 0; at < start; at++) {
            boolean secondHalfOfCrLf = at > 0 && file[at - 1] == '\r' && file[at] == '\n';
            if (isLineEnd(at) && !secondHalfOfCrLf) {
                line++;
            }
        }
        return new ImageException("line " + line + ": " + message);
    }
}
