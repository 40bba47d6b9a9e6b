package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnreachableTest {
    private static final String LEGEND = """
            CELL A door key=a 1,1,1
            CELL B door key=b secret 1,1,1
            CELL C door key=c 1,1,1
            CELL P door secret 1,1,1
            CELL a key 1,1,1
            CELL b key 1,1,1
            CELL c key 1,1,1
            CELL t sprite solid 1,1,1
            CELL u sprite solid breakable 1,1,1
            CELL X exit 1,1,1
            """;
    private static final CubReader READER = Samples.TEXT.allow(Rule.DOOR_FRAME);
    private static final int FIRST_ROW = 17;

    private record State(int x, int y, int keys) {}

    @Property(seed = "1", tries = 1500)
    void agreesWithAnExhaustiveSearch(@ForAll long seed) {
        Random random = new Random(seed);
        char[][] cells = new char[4 + random.nextInt(5)][4 + random.nextInt(7)];
        String mix = "0000000111AABBCPabctuX";
        for (int y = 0; y < cells.length; y++) {
            Arrays.fill(cells[y], '1');
            for (int x = 1; y > 0 && y < cells.length - 1 && x < cells[y].length - 1; x++) {
                cells[y][x] = mix.charAt(random.nextInt(mix.length()));
            }
        }
        cells[2][2] = 'N';
        Set<State> seen = new HashSet<>();
        search(cells, new State(2, 2, 0), seen);
        List<String> expected = new ArrayList<>();
        for (int y = 0; y < cells.length; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                List<Integer> place = List.of(x, y);
                if ("abcX".indexOf(cells[y][x]) >= 0
                        && seen.stream().noneMatch(state -> place.equals(List.of(state.x, state.y)))) {
                    expected.add("unreachable " + (y + FIRST_ROW) + ":" + (x + 1));
                }
            }
        }
        assertThat(Samples.rulesAndPositions(READER.parse(
                        "a",
                        Samples.HEADER
                                + LEGEND
                                + Stream.of(cells).map(String::new).collect(Collectors.joining("\n")))))
                .isEqualTo(expected);
    }

    private static void search(char[][] cells, State from, Set<State> seen) {
        char here = cells[from.y][from.x];
        boolean isLocked = here >= 'A' && here <= 'C' && (from.keys >> (here - 'A') & 1) == 0;
        if (here != '1' && here != 't' && !isLocked && seen.add(from) && here != 'X') {
            int keys = from.keys | (here >= 'a' && here <= 'c' ? 1 << (here - 'a') : 0);
            for (Direction side : Direction.values()) {
                search(cells, new State(from.x + side.dx(), from.y + side.dy(), keys), seen);
            }
        }
    }

    @Test
    void theHelpNamesTheDoorInTheWay() {
        assertThat(READER.parse("a", Samples.HEADER + LEGEND + "111111\n1EaBb1\n111111")
                        .diagnostics())
                .singleElement()
                .matches(d ->
                        d.severity() == Severity.WARNING && d.help().contains("line 18, column 4 needs the key 'b'"));
    }

    @ParameterizedTest
    @CsvSource({
        "1kTEG01, the solid sprite at line 12; column 3",
        "1kXEG01, through an exit",
        "1k1EG01, through the walls"
    })
    void aDoorThatIsNotInTheWayIsNotBlamed(String row, String help) {
        String legend = "CELL k key 1,1,1\nCELL G door key=k 1,1,1\nCELL T sprite solid 1,1,1\nCELL X exit 1,1,1\n";

        assertThat(Samples.TEXT
                        .parse("a", Samples.HEADER + legend + "1111111\n" + row + "\n1111111")
                        .diagnostics())
                .map(Diagnostic::help)
                .singleElement()
                .asString()
                .contains(help.replace(';', ','));
    }
}
