package org.cub3d.tools.suite;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Edits the map in the text of a case. */
final class MapText {
    private static final Pattern MAP_ROW = Pattern.compile("[01NSEW ]*");

    private static final char OUTSIDE = '.';

    private MapText() {}

    /** Returns the same file with a wall in place of each space that cannot be reached from outside the map. */
    static String fillEnclosedSpaces(String text) {
        String[] lines = text.split("\n", -1);
        // Spaces that touch only at a corner are apart: one with a cell on each of its four sides is enclosed.
        int width = Stream.of(lines).mapToInt(String::length).max().orElse(0) + 2;
        StringBuilder cells = new StringBuilder(" ".repeat(width));
        for (String line : lines) {
            String row = MAP_ROW.matcher(line).matches() ? line : "";
            cells.append(' ').append(row).append(" ".repeat(width - row.length() - 1));
        }
        floodOutside(cells.append(" ".repeat(width)), width);
        for (int y = 0; y < lines.length; y++) {
            if (MAP_ROW.matcher(lines[y]).matches()) {
                int start = (y + 1) * width + 1;
                lines[y] = cells.substring(start, start + lines[y].length())
                        .replace(' ', '1')
                        .replace(OUTSIDE, ' ');
            }
        }
        return String.join("\n", lines);
    }

    /** The rows have a margin of spaces all round. */
    private static void floodOutside(StringBuilder cells, int width) {
        Deque<Integer> waiting = new ArrayDeque<>(List.of(0));
        while (!waiting.isEmpty()) {
            int cell = waiting.pop();
            if (cell >= 0 && cell < cells.length() && cells.charAt(cell) == ' ') {
                cells.setCharAt(cell, OUTSIDE);
                waiting.addAll(List.of(cell - 1, cell + 1, cell - width, cell + width));
            }
        }
    }
}
