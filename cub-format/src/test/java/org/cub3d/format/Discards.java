package org.cub3d.format;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Lists what a fix has discarded, by comparing a file before and after. It uses only the public API, and has its own
 * idea of which lines are rows, so it does not share the parser's mistakes.
 */
final class Discards {
    private static final Pattern HEADER_LINE = Pattern.compile(
            "\\s*((NO|SO|WE|EA|DO|DOOR|F|C|R|FOG|SKY|LIGHT|TITLE|GOAL|CELL)\\s+\\S|[DS]\\s.*\\w\\.\\w\\w).*");
    private static final Pattern OPTION =
            Pattern.compile("(?<=\\s)[a-z]+[=:](\\S+)|(?<=\\s)(solid|auto|secret|breakable)(?=\\s|$)");

    /** A path, a colour, or a setting such as {@code M 20 20}. */
    private static final Pattern NOT_A_ROW =
            Pattern.compile(".*(,|/|\\.\\p{L}{3}).*|[A-Z]+ \\d\\d+ \\d\\d+|\\s*(CELL|TITLE|GOAL|FOG|R|C|F) .*");

    private static final Pattern PLAIN_CELLS = Pattern.compile("[01NSEW\\s]*1[01NSEW\\s]*");
    private static final int MIN_ROWS = 3;

    private Discards() {}

    static List<String> of(CubReader reader, Dialect dialect, String before) {
        String after = reader.dialect(dialect).fixText("a", before, Fixes.ALL).text();
        List<String> lost = new ArrayList<>();
        if (!after.equals(before)) {
            Set<String> oldLines = before.lines().collect(Collectors.toSet());
            Set<String> newComments = after.lines()
                    .filter(line -> !oldLines.contains(line) && line.strip().startsWith("//"))
                    .map(line -> line.strip().substring(2).strip())
                    .collect(Collectors.toSet());
            rowsOf(before).stream()
                    .filter(row -> newComments.contains(row.strip()))
                    .forEach(row -> lost.add("the row " + row));
            findLostCells(rowsOf(before), possibleRowsOf(after), dialect.compareTo(Dialect.BONUS) >= 0, lost);
            findLostLines(reader.dialect(dialect), before, after, lost);
        }
        return lost;
    }

    private static void findLostCells(
            List<String> before, List<String> after, boolean hasCellLines, List<String> lost) {
        if (after.size() < before.size()) {
            lost.add((before.size() - after.size()) + " rows");
        } else if (hasCellLines && !before.isEmpty()) {
            // Tabs and spaces between cells are meant to go, and a wall may be added to the west.
            boolean keepsColumns = before.stream().noneMatch(row -> row.matches(".*[\\t\\p{Cf}].*"))
                    && !before.stream().allMatch(row -> row.strip().matches("\\S( +\\S)*"));
            List<String> now = ownCharacters(after, keepsColumns, 0);
            if (IntStream.of(0, 1, 2)
                    .allMatch(
                            shift -> Collections.indexOfSubList(now, ownCharacters(before, keepsColumns, shift)) < 0)) {
                lost.add("a character, of "
                        + ownCharacters(before, false, 0).stream().distinct().toList());
            }
        }
    }

    private static List<String> ownCharacters(List<String> rows, boolean withColumns, int shift) {
        return rows.stream()
                .flatMap(row -> IntStream.range(0, row.length())
                        .filter(x -> !row.substring(x, x + 1).matches("[01NSEW\\s\\p{Cf}]"))
                        .mapToObj(x -> row.charAt(x) + (withColumns ? "@" + (x + shift) : "")))
                .toList();
    }

    private static List<String> possibleRowsOf(String text) {
        return text.lines()
                .map(line -> Normalizer.normalize(line, Normalizer.Form.NFKC)
                        .replaceFirst("\\s*(//|(?<=\\S\\s)(#|;|--)\\s*[a-z]{3}).*", ""))
                .filter(line -> !line.isBlank() && !NOT_A_ROW.matcher(line).matches())
                .toList();
    }

    /** Rows reach from the first to the last line that is plainly cells, or starts as the line beside it does. */
    private static List<String> rowsOf(String text) {
        List<String> lines = possibleRowsOf(text);
        int[] sure = IntStream.range(0, lines.size())
                .filter(i -> PLAIN_CELLS.matcher(lines.get(i)).matches()
                        || isFramedWith(lines, i, i - 1)
                        || isFramedWith(lines, i, i + 1))
                .toArray();
        return sure.length < MIN_ROWS ? List.of() : lines.subList(sure[0], sure[sure.length - 1] + 1);
    }

    private static boolean isFramedWith(List<String> lines, int line, int other) {
        String row = lines.get(line).strip();
        String wall = row.substring(0, 1);
        return other >= 0
                && other < lines.size()
                && row.length() > 2
                && row.endsWith(wall)
                && lines.get(other).strip().startsWith(wall);
    }

    private static void findLostLines(CubReader reader, String before, String after, List<String> lost) {
        List<String> kept =
                after.lines().filter(line -> !line.strip().startsWith("//")).toList();
        Set<String> keptWithoutBlanks =
                kept.stream().map(Discards::withoutBlanks).collect(Collectors.toSet());
        for (String line : before.lines().filter(HEADER_LINE.asMatchPredicate()).toList()) {
            if (!keptWithoutBlanks.contains(withoutBlanks(line)) && isValidByItself(reader, line)) {
                lost.add("the line " + line);
            }
            if (line.strip().startsWith("CELL")) {
                OPTION.matcher(line.split("//|\\s#\\s+\\p{L}+ ?$", -1)[0].replaceFirst("CELL\\s+\\S+", ""))
                        .results()
                        .map(option -> option.group(option.group(1) != null ? 1 : 2))
                        .filter(value -> kept.stream().noneMatch(each -> each.contains("CELL") && each.contains(value)))
                        .forEach(value -> lost.add("the option " + value));
            }
        }
    }

    private static String withoutBlanks(String line) {
        return line.replaceAll("[\\s\\uFEFF]", "");
    }

    private static boolean isValidByItself(CubReader reader, String line) {
        return reader.parse("a", line + "\n\n" + Samples.MAP).diagnostics().stream()
                .noneMatch(diagnostic ->
                        diagnostic.position().filter(at -> at.line() == 1).isPresent());
    }
}
