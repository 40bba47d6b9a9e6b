package org.cub3d.format.tester;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cuts a file down for as long as it still shows a fault. It tries large cuts first, since each try runs the program.
 */
final class Shrinker {
    private static final Pattern ROW = Pattern.compile("[01NSEWX ]+");

    private final Predicate<String> stillFails;
    private final Set<String> tried = new HashSet<>();
    private final String ending;
    private List<String> header;
    private List<String> rows;

    private Shrinker(String text, Predicate<String> stillFails) {
        List<String> lines = text.lines().toList();
        int firstRow = (int)
                lines.stream().takeWhile(line -> !ROW.matcher(line).matches()).count();
        this.stillFails = stillFails;
        this.ending = text.endsWith("\n") ? "\n" : "";
        this.header = lines.subList(0, firstRow);
        this.rows = lines.subList(firstRow, lines.size());
    }

    static String shrink(String text, Predicate<String> stillFails) {
        Shrinker shrinker = new Shrinker(text, stillFails);
        String before = "";
        while (!before.equals(shrinker.text(shrinker.header, shrinker.rows))) {
            before = shrinker.text(shrinker.header, shrinker.rows);
            shrinker.cutMap();
            shrinker.tidyHeader();
        }
        return before;
    }

    private void cutMap() {
        if (rows.size() > 3) {
            attempt(header, List.of("111", "1N1", "111"));
        }
        for (int size = Integer.highestOneBit(Math.max(rows.size(), width())); size > 0; size /= 2) {
            for (int from = rows.size() - size; from >= 0; from = Math.min(from - 1, rows.size() - size)) {
                List<String> fewer = new ArrayList<>(rows);
                fewer.subList(from, from + size).clear();
                attemptWithPlayer(fewer);
            }
            for (int from = width() - size; from >= 0; from = Math.min(from - 1, width() - size)) {
                attemptWithPlayer(withoutColumns(from, from + size));
            }
        }
        for (int y = 0; y < rows.size(); y++) {
            change(y, rows.get(y).stripTrailing());
            change(y, rows.get(y).replace('0', '1'));
        }
        // What is all wall closes more, and so lets more be cut.
        for (int y = 0; y < rows.size(); y++) {
            change(y, rows.get(y).replace(' ', '1'));
        }
    }

    private int width() {
        return rows.stream().mapToInt(String::length).max().orElse(0);
    }

    private List<String> withoutColumns(int from, int to) {
        return rows.stream()
                .map(row -> row.substring(0, Math.min(from, row.length())) + row.substring(Math.min(to, row.length())))
                .toList();
    }

    /** A cut that takes the player away puts it back on the first floor. */
    private void attemptWithPlayer(List<String> cut) {
        String map = String.join("\n", cut);
        if (!attempt(header, cut) && map.chars().noneMatch(cell -> "NSEW".indexOf(cell) >= 0)) {
            attempt(header, map.replaceFirst("0", "N").lines().toList());
        }
    }

    private void change(int y, String row) {
        List<String> changed = new ArrayList<>(rows);
        changed.set(y, row);
        attempt(header, changed);
    }

    private void tidyHeader() {
        if (!header.equals(Draft.LINES) && !attempt(Draft.LINES, rows)) {
            attempt(header.stream().filter(line -> !line.isEmpty()).toList(), rows);
            attempt(header.stream().map(line -> line.replaceAll(" +", " ")).toList(), rows);
        }
    }

    private boolean attempt(List<String> otherHeader, List<String> otherRows) {
        String text = text(otherHeader, otherRows);
        if (text.equals(text(header, rows)) || !tried.add(text) || !stillFails.test(text)) {
            return false;
        }
        header = otherHeader;
        rows = otherRows;
        return true;
    }

    private String text(List<String> someHeader, List<String> someRows) {
        return Stream.concat(someHeader.stream(), someRows.stream()).collect(Collectors.joining("\n")) + ending;
    }
}
