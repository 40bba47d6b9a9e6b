package org.cub3d.format.tester;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.Direction;

/** Finds the spaces of a small map that cannot be reached from outside it. */
final class EnclosedSpaces {
    private static final char OUTSIDE = '\0';

    private EnclosedSpaces() {}

    /** The same file, with a wall for each of those. */
    static String walledUp(String text) {
        char[][] lines =
                Stream.of(text.split("\n", -1)).map(String::toCharArray).toArray(char[][]::new);
        boolean[] isRow = new boolean[lines.length];
        for (int y = 0; y < lines.length; y++) {
            isRow[y] = new String(lines[y]).matches("[01NSEW ]*");
        }
        for (boolean spread = true; spread; ) {
            spread = false;
            for (int y = 0; y < lines.length; y++) {
                for (int x = 0; isRow[y] && x < lines[y].length; x++) {
                    if (lines[y][x] == ' ' && touchesOutside(lines, isRow, x, y)) {
                        lines[y][x] = OUTSIDE;
                        spread = true;
                    }
                }
            }
        }
        return IntStream.range(0, lines.length)
                .mapToObj(y ->
                        isRow[y] ? new String(lines[y]).replace(' ', '1').replace(OUTSIDE, ' ') : new String(lines[y]))
                .collect(Collectors.joining("\n"));
    }

    private static boolean touchesOutside(char[][] lines, boolean[] isRow, int fromX, int fromY) {
        return Stream.of(Direction.values()).anyMatch(way -> {
            int x = fromX + way.dx();
            int y = fromY + way.dy();
            return y < 0 || y >= lines.length || !isRow[y] || x < 0 || x >= lines[y].length || lines[y][x] == OUTSIDE;
        });
    }
}
