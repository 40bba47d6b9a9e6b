package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.parse;

import java.io.ByteArrayInputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class FormatPropertyTest {
    private static final List<String> TYPOS = List.of(
            "",
            " ",
            "\t",
            "\n",
            "\n\n",
            "\r",
            "0",
            "1",
            "2",
            "D",
            "N",
            "S",
            "x",
            ",",
            "-",
            "999",
            "é",
            "\uD83D\uDE00",
            "\033",
            "\nR 1 1\n",
            "\nS s.xpm\n",
            "\nDO d.png\n",
            "\nf 1 2 3\n",
            " // c\n",
            "\nCELL x wall 1,2,3\n",
            "\nFOG 1,2,3 4\n",
            "3",
            "O",
            ".xpm");

    /** Rows of random cells, in which every cell that would leak has become a wall. */
    @Provide
    Arbitrary<String> closedMaps() {
        return Combinators.combine(
                        Arbitraries.integers().between(3, 24),
                        Arbitraries.integers().between(3, 12),
                        Arbitraries.longs())
                .as((width, height, seed) -> closedMap(width, height, new Random(seed)));
    }

    private static String closedMap(int width, int height, Random random) {
        char[][] cells = new char[height][width];
        String mix = random.nextBoolean() ? "0000000001 " : "001   ";
        for (char[] row : cells) {
            for (int x = 0; x < width; x++) {
                row[x] = mix.charAt(random.nextInt(mix.length()));
            }
            row[random.nextInt(width)] = '1';
        }
        int playerX = 1 + random.nextInt(width - 2);
        int playerY = 1 + random.nextInt(height - 2);
        for (Direction side : Direction.values()) {
            cells[playerY + side.dy()][playerX + side.dx()] = '0';
        }
        cells[playerY][playerX] = "NSEW".charAt(random.nextInt(4));
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                cells[y][x] = cells[y][x] == '0' && touchesVoid(cells, x, y) ? '1' : cells[y][x];
            }
        }
        return join(cells);
    }

    private static char at(char[][] cells, int x, int y) {
        return y < 0 || y >= cells.length || x < 0 || x >= cells[y].length ? ' ' : cells[y][x];
    }

    private static boolean touchesVoid(char[][] cells, int x, int y) {
        return Arrays.stream(Direction.values()).anyMatch(side -> at(cells, x + side.dx(), y + side.dy()) == ' ');
    }

    private static String join(char[][] cells) {
        return String.join("\n", Arrays.stream(cells).map(String::new).toList()) + "\n";
    }

    private static char[][] split(String map) {
        return map.lines().map(String::toCharArray).toArray(char[][]::new);
    }

    @Provide
    Arbitrary<String> mistypedFiles() {
        return filesWithTypos(3);
    }

    Arbitrary<String> filesWithTypos(int maxTypos) {
        return Combinators.combine(closedMaps(), Arbitraries.longs()).as((map, seed) -> {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(HEADER + map);
            for (int typos = maxTypos == 1 ? 1 : random.nextInt(maxTypos + 1); typos > 0; typos--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(2), TYPOS.get(random.nextInt(TYPOS.size())));
            }
            return text.toString();
        });
    }

    @Property(seed = "1", tries = 2000)
    void whatLoadsIsWrittenAsValidTextForAnEqualScene(@ForAll("mistypedFiles") String text) {
        Optional<Scene> scene = parse(Dialect.LENIENT, text).scene();
        Statistics.label("loads")
                .collect(scene.isPresent())
                .coverage(share -> share.check(true).percentage(percent -> percent > 80));
        Assume.that(scene.isPresent());
        assertThat(parse(Dialect.BONUS, Cub.write(scene.orElseThrow())).orElseThrow())
                .isEqualTo(scene.orElseThrow());
    }

    @Property(seed = "2", tries = 2000)
    void eachDialectAcceptsWhatTheStricterOneDoes(@ForAll("mistypedFiles") String text) {
        Result lenient = parse(Dialect.LENIENT, text);
        for (Dialect dialect : Dialect.values()) {
            boolean accepts = lenient.strictestDialect()
                    .filter(strictest -> strictest.compareTo(dialect) <= 0)
                    .isPresent();

            assertThat(parse(dialect, text).scene()).isEqualTo(accepts ? lenient.scene() : Optional.empty());
        }
    }

    @Property(seed = "3", tries = 100)
    void knockingOutAWallOpensTheMapExactlyWhenItTouchesVoid(@ForAll("closedMaps") String map) {
        char[][] cells = split(map);
        for (int y = 0; y < cells.length; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                if (cells[y][x] == '1') {
                    cells[y][x] = '0';
                    assertThat(Samples.rulesAndPositions(parse(Dialect.MANDATORY, HEADER + join(cells))))
                            .isEqualTo(
                                    touchesVoid(cells, x, y)
                                            ? List.of("open-map " + (y + 7) + ":" + (x + 1))
                                            : List.of());
                    cells[y][x] = '1';
                }
            }
        }
    }

    @Property(seed = "4", tries = 300)
    void lineEndingsAndHeaderOrderChangeNothing(@ForAll("closedMaps") String map, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> header = new ArrayList<>(HEADER.lines().toList());
        Collections.shuffle(header, random);
        StringBuilder text = new StringBuilder();
        (String.join("\n", header) + "\n" + map)
                .lines()
                .forEach(line -> text.append(line + List.of("\n", "\r\n", "\r").get(random.nextInt(3))));

        assertThat(parse(Dialect.MANDATORY, text.toString()).orElseThrow())
                .isEqualTo(parse(Dialect.MANDATORY, HEADER + map).orElseThrow());
    }

    @Property(seed = "5", tries = 500)
    void islandsMatchAFloodFill(@ForAll("closedMaps") String map) {
        char[][] cells = split(map);
        List<String> firstCells = new ArrayList<>();
        for (int y = 0; y < cells.length; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                if (cells[y][x] != ' ') {
                    firstCells.add("map-islands " + (y + 7) + ":" + (x + 1));
                    eraseIsland(cells, x, y);
                }
            }
        }

        assertThat(Samples.rulesAndPositions(Samples.TEXT.deny(Rule.MAP_ISLANDS).parse("a", HEADER + map)))
                .isEqualTo(firstCells.subList(1, firstCells.size()));
    }

    private static void eraseIsland(char[][] cells, int startX, int startY) {
        Deque<int[]> pending = new ArrayDeque<>(List.of(new int[] {startX, startY}));
        while (!pending.isEmpty()) {
            int[] cell = pending.pop();
            if (at(cells, cell[0], cell[1]) != ' ') {
                cells[cell[1]][cell[0]] = ' ';
                for (int around = 0; around < 9; around++) {
                    pending.push(new int[] {cell[0] + around % 3 - 1, cell[1] + around / 3 - 1});
                }
            }
        }
    }

    @Property(seed = "6", tries = 1000)
    void noInputCausesAnException(@ForAll byte[] bytes, @ForAll("mistypedFiles") String text, @ForAll Dialect dialect) {
        CubReader reader = Cub.reader().dialect(dialect).resolver(path -> new ByteArrayInputStream(bytes));
        for (Result result : List.of(reader.read("a", new ByteArrayInputStream(bytes)), reader.parse("a", text))) {
            assertThat(result.isValid())
                    .isEqualTo(result.diagnostics().stream().noneMatch(d -> d.severity() == Severity.ERROR));
            assertThat(Report.plain(result)).doesNotContainPattern("[\\p{Cc}&&[^\n]]");
        }
    }
}
