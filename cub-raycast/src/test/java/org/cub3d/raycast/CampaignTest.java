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
import org.cub3d.format.option.CellOption;
import org.junit.jupiter.api.Test;

/** Plays the whole campaign with a path-finding bot that uses only the public API. */
class CampaignTest {
    private record Square(int x, int y) {}

    private final List<String> events = new ArrayList<>();
    private World world;
    private Player player;

    @Test
    void theCampaignCanBeFinishedAndUsesEveryKindAndOption() {
        Result level = Cub.read(Path.of("../maps/campaign/1-gatehouse.cub"));
        world = World.of(level.orElseThrow());
        player = world.addPlayer();
        StringBuilder legends = new StringBuilder(
                Cub.read(Path.of("../maps/castle.cub")).orElseThrow().legend().toString());
        while (true) {
            assertThat(level.diagnostics()).isEmpty();
            legends.append(level.orElseThrow().legend());
            while (player.exit() == null) {
                pathToNearestGoal().forEach(this::stepInto);
            }
            events.addAll(Worlds.pollEvents(world));
            if (player.exit().next().isEmpty()) {
                break;
            }
            level = level.readNext(player.exit().next().get());
            world.load(level.orElseThrow());
        }

        assertThat(events).filteredOn(event -> event.startsWith("EXIT_REACHED")).hasSize(3);
        assertThat(events).filteredOn(event -> event.startsWith("KEY_TAKEN")).hasSize(6);
        assertThat(String.join("\n", events))
                .contains("SPRITE_BROKEN b", "SPRITE_STRUCK w", "SPRITE_BROKEN w", "DOOR_OPENED P", "DOOR_SHUT A")
                .doesNotContain("PLAYER_CAUGHT");
        for (CellKind.Type type : CellKind.Type.values()) {
            assertThat(legends)
                    .contains(" " + type.code() + " ")
                    .contains(CellOption.of(type).stream()
                            .map(option -> option.code)
                            .toList());
        }
    }

    /** Finds the path to the nearest key or exit, by breadth-first search. */
    private List<Square> pathToNearestGoal() {
        Square start = new Square((int) player.x(), (int) player.y());
        Map<Square, List<Square>> paths = new HashMap<>(Map.of(start, List.of()));
        for (Deque<Square> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            Square at = open.remove();
            if (kindAt(at)
                    .filter(kind -> kind.type() == CellKind.Type.KEY || kind.type() == CellKind.Type.EXIT)
                    .isPresent()) {
                return paths.get(at);
            }
            for (Direction direction : Direction.values()) {
                Square next = new Square(at.x() + direction.dx(), at.y() + direction.dy());
                if (!paths.containsKey(next) && canEnter(next)) {
                    paths.put(
                            next,
                            Stream.concat(paths.get(at).stream(), Stream.of(next))
                                    .toList());
                    open.add(next);
                }
            }
        }
        throw new AssertionError("no key or exit can be reached from " + start);
    }

    private Optional<CellKind> kindAt(Square square) {
        return world.scene().kind(world.symbol(square.x(), square.y()));
    }

    private boolean canEnter(Square square) {
        if (world.cell(square.x(), square.y()) == Cell.DOOR) {
            return kindAt(square).flatMap(CellKind::key).map(player::hasKey).orElse(true);
        }
        return world.isFree(square.x(), square.y())
                || kindAt(square).filter(CellKind::isBreakable).isPresent();
    }

    private void stepInto(Square square) {
        for (int tick = 0; Math.hypot(square.x() + 0.5 - player.x(), square.y() + 0.5 - player.y()) > 0.05; tick++) {
            assertThat(tick).as("ticks on the way to %s", square).isLessThan(500);
            fightAnyEnemyThatIsNear();
            player.face(square.x() + 0.5, square.y() + 0.5);
            player.steer(1, 0, 0);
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
