package org.cub3d.bench.workload;

import org.cub3d.raycast.Frame;

/** A width and a height, read from a benchmark's parameter. */
public record SizeParameter(int width, int height) {
    /** Parses a size such as {@code 1920x1080}, or {@code 64} for a square. */
    public static SizeParameter parse(String text) {
        String[] numbers = text.split("x", -1);
        return new SizeParameter(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[numbers.length - 1]));
    }

    public Frame allocateFrame() {
        return Frame.allocate(width, height);
    }
}
