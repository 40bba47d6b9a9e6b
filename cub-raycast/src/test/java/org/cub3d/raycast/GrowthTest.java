package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.format.SceneBuilder;
import org.junit.jupiter.api.Test;

/** A world starts with room for 64 more doors and sprites than its scene has. It must grow when that is not enough. */
class GrowthTest {
    private final World world = Worlds.of(corridor("00"));

    private static String[] corridor(String pair) {
        return new String[] {"1".repeat(203), "1E" + pair.repeat(100) + "1", "1".repeat(203)};
    }

    @Test
    void growsWhenCellsAreEdited() {
        for (int x = 2; x < 202; x += 2) {
            world.setCell(x, 1, 'D');
            world.setCell(x + 1, 1, '2');
        }

        assertThat(world.toggleDoor(200, 1)).isTrue();
        assertThat(world.sprite(99).x()).isEqualTo(201.5);
    }

    @Test
    void growsWhenALargerSceneIsLoaded() {
        world.load(SceneBuilder.ofRows(corridor("D2")).build());

        assertThat(world.toggleDoor(200, 1)).isTrue();
        assertThat(world.sprite(99).x()).isEqualTo(201.5);
    }

    @Test
    void growsWhenALargerWorldIsCopied() {
        World crowded = world.copy();
        IntStream.range(0, 100).forEach(i -> crowded.addSprite('2', 2.5 + i, 1.5));
        world.copyFrom(crowded);

        assertThat(world.sprite(99).x()).isEqualTo(101.5);
    }

    @Test
    void growsByExactlyWhatIsReserved() {
        assertThat(List.of(world.state.sprites.capacity(), world.state.doors.capacity()))
                .containsOnly(64);
        world.addSprite('2', 2.5, 1.5);
        world.reserveSprites(500);

        assertThat(world.state.sprites.capacity()).isEqualTo(501);
    }

    @Test
    void holdsNearlyAHundredThousandDoors() {
        List<String> rows = new ArrayList<>(List.of("1".repeat(983), "1E" + "D0".repeat(490) + "1"));
        for (int i = 1; i < 200; i++) {
            rows.addAll(List.of(rows.get(0), "10" + "D0".repeat(490) + "1"));
        }
        rows.add(rows.get(0));
        World large = Worlds.of(rows.toArray(String[]::new));
        large.toggleDoor(980, 399);
        Worlds.run(large, 60);

        assertThat(large.state.doors.idCount()).isEqualTo(98_000);
        assertThat(List.of(large.doorOpening(980, 399), large.doorOpening(978, 399)))
                .containsExactly(1.0, 0.0);
    }

    @Test
    void doesNotGrowUntilItIsFull() {
        IntStream.range(0, 64).forEach(i -> world.addSprite('2', 2.5, 1.5));

        assertThat(world.state.sprites.capacity()).isEqualTo(64);
    }
}
