package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.SceneBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that each kind of change is recorded, so that a reset undoes it and a copy includes it. Each is tested alone,
 * because in random play a later change to the same object would hide one that was not recorded.
 */
class ChangeTrackingTest {
    private static final int WIDTH = 40;
    private static final Map<String, Consumer<World>> CHANGES = Map.ofEntries(
            Map.entry("lock", world -> world.door(3, 2).lock('k')),
            Map.entry("toggle", world -> world.door(3, 2).toggle()),
            Map.entry("open at once", world -> world.door(3, 2).openNow()),
            Map.entry("remove the wall beside a door", world -> world.setCell(3, 1, '0')),
            Map.entry("wall up a door", world -> world.setCell(3, 2, '1')),
            Map.entry("add a door", world -> world.setCell(38, 2, 'D')),
            Map.entry("build a wall", world -> world.setCell(37, 2, 'B')),
            Map.entry("add a sprite", world -> world.addSprite('t', 2.3, 2.4)),
            Map.entry("remove a sprite", world -> world.removeSprite(world.sprite(0))),
            Map.entry("shrink a sprite", world -> world.sprite(0).scale(0.25)),
            Map.entry("lift a sprite", world -> world.sprite(0).elevation(0.25)),
            Map.entry("move a sprite", world -> world.sprite(0).move(1, 0)),
            Map.entry("place a sprite", world -> world.sprite(0).place(7.5, 2.5)),
            Map.entry("make a sprite not solid", world -> world.sprite(0).solid(false)),
            Map.entry("make a sprite breakable", world -> world.sprite(0).breakable(true)),
            Map.entry("give a sprite views", world -> world.sprite(0).views(true)),
            Map.entry("hold a sprite's frame", world -> world.sprite(0).frame(7)),
            Map.entry("start a sprite", world -> world.sprite(0).walk(90, 1)));

    private static World level() {
        String wall = "1".repeat(WIDTH);
        String hall = "0".repeat(WIDTH - 7) + "1";
        return Worlds.withLegend(wall, "100100" + hall, "1E0D0t" + hall, "100100" + hall, wall);
    }

    static Stream<String> changes() {
        return CHANGES.keySet().stream().sorted();
    }

    /** Runs a world for a quarter of a second, and returns what a program can then observe of it. */
    private static List<Object> later(World world) {
        Worlds.run(world, 30);
        List<Object> seen = new ArrayList<>();
        for (int x = 0; x < WIDTH; x++) {
            seen.add("" + world.symbol(x, 1) + world.symbol(x, 2));
            if (world.cell(x, 2) == Cell.DOOR) {
                seen.add(List.of(world.door(x, 2).key(), world.door(x, 2).opening()));
            }
        }
        for (int id = 0; id < world.spriteCount(); id++) {
            Sprite sprite = world.sprite(id);
            seen.add(sprite.isPresent() ? List.of(sprite.x(), sprite.y(), sprite.scale(), sprite.elevation()) : "gone");
            seen.add(List.of(sprite.isSolid(), sprite.isBreakable(), sprite.hasViews(), sprite.frame()));
        }
        seen.add(world.castWithSprites(1.5, 2.3, 90, new Hit()).distance());
        seen.add(world.castWithSprites(4.5, 2.5, 90, new Hit()).distance());
        return seen;
    }

    private static World changed(String change) {
        World world = level();
        CHANGES.get(change).accept(world);
        return world;
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangeIsUndoneByAResetOrByCopyingAnotherWorld(String change) {
        World reset = changed(change);
        World overwritten = changed(change);

        reset.reset();
        overwritten.copyFrom(World.of(overwritten.scene()));

        assertThat(later(level()))
                .isNotEqualTo(later(changed(change)))
                .isEqualTo(later(reset))
                .isEqualTo(later(overwritten));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangeIsCopiedAndCanBeUndoneInTheCopy(String change) {
        World copy = changed(change).copy();

        assertThat(later(copy)).isEqualTo(later(changed(change)));
        copy.reset();
        assertThat(later(copy)).isEqualTo(later(level()));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangeAndAResetBothIncreaseTheChangeCount(String change) {
        World world = level();
        long before = world.state.changeCount();

        CHANGES.get(change).accept(world);
        long after = world.state.changeCount();
        world.reset();

        assertThat(after).isGreaterThan(before).isLessThan(world.state.changeCount());
    }

    @Test
    void eachStepOfADoorIsCounted() {
        World world = changed("toggle");
        long before = world.state.changeCount();

        Worlds.run(world, 5);

        assertThat(world.state.changeCount()).isEqualTo(before + 5);
    }

    @Test
    void aDoorsTimesAreCopied() {
        World world = level();
        World automatic = level();
        world.door(3, 2).travelTime(1);
        automatic.toggleDoor(3, 2);
        Worlds.run(automatic, 60);
        automatic.door(3, 2).shutAfter(0.25);
        List<World> copies = List.of(world.copy(), automatic.copy());

        copies.get(0).toggleDoor(3, 2);
        copies.forEach(copy -> Worlds.run(copy, 60));

        assertThat(copies).extracting(copy -> copy.doorOpening(3, 2)).containsExactly(0.5, 0.5);
    }

    @Test
    void aCopyHasTheSamePlayersKeysAndUnreadEvents() {
        World world = Worlds.withLegend("111111", "1EkkX1", "111111");
        world.addPlayer().steer(1, 0, 0);
        Worlds.run(world, 120);
        world.poll(new Event());
        World copy = world.copy();
        copy.addPlayer();

        copy.copyFrom(world);

        assertThat(copy.playerCount()).isOne();
        assertThat(copy.player(0).x()).isEqualTo(world.player(0).x());
        assertThat(copy.player(0).hasKey('k')).isTrue();
        assertThat(Worlds.pollEvents(copy)).containsExactly("KEY_TAKEN k 3,1", "EXIT_REACHED X 4,1");
    }

    @Test
    void onlyTheIdsOfAddedSpritesAreReused() {
        World world = level();
        Sprite first = world.addSprite('2', 1.5, 1.5);
        world.addSprite('2', 2.5, 1.5);
        world.removeSprite(first);
        world.removeSprite(world.sprite(0));
        List<World> worlds = List.of(world.copy(), world.copy(), world.copy());
        worlds.get(1).reset();
        worlds.get(2).load(world.scene());

        assertThat(worlds)
                .extracting(each -> IntStream.range(0, 3)
                        .mapToObj(i -> each.addSprite('2', 1.5, 1.5).id())
                        .toList())
                .containsExactly(List.of(1, 3, 4), List.of(1, 2, 3), List.of(1, 2, 3));
    }

    @Test
    void aLoadForgetsTheOldLegend() {
        World world = changed("build a wall");

        world.load(SceneBuilder.ofRows("1111", "1N01", "1111").build());

        assertThatIllegalArgumentException().isThrownBy(() -> world.setCell(2, 1, 'B'));
    }
}
