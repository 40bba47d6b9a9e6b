package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Cub;
import org.cub3d.format.Direction;
import org.cub3d.format.Result;
import org.cub3d.format.Square;
import org.cub3d.format.option.CellOption;
import org.junit.jupiter.api.Test;

/** Plays the whole campaign with a path-finding bot that uses only the public API. */
class CampaignTest {
    private final List<String> events = new ArrayList<>();
    private World world;
    private Player player;
    private double highestLevel;

    @Test
    void theCampaignCanBeFinishedAndUsesEveryKindAndOption() {
        Result level = Cub.read(Path.of("../maps/campaign/1-gatehouse.cub"));
        world = World.of(level.orElseThrow());
        player = world.addPlayer();
        StringBuilder legends = new StringBuilder();
        int levelCount = 0;
        while (true) {
            assertThat(level.diagnostics()).isEmpty();
            legends.append(level.orElseThrow().legend());
            assertThat(level.orElseThrow().goal()).isPresent();
            events.clear();
            highestLevel = 0;
            while (player.exit() == null) {
                pathToNearestGoal().forEach(this::stepInto);
            }
            events.addAll(Worlds.pollEvents(world));
            assertThat(highestLevel).isGreaterThanOrEqualTo(1);
            assertThat(String.join("\n", events))
                    .contains("WALL_USED V", "KEY_TAKEN", "SPRITE_STRUCK w", "SPRITE_BROKEN w", "EXIT_REACHED")
                    .doesNotContain("PLAYER_CAUGHT");
            levelCount++;
            if (player.exit().next().isEmpty()) {
                break;
            }
            level = level.readNext(player.exit().next().get());
            world.load(level.orElseThrow());
        }

        assertThat(levelCount).isEqualTo(3);
        for (CellKind.Type type : CellKind.Type.values()) {
            assertThat(legends)
                    .contains(" " + type.code() + " ")
                    .contains(CellOption.of(type).stream()
                            .map(option -> option.code)
                            .toList());
        }
    }

    /** Finds the steps to the nearest key, switch or exit, by breadth-first search. */
    private List<Square> pathToNearestGoal() {
        Square start = new Square((int) player.x(), (int) player.y());
        Map<Square, List<Square>> paths = new HashMap<>(Map.of(start, List.of()));
        for (Deque<Square> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            Square at = open.remove();
            if (isSwitch(at)
                    || kindAt(at)
                            .filter(kind -> kind.type() == CellKind.Type.KEY || kind.type() == CellKind.Type.EXIT)
                            .isPresent()) {
                return paths.get(at);
            }
            for (Direction direction : Direction.values()) {
                Square next = new Square(at.x() + direction.dx(), at.y() + direction.dy());
                Square landing = landingOf(next);
                if (!paths.containsKey(landing) && (isSwitch(next) || canStep(at, next))) {
                    paths.put(
                            landing,
                            Stream.concat(paths.get(at).stream(), Stream.of(next))
                                    .toList());
                    open.add(landing);
                }
            }
        }
        throw new AssertionError("no key, switch or exit can be reached from " + start);
    }

    private boolean isSwitch(Square square) {
        return kindAt(square).flatMap(CellKind::opens).isPresent();
    }

    /** Returns a teleporter's target, or any other square itself. */
    private Square landingOf(Square square) {
        int width = world.scene().width();
        return kindAt(square)
                .flatMap(CellKind::target)
                .flatMap(target -> IntStream.range(0, width * world.scene().height())
                        .mapToObj(cell -> new Square(cell % width, cell / width))
                        .filter(each -> world.symbol(each.x(), each.y()) == target)
                        .findFirst())
                .orElse(square);
    }

    private Optional<CellKind> kindAt(Square square) {
        return world.scene().kind(world.symbol(square.x(), square.y()));
    }

    private boolean canStep(Square from, Square to) {
        boolean isOpen = world.cell(to.x(), to.y()) == Cell.DOOR
                ? !world.door(to.x(), to.y()).isLockedFor(player)
                : world.isFree(to.x(), to.y())
                        || kindAt(to).filter(CellKind::isBreakable).isPresent();
        return isOpen && world.level(to.x(), to.y()) <= world.level(from.x(), from.y()) + 0.3;
    }

    private void stepInto(Square square) {
        Square landing = landingOf(square);
        for (int tick = 0; Math.hypot(landing.x() + 0.5 - player.x(), landing.y() + 0.5 - player.y()) > 0.05; tick++) {
            assertThat(tick).as("ticks on the way to %s", square).isLessThan(500);
            fightAnyEnemyThatIsNear();
            player.face(square.x() + 0.5, square.y() + 0.5);
            player.steer(1, 0, 0);
            highestLevel = Math.max(highestLevel, player.level());
            if (isSwitch(square) && player.use()) {
                return;
            }
            if (world.cell(square.x(), square.y()) == Cell.DOOR
                    && !world.door(square.x(), square.y()).isOpening()) {
                player.use();
            } else if (!world.isFree(square.x(), square.y())) {
                player.swing();
            }
            world.tick();
        }
    }

    private void fightAnyEnemyThatIsNear() {
        for (Sprite enemy = nearestEnemy(); enemy != null; enemy = nearestEnemy()) {
            assertThat(world.ticks()).as("ticks in one level").isLessThan(100_000);
            player.face(enemy.x(), enemy.y());
            player.steer(0, 0, 0);
            if (enemy.distanceTo(player.x(), player.y()) < 1.7) {
                player.swing();
            }
            world.tick();
        }
    }

    /** Returns the nearest chaser that is a few steps away, or null. */
    private Sprite nearestEnemy() {
        int width = world.scene().width();
        int[] steps = new int[width * world.scene().height()];
        PathFinder.of(world).distancesFrom((int) player.x(), (int) player.y(), steps);
        return IntStream.range(0, world.spriteCount())
                .mapToObj(world::sprite)
                .filter(sprite -> sprite.chasedPlayer() != null)
                .filter(sprite -> List.of(0, 1, 2, 3, 4).contains(steps[((int) sprite.y()) * width + (int) sprite.x()]))
                .min(Comparator.comparingDouble(sprite -> sprite.distanceTo(player.x(), player.y())))
                .orElse(null);
    }
}
