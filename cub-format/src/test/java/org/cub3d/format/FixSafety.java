package org.cub3d.format;

import java.awt.Point;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The four properties that keep {@code fix} and {@code lenient} from making a file worse. Each method returns a
 * description of every violation in one file. They use only the public API, and share no code with the parser.
 */
final class FixSafety {
    private static final Set<Rule> MAP_RULES =
            Set.of(Rule.MAP_CHARACTER, Rule.OPEN_MAP, Rule.DUPLICATE_PLAYER, Rule.MISSING_PLAYER, Rule.TAB_IN_MAP);
    private static final Pattern LINE_WITH_PATH = Pattern.compile(
            "\\s*(?:NO|SO|WE|EA|DO|D|DOOR|S|F|C|CELL \\S (?:wall|door|sprite))\\s+(.*[./]\\p{L}.*?)\\s*");
    private static final String MANDATORY = "01NSEW ";
    private static final String COMMENT = "// remark";

    private final TextureResolver resolver;
    private final CubReader lenient;
    private final String text;
    private final List<String> lines;

    FixSafety(String text, TextureResolver resolver) {
        this.resolver = resolver;
        this.lenient = Cub.reader().dialect(Dialect.LENIENT).resolver(resolver);
        this.text = text;
        this.lines = text.lines().toList();
    }

    Repair fixed(String source) {
        return lenient.dialect(Dialect.BONUS).fixText("a", source, Fixes.ALL);
    }

    /** Property 1: a fix edits a line as a map row only when it clearly is one. */
    List<String> linesWronglyEditedAsRows() {
        return lenient.parse("a", text).diagnostics().stream()
                .filter(diagnostic -> MAP_RULES.contains(diagnostic.rule())
                        || diagnostic.message().startsWith("this cell"))
                .flatMap(diagnostic -> diagnostic.fix().stream().flatMap(fix -> fix.edits().stream()))
                .filter(edit -> !edit.text().contains("\n"))
                .map(edit -> edit.start().line() - 1)
                .filter(line -> line < lines.size() && !isClearlyRow(line))
                .map(lines::get)
                .distinct()
                .toList();
    }

    /** A line is in doubt if it has other characters than cells, and reads as a setting or a word, or stands alone. */
    private boolean isClearlyRow(int line) {
        String content = lines.get(line).split("//", -1)[0].strip();
        if (content.matches("[01NSEW\\s]*|1\\S*1|(\\S)\\1*")) {
            return true;
        }
        boolean readsAsText = content.matches("[A-Za-z]+( +\\d\\d+)+|[A-Z]?[a-z]{3,}|END");
        long neighbors = IntStream.of(line - 1, line + 1)
                .filter(other -> other >= 0 && other < lines.size())
                .mapToObj(lines::get)
                .filter(other -> !other.isBlank() && !other.matches("\\s*(NO|SO|WE|EA|F|C) .*[,.].*"))
                .count();
        return neighbors == 2 || (neighbors == 1 && !readsAsText);
    }

    /** Property 2: a guess shuts the player off from floor only with characters that plainly form walls. */
    List<String> floorShutOffByAGuess() {
        Result result = lenient.parse("a", text);
        Scene scene = result.scene().orElse(null);
        List<String> content = lines.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("//"))
                .toList();
        if (scene == null || result.addedBorder() != 0 || content.size() < scene.height()) {
            return List.of();
        }
        List<String> rows = content.subList(content.size() - scene.height(), content.size());
        Point spawn = new Point(scene.spawn().x(), scene.spawn().y());
        List<Point> cells = IntStream.range(0, scene.width() * scene.height())
                .mapToObj(i -> new Point(i % scene.width(), i / scene.width()))
                .toList();
        if (cells.stream().anyMatch(cell -> at(rows, cell) == '1' && scene.cell(cell.x, cell.y) != Cell.WALL)
                || "NSEW".indexOf(at(rows, spawn)) < 0) {
            return List.of(); // The rows were spaced out or shifted, so the two cannot be compared cell by cell.
        }
        Set<Point> scatteredWalls = cells.stream()
                .filter(cell -> isUnknown(at(rows, cell)) && !text.contains("CELL " + at(rows, cell)))
                .collect(Collectors.groupingBy(cell -> at(rows, cell)))
                .values()
                .stream()
                .filter(group -> 2
                                * group.stream()
                                        .filter(cell -> isInLineOrBorder(rows, cell))
                                        .count()
                        <= group.size())
                .flatMap(List::stream)
                .filter(cell -> neighbors(cell).noneMatch(other -> at(rows, other) == ' '))
                .collect(Collectors.toSet());
        Set<Point> reached = flood(spawn, cell -> scene.cell(cell.x, cell.y).isWalkable());
        return flood(spawn, cell -> scene.cell(cell.x, cell.y).isWalkable() || scatteredWalls.contains(cell)).stream()
                .filter(cell -> at(rows, cell) == '0' && !reached.contains(cell))
                .map(cell -> "the floor at " + cell.x + "," + cell.y)
                .toList();
    }

    private static boolean isUnknown(char symbol) {
        return MANDATORY.indexOf(symbol) < 0;
    }

    private static boolean isInLineOrBorder(List<String> rows, Point cell) {
        return neighbors(cell).map(other -> at(rows, other)).anyMatch(symbol -> symbol == ' ' || isUnknown(symbol))
                || neighbors(cell).allMatch(other -> at(rows, other) == '1');
    }

    private static char at(List<String> rows, Point cell) {
        boolean isInside = cell.y >= 0
                && cell.y < rows.size()
                && cell.x >= 0
                && cell.x < rows.get(cell.y).length();
        return isInside ? rows.get(cell.y).charAt(cell.x) : ' ';
    }

    private static Stream<Point> neighbors(Point cell) {
        return Stream.of(Direction.values()).map(side -> new Point(cell.x + side.dx(), cell.y + side.dy()));
    }

    private static Set<Point> flood(Point start, Predicate<Point> isOpen) {
        Set<Point> reached = new HashSet<>(Set.of(start));
        for (Deque<Point> pending = new ArrayDeque<>(reached); !pending.isEmpty(); ) {
            neighbors(pending.pop()).filter(isOpen).filter(reached::add).forEach(pending::push);
        }
        return reached;
    }

    /** Property 3: a fix never writes a texture path that does not open as an image. */
    List<String> badPathsWritten() {
        // A line whose case or punctuation was corrected still has the path that its author wrote.
        String original = lettersAndDigits(text);
        return fixed(text)
                .text()
                .lines()
                .filter(line -> !original.contains(lettersAndDigits(line)) || isAlias(line))
                .map(LINE_WITH_PATH::matcher)
                .filter(line -> line.matches() && !opensAsImage(line.group(1)))
                .map(Matcher::group)
                .toList();
    }

    /**
     * Returns whether a line is the end of an original one with a longer identifier, as {@code S x} is of
     * {@code SPRITES x}.
     */
    private boolean isAlias(String line) {
        return lines.stream()
                .noneMatch(each -> !each.isBlank() && lettersAndDigits(line).startsWith(lettersAndDigits(each)));
    }

    private static String lettersAndDigits(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    private boolean opensAsImage(String path) {
        try (InputStream in = resolver.open(path)) {
            return Texture.read(in).width() > 0;
        } catch (IOException e) {
            return path.startsWith("built-in/");
        }
    }

    /** Property 4: a comment line never changes how the lines round it are read. */
    List<String> changesMadeByComments() {
        String withoutMark = text.replaceFirst("^\uFEFF", "");
        List<Object> plain = reading(withoutMark.lines().collect(Collectors.joining("\n", COMMENT + "\n", "\n")));
        List<Object> commented =
                reading(withoutMark.lines().collect(Collectors.joining("\n" + COMMENT + "\n", COMMENT + "\n", "\n")));
        return plain.equals(commented) ? List.of() : List.of(plain + " became " + commented);
    }

    /** Returns the broken rules, the scene, and the scene after all the fixes. */
    private List<Object> reading(String source) {
        Result result = lenient.parse("a", source);
        return List.of(
                result.diagnostics().stream().map(Diagnostic::rule).sorted().toList(),
                result.scene().map(Cub::write),
                fixed(source).result().scene().map(Cub::write));
    }
}
