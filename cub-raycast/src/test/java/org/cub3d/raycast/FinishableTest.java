package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.cub3d.format.Cell;
import org.cub3d.format.Cub;
import org.cub3d.format.Direction;
import org.cub3d.format.Result;
import org.cub3d.format.Rule;
import org.cub3d.format.Scene;
import org.cub3d.format.Square;

/** Walks generated levels in the engine, and compares what it finds with the warnings of the validator. */
class FinishableTest {
    private static final String HEADER = """
            NO a.xpm
            SO a.xpm
            WE a.xpm
            EA a.xpm
            F 1,1,1
            C 1,1,1
            SKY 1,1,1
            HEIGHT 2
            CELL a floor height=0.3 1,1,1
            CELL b floor height=0.6 ceiling=sky 1,1,1
            CELL p floor height=-0.5 1,1,1
            CELL q floor height=-0.25 ceiling=sky 1,1,1
            CELL l floor roof=0.8 1,1,1
            CELL k key 1,1,1
            CELL m key 1,1,1
            CELL K door key=k 1,1,1
            CELL M door key=m 1,1,1
            CELL D door 1,1,1
            CELL L door 1,1,1
            CELL V wall opens=L becomes=v 1,1,1
            CELL v wall 1,1,1
            CELL z floor 1,1,1
            CELL Q floor to=z 1,1,1
            CELL t sprite solid 1,1,1
            CELL u sprite solid breakable 1,1,1
            CELL X exit 1,1,1
            """;
    private static final int FIRST_ROW = (int) HEADER.lines().count() + 1;
    private static final String MIX = "000000000aaaabbbpppqql111kmKKMDtuX";
    private static final String MIX_WITH_SWITCHES = MIX + "LLLVVQQ";

    /**
     * Doors open and barrels break from any side that they can be entered by, so only the keys and the switch matter.
     */
    private record State(Square square, boolean hasK, boolean hasM, boolean hasSwitched) {
        static State of(World world) {
            Player player = world.player(0);
            int width = world.scene().width();
            boolean hasSwitched = IntStream.range(0, width * world.scene().height())
                    .anyMatch(cell -> world.symbol(cell % width, cell / width) == 'v');
            return new State(
                    new Square((int) player.x(), (int) player.y()),
                    player.hasKey('k'),
                    player.hasKey('m'),
                    hasSwitched);
        }
    }

    @Property(seed = "1", tries = 500, shrinking = ShrinkingMode.OFF)
    void theWarningsAreWhatWalkingFinds(@ForAll long seed) {
        Random random = new Random(seed);
        Result level = Cub.reader().textOnly().parse("a.cub", HEADER + randomRows(random));
        World world = World.of(level.orElseThrow());
        world.addPlayer();
        State start = State.of(world);
        Map<State, Set<State>> moves = explore(world);
        Set<Square> reached = moves.keySet().stream().map(State::square).collect(Collectors.toSet());
        Set<State> hopeful = hopeful(moves, world.scene());
        Set<Square> landings = hopeful.stream()
                .flatMap(state -> moves.get(state).stream())
                .filter(state -> !hopeful.contains(state))
                .map(State::square)
                .collect(Collectors.toSet());

        assertThat(squaresWarnedOf(level, Rule.UNREACHABLE))
                .containsExactlyInAnyOrderElementsOf(goalsOf(world.scene())
                        .filter(goal -> !reached.contains(goal))
                        .toList());
        assertThat(squaresWarnedOf(level, Rule.NO_WAY_BACK)).isSubsetOf(landings);
        assertThat(squaresWarnedOf(level, Rule.NO_WAY_BACK).isEmpty())
                .isEqualTo(!hopeful.contains(start) || hopeful.size() == moves.size());
        assertThat(runAbout(world, random)).isSubsetOf(reached);
    }

    private static String randomRows(Random random) {
        int width = 5 + random.nextInt(4);
        int height = 4 + random.nextInt(3);
        String mix = random.nextBoolean() ? MIX : MIX_WITH_SWITCHES;
        StringBuilder rows = new StringBuilder();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean isEdge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
                rows.append(isEdge ? '1' : mix.charAt(random.nextInt(mix.length())));
            }
            rows.append('\n');
        }
        rows.setCharAt((width + 1) + 1, 'X');
        rows.setCharAt(2 * (width + 1) + 3, 'N');
        rows.setCharAt((height - 2) * (width + 1) + 1 + random.nextInt(2), 'z');
        return rows.toString();
    }

    private static Stream<Square> goalsOf(Scene scene) {
        return IntStream.range(0, scene.width() * scene.height())
                .mapToObj(cell -> new Square(cell % scene.width(), cell / scene.width()))
                .filter(square -> "kmX".indexOf(scene.symbol(square.x(), square.y())) >= 0);
    }

    private static List<Square> squaresWarnedOf(Result level, Rule rule) {
        return level.diagnostics().stream()
                .filter(warning -> warning.rule() == rule)
                .map(warning -> warning.position().orElseThrow())
                .map(at -> new Square(at.column() - 1, at.line() - FIRST_ROW))
                .toList();
    }

    /** Tries each step from each state, in a copy of the world, and returns the states that each leads to. */
    private static Map<State, Set<State>> explore(World start) {
        Map<State, Set<State>> moves = new HashMap<>(Map.of(State.of(start), new HashSet<>()));
        World trial = start.copy();
        for (Deque<World> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            World world = open.remove();
            State from = State.of(world);
            for (Direction side : world.player(0).exit() == null ? Direction.values() : new Direction[0]) {
                trial.copyFrom(world);
                walk(trial, from.square.x() + side.dx(), from.square.y() + side.dy());
                State to = State.of(trial);
                moves.get(from).add(to);
                if (moves.putIfAbsent(to, new HashSet<>()) == null) {
                    open.add(trial.copy());
                }
            }
        }
        return moves;
    }

    private static void walk(World world, int x, int y) {
        Player player = world.player(0);
        for (int tick = 0; tick < 150 && Math.hypot(x + 0.5 - player.x(), y + 0.5 - player.y()) > 0.02; tick++) {
            player.face(x + 0.5, y + 0.5).steer(1, 0, 0);
            if (world.symbol(x, y) == 'V'
                    || (world.cell(x, y) == Cell.DOOR && !world.door(x, y).isOpening())) {
                player.use();
            } else if (world.symbol(x, y) == 'u') {
                player.swing();
            }
            world.tick();
            if (Worlds.pollEvents(world).stream().anyMatch(event -> event.startsWith("FLOOR_ENTERED Q"))) {
                break;
            }
        }
        player.steer(0, 0, 0).place((int) player.x() + 0.5, (int) player.y() + 0.5, 0);
    }

    private static Set<State> hopeful(Map<State, Set<State>> moves, Scene scene) {
        Set<State> hopeful = new HashSet<>();
        for (int before = -1; before < hopeful.size(); ) {
            before = hopeful.size();
            moves.forEach((state, next) -> {
                if (scene.symbol(state.square.x(), state.square.y()) == 'X' || !Collections.disjoint(next, hopeful)) {
                    hopeful.add(state);
                }
            });
        }
        return hopeful;
    }

    /** Runs at full pace in any direction, cutting corners, and returns the cells that the player's centre was in. */
    private static Set<Square> runAbout(World world, Random random) {
        Set<Square> visited = new HashSet<>();
        Player player = world.player(0);
        for (int tick = 0; tick < 6000; tick++) {
            if (tick % 600 == 0 || player.exit() != null) {
                world.reset();
            }
            if (random.nextInt(12) == 0) {
                player.turn(45 * random.nextInt(8))
                        .pace(4)
                        .steer(1, 0, random.nextInt(4) == 0 ? 1 : 0)
                        .use();
                player.swing();
            }
            world.tick();
            visited.add(new Square((int) player.x(), (int) player.y()));
        }
        return visited;
    }
}
