package org.cub3d.bench;

import org.cub3d.raycast.Frame;

/** A width and a height, read from a benchmark's parameter. */
record SizeParameter(int width, int height) {
    /** Parses a size such as {@code 1920x1080}, or {@code 64} for a square. */
    static SizeParameter parse(String text) {
        String[] numbers = text.split("x", -1);
        return new SizeParameter(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[numbers.length - 1]));
    }

    Frame allocateFrame() {
        return Frame.allocate(width, height);
    }
}
