package org.cub3d.tools.suite;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A test-case reducer for .cub files. It tries one simplification after another, and keeps each one after which the
 * file still fails. Large cuts come first, because each try may run the tested program.
 */
public final class Shrinker {
    /** Decides whether a simpler file still shows the failure. */
    public interface FailureTest {
        boolean stillFails(String text) throws IOException, InterruptedException;
    }

    /** The characters that {@link CaseGenerator} puts in a map. */
    private static final Pattern MAP_ROW = Pattern.compile("[01NSEWX ]+");

    private static final List<String> SMALLEST_MAP = List.of("111", "1N1", "111");

    private final FailureTest test;
    private final Set<String> textsTried = new HashSet<>();
    private final String finalNewline;

    // These two hold the simplest failing file so far.
    private List<String> header;
    private List<String> rows;

    private Shrinker(String text, FailureTest test) {
        List<String> lines = text.lines().toList();
        int firstRow = (int) lines.stream()
                .takeWhile(line -> !MAP_ROW.matcher(line).matches())
                .count();
        this.test = test;
        this.finalNewline = text.endsWith("\n") ? "\n" : "";
        this.header = lines.subList(0, firstRow);
        this.rows = lines.subList(firstRow, lines.size());
    }

    /** Returns the simplest version of a failing file that was found to fail too. */
    public static String shrink(String text, FailureTest test) throws IOException, InterruptedException {
        Shrinker shrinker = new Shrinker(text, test);
        String before;
        do {
            before = shrinker.currentText();
            shrinker.removeRowsAndColumns();
            shrinker.simplifyRows();
            shrinker.simplifyHeader();
        } while (!shrinker.currentText().equals(before));
        return before;
    }

    private void removeRowsAndColumns() throws IOException, InterruptedException {
        if (rows.size() > SMALLEST_MAP.size()) {
            tryFile(header, SMALLEST_MAP);
        }
        // Remove blocks of 2^n rows or columns, then blocks of half that size, and so on. A cut that is kept makes the
        // map smaller, so the start of the next block is limited by the current size.
        for (int size = Integer.highestOneBit(Math.max(rows.size(), width())); size > 0; size /= 2) {
            for (int from = rows.size() - size; from >= 0; from = Math.min(from - 1, rows.size() - size)) {
                tryCut(withoutRows(from, from + size));
            }
            for (int from = width() - size; from >= 0; from = Math.min(from - 1, width() - size)) {
                tryCut(withoutColumns(from, from + size));
            }
        }
    }

    /** Trims the rows and turns cells into walls. More walls keep the map closed, so that more can be cut later. */
    private void simplifyRows() throws IOException, InterruptedException {
        for (int y = 0; y < rows.size(); y++) {
            tryRow(y, rows.get(y).stripTrailing());
            tryRow(y, rows.get(y).replace('0', '1'));
        }
        for (int y = 0; y < rows.size(); y++) {
            tryRow(y, rows.get(y).replace(' ', '1'));
        }
    }

    /** Uses the plain header if possible, and otherwise drops blank lines and repeated spaces. */
    private void simplifyHeader() throws IOException, InterruptedException {
        if (!header.equals(PlainFile.HEADER_LINES) && !tryFile(PlainFile.HEADER_LINES, rows)) {
            tryFile(header.stream().filter(line -> !line.isEmpty()).toList(), rows);
            tryFile(header.stream().map(line -> line.replaceAll(" +", " ")).toList(), rows);
        }
    }

    private int width() {
        return rows.stream().mapToInt(String::length).max().orElse(0);
    }

    private List<String> withoutRows(int from, int to) {
        List<String> remaining = new ArrayList<>(rows);
        remaining.subList(from, to).clear();
        return remaining;
    }

    private List<String> withoutColumns(int from, int to) {
        return rows.stream()
                .map(row -> row.substring(0, Math.min(from, row.length())) + row.substring(Math.min(to, row.length())))
                .toList();
    }

    /** Tries a smaller map. If the cut removed the player, it also tries with a player on the first floor cell. */
    private void tryCut(List<String> smallerRows) throws IOException, InterruptedException {
        String map = String.join("\n", smallerRows);
        boolean hasPlayer = map.matches("(?s).*[NSEW].*");
        if (!tryFile(header, smallerRows) && !hasPlayer) {
            tryFile(header, map.replaceFirst("0", "N").lines().toList());
        }
    }

    private void tryRow(int y, String newRow) throws IOException, InterruptedException {
        List<String> newRows = new ArrayList<>(rows);
        newRows.set(y, newRow);
        tryFile(header, newRows);
    }

    /** Keeps a file, and returns true, if it has not been tried before and it still fails. */
    private boolean tryFile(List<String> newHeader, List<String> newRows) throws IOException, InterruptedException {
        String text = join(newHeader, newRows);
        if (text.equals(currentText()) || !textsTried.add(text) || !test.stillFails(text)) {
            return false;
        }
        header = newHeader;
        rows = newRows;
        return true;
    }

    private String currentText() {
        return join(header, rows);
    }

    private String join(List<String> headerLines, List<String> mapRows) {
        return Stream.concat(headerLines.stream(), mapRows.stream()).collect(Collectors.joining("\n")) + finalNewline;
    }
}
