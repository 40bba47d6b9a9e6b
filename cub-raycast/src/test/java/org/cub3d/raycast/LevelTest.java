package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.cub3d.format.Cell;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what each kind of cell does: locked, secret and automatic doors, keys, exits and breakable sprites. */
class LevelTest {
    private static void walk(World world, Player player, int ticks) {
        player.steer(1, 0, 0);
        Worlds.run(world, ticks);
        player.steer(0, 0, 0);
    }

    @Test
    void aLockedDoorOpensOnlyForThePlayerWithItsKeyAndAnExitIsReachedOnce() {
        World world = Worlds.withLegend("1111111", "1kEG0X1", "1111111");
        Player player = world.addPlayer();
        Player other = world.addPlayer();

        assertThat(player.use()).isFalse();
        player.turn(180);
        walk(world, player, 40);
        player.turn(180);
        walk(world, player, 40);
        assertThat(List.of(player.hasKey('k'), other.hasKey('k'), other.use(), player.use()))
                .containsExactly(true, false, false, true);
        assertThat(player.exit()).isNull();
        walk(world, player, 400);

        assertThat(Worlds.pollEvents(world))
                .containsExactly(
                        "DOOR_LOCKED k 3,1",
                        "KEY_TAKEN k 1,1",
                        "DOOR_LOCKED k 3,1",
                        "DOOR_OPENED G 3,1",
                        "EXIT_REACHED X 5,1");
        assertThat(player.exit().symbol()).isEqualTo('X');
        assertThat(world.symbol(1, 1)).isEqualTo('0');
    }

    @Test
    void anEventNamesItsPlayerAndSpriteEvenAfterAnotherPlayerLeaves() {
        World world = Worlds.withLegend("1111", "1Ek1", "1111");
        Player first = world.addPlayer();
        Player second = world.addPlayer();
        walk(world, second, 40);
        world.removePlayer(first);
        Event event = new Event();

        assertThat(world.poll(event)).isTrue();
        assertThat(event.player()).isSameAs(second).isSameAs(world.player(0));
        assertThat(event.sprite()).isSameAs(world.sprite(0));
        assertThat(event.sprite().isPresent()).isFalse();
    }

    @Test
    void onlyTheLatestEventsAreKept() {
        World world = Worlds.withLegend("11111", "1EGk1", "11111");
        Player player = world.addPlayer();
        IntStream.range(0, 2000).forEach(i -> player.use());
        world.toggleDoor(2, 1);
        Worlds.run(world, 60);

        assertThat(Worlds.pollEvents(world)).hasSize(1024).endsWith("DOOR_OPENED G 2,1");
    }

    @ParameterizedTest
    @CsvSource({"t, 2.8, SPRITE_STRUCK t 3;1", "b, 4.8, SPRITE_BROKEN b 3;1", "2, 4.8,"})
    void aSwingBreaksOnlyBreakableSpritesAndOnlySolidSpritesBlock(char sprite, double reached, String event) {
        World world = Worlds.withLegend("111111", "1E0" + sprite + "01", "111111");
        Player player = world.addPlayer();
        player.swing();
        Worlds.run(world, 60);
        assertThat(Worlds.pollEvents(world)).as("out of reach").isEmpty();
        walk(world, player, 30);
        player.swing();
        walk(world, player, 300);

        assertThat(player.x()).isCloseTo(reached, within(1e-9));
        assertThat(Worlds.pollEvents(world)).isEqualTo(event == null ? List.of() : List.of(event.replace(';', ',')));
    }

    @Test
    void anAutomaticDoorClosesThreeSecondsAfterTheDoorwayIsClear() {
        World world = Worlds.withLegend("11111", "1EJ01", "11111");
        Player player = world.addPlayer();
        player.use();
        Worlds.run(world, 60);
        player.place(2.5, 1.5, 90);
        Worlds.run(world, 1000);
        player.place(3.5, 1.5, 90);
        Worlds.run(world, 359);
        assertThat(world.door(2, 1).isOpening()).isTrue();
        Worlds.run(world, 61);

        assertThat(Worlds.pollEvents(world)).containsExactly("DOOR_OPENED J 2,1", "DOOR_SHUT J 2,1");
    }

    @Test
    void aDoorCanBeLockedSlowedAndMadeToCloseByItself() {
        World world = Worlds.of("11111", "1ED01", "11111");
        Player player = world.addPlayer();
        Door door = world.door(2, 1).lock('z').travelTime(2).shutAfter(1);
        assertThat(player.doorInReach()).isSameAs(door);
        assertThat(player.use()).isFalse();
        player.holdKey('z', true);
        player.use();
        Worlds.run(world, 60);
        assertThat(door.opening()).isEqualTo(0.25);
        door.travelTime(1);
        Worlds.run(world, 90 + 120 + 30);

        assertThat(door.opening()).isEqualTo(0.75);
        assertThat(List.of(
                        door.cellX(),
                        door.cellY(),
                        door.key(),
                        door.lock(Door.NO_KEY).key()))
                .containsExactly(2, 1, 'z', Door.NO_KEY);
    }

    @Test
    void aSecretDoorLooksLikeAWallUntilItIsOpened() {
        World world = Worlds.withLegend("11111", "1EP01", "11111");
        int[] wall = minimap(Worlds.withLegend("11111", "1E101", "11111"), false);

        assertThat(world.cast(1.5, 1.5, 90, new Hit()).distance()).isEqualTo(0.5);
        assertThat(minimap(world, false)).isEqualTo(wall);
        world.toggleDoor(2, 1);
        assertThat(world.door(2, 1).isHidden()).isFalse();
        assertThat(minimap(world, false)).contains(MinimapPainter.DOOR);
    }

    @Test
    void theMinimapMarksSpritesKeysExitsAndLocksWhenAsked() {
        World world = Worlds.withLegend("111111111", "1E0tkGX01", "111111111");

        assertThat(minimap(world, true))
                .contains(MinimapPainter.SPRITE, MinimapPainter.KEY, MinimapPainter.EXIT, MinimapPainter.LOCKED_DOOR);
        assertThat(minimap(world, false))
                .doesNotContain(MinimapPainter.SPRITE, MinimapPainter.KEY, MinimapPainter.EXIT);
        world.addSprite('t', 4.4, 1.4);
        assertThat(minimap(world, true))
                .as("a key is shown in preference to another sprite")
                .contains(MinimapPainter.KEY);
    }

    private static int[] minimap(World world, boolean sprites) {
        Frame frame = Frame.allocate(400, 400);
        Minimap.of(world).showSprites(sprites).draw(Camera.at(world.scene().spawn()), frame);
        return frame.pixels();
    }

    @Test
    void theKeyRingShowsHeldKeysInTheBottomLeftCorner() {
        World world = Worlds.withLegend("1111", "1Ek1", "1111");
        Player player = world.addPlayer();
        KeyRing ring = KeyRing.of(world.scene(), Textures.builtIn(world.scene()).with('k', Texture.ofColor(7)));
        Frame frame = Frame.allocate(30, 20);
        ring.draw(player, frame);
        assertThat(frame.pixels()).containsOnly(0);
        player.holdKey('k', true);
        ring.draw(player, frame);

        assertThat(IntStream.range(0, 600).filter(at -> frame.pixels()[at] == 0xFF000007))
                .containsExactly(540, 541, 570, 571);
    }

    @Test
    void paceScalesWalkingAndFaceTurnsToAPoint() {
        World world = Worlds.of("11111111", "1N000001", "11111111");
        Player player = world.addPlayer();
        player.face(6.5, 1.5);
        assertThat(player.pace()).isEqualTo(1);
        player.pace(2);
        assertThat(player.pace()).isEqualTo(2);
        walk(world, player, 60);

        assertThat(player.x()).isCloseTo(4.5, within(1e-9));
    }

    @Property(seed = "1", tries = 500, shrinking = ShrinkingMode.OFF)
    void useActsOnTheDoorInReachAndPlacingAPlayerWhereItIsChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.random(random);
        Player player = world.addPlayer();
        player.holdKey('k', true);
        for (int step = 0; step < 10; step++) {
            player.turn(360 * random.nextDouble());
            walk(world, player, random.nextInt(60));
            List<Double> pose = List.of(player.x(), player.y(), player.heading());
            player.place(player.x(), player.y(), player.heading());
            assertThat(List.of(player.x(), player.y(), player.heading())).isEqualTo(pose);

            Door door = player.doorInReach();
            boolean wasOpening = door != null && door.isOpening();
            boolean facesSwitch = player.switchInReach() != null;
            assertThat(player.use()).isEqualTo(facesSwitch || (door != null && door.isOpening() != wasOpening));
        }
    }

    @Test
    void aCameraInsideAClosedDoorStillDrawsEveryPixel() {
        World world = Worlds.withLegend("11111", "1EP01", "11111");

        assertThat(Worlds.render(world, Textures.builtIn(world.scene()), Camera.at(2.5, 1.5, 90), 8, 8)
                        .pixels())
                .doesNotContain(0);
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "4, 2", "2, 4", "0, 2"})
    void aWallBesideTheVoidCannotBeRemoved(int x, int y) {
        World level = Worlds.of("11111", "10001", "10N01", "10001", "11111");

        assertThat(level.setCell(x, y, '0')).isFalse();
        assertThat(level.setCell(x, y, ' ')).isFalse();
    }

    @Test
    void aCornerCanBecomeVoidAndBeBuiltAgain() {
        World level = Worlds.of("111", "1N1", "111");

        assertThat(level.setCell(0, 0, ' ')).isTrue();
        assertThat(level.cell(0, 0)).isEqualTo(Cell.VOID);
        assertThat(level.setCell(0, 0, '1')).isTrue();
    }

    @Test
    void aKeyIsNotTakenFromTheNextCellEvenIfItsPictureOverlapsThePlayersCell() {
        World level = Worlds.withLegend("11111", "1E001", "11111");
        Player first = level.addPlayer();
        Player second = level.addPlayer();
        second.place(2.5, 1.5, 0);
        level.addSprite('k', 2.1, 1.5);
        Event event = new Event();

        level.tick();

        assertThat(first.hasKey('k')).isFalse();
        assertThat(level.poll(event)).isTrue();
        assertThat(event.player()).isSameAs(second);
    }

    @Test
    void aSwingReachesExactlyACellAndAHalf() {
        World level = Worlds.withLegend("111111", "1E00b1", "111111");
        Player player = level.addPlayer();
        player.place(3, 1.5, 90);

        player.swing();
        Worlds.run(level, 60);

        assertThat(Worlds.pollEvents(level)).containsExactly("SPRITE_BROKEN b 4,1");
    }

    @Test
    void aSecretDoorIsHiddenUntilItIsMoved() {
        Door door = Worlds.withLegend("11111", "1EP01", "11111").door(2, 1);

        assertThat(door.isHidden()).isTrue();
        door.toggle();
        assertThat(door.isHidden()).isFalse();
    }

    @Test
    void spritesInOneCellAreTouchedInOrderOfId() {
        World level = Worlds.withLegend("1111", "1E01", "1111");
        level.addPlayer();
        level.addSprite('X', 1.5, 1.5);
        level.addSprite('k', 1.5, 1.5);

        level.tick();

        assertThat(Worlds.pollEvents(level)).containsExactly("EXIT_REACHED X 1,1", "KEY_TAKEN k 1,1");
    }
}
