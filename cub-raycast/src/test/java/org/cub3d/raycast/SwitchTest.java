package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.cub3d.raycast.Worlds.pollEvents;
import static org.cub3d.raycast.Worlds.run;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests switches, teleporters and torches. */
class SwitchTest {
    private static final String LEGEND = """
            CELL G door 1,1,1
            CELL H door 1,1,1
            CELL V wall opens=G becomes=v 1,1,1
            CELL v wall 1,1,1
            CELL U wall opens=H 1,1,1
            CELL # bars 1,1,1
            CELL g floor 1,1,1
            CELL p floor height=-1 1,1,1
            CELL t sprite solid 1,1,1
            """;

    private static final String TELEPORTERS = "CELL Q floor to=R 1,1,1\nCELL R floor to=Q height=2 1,1,1\n";

    @Test
    void aSwitchOpensEveryDoorOfItsKindAndBecomesAnotherWallUntilAReset() {
        World world = Worlds.white(LEGEND, "11111111", "VW0G0GH1", "11111111");
        Player player = world.addPlayer();
        assertThat(player.switchInReach().symbol()).isEqualTo('V');
        assertThat(player.use()).isTrue();
        run(world, 120);

        assertThat(pollEvents(world))
                .containsExactlyInAnyOrder("WALL_USED V 0,1", "DOOR_OPENED G 3,1", "DOOR_OPENED G 5,1");
        assertThat(world.symbol(0, 1)).isEqualTo('v');
        assertThat(player.switchInReach()).isNull();
        assertThat(player.use()).isFalse();
        assertThat(pollEvents(world)).containsExactly("WALL_USED v 0,1");

        world.reset();
        assertThat(world.symbol(0, 1)).isEqualTo('V');
        assertThat(world.doorOpening(3, 1)).isZero();
    }

    @Test
    void itsDoorNeitherOpensNorClosesByHand() {
        World world = Worlds.white(LEGEND, "11111", "VEG01", "11111");
        Player player = world.addPlayer();
        assertThat(player.use()).isFalse();
        assertThat(pollEvents(world)).containsExactly("DOOR_LOCKED G 2,1");

        player.turn(180).use();
        run(world, 30);
        assertThat(player.turn(180).use()).isFalse();
        run(world, 30);
        assertThat(world.doorOpening(2, 1)).isEqualTo(1);
    }

    @Test
    void aProgramCanMakeATimedDoorWhichASwitchThatStaysOpensAgain() {
        World world = Worlds.white(LEGEND, "111111", "UW0H01", "111111");
        world.door(3, 1).shutAfter(2);
        Player player = world.addPlayer();
        for (int use = 0; use < 2; use++) {
            player.use();
            run(world, 600);
            assertThat(pollEvents(world)).containsExactly("WALL_USED U 0,1", "DOOR_OPENED H 3,1", "DOOR_SHUT H 3,1");
        }
    }

    @ParameterizedTest
    @CsvSource({"0, true", "#, false", "t, false", "p, false"})
    void aHandReachesASwitchOnlyOverFloorThatCanBeWalked(char between, boolean reaches) {
        World world = Worlds.white(LEGEND, "111111", "V" + between + "W0G1", "111111");
        assertThat(world.addPlayer().place(2.3, 1.5, 270).use()).isEqualTo(reaches);
    }

    @Test
    void enteringACellOfAKindOfFloorIsAnEvent() {
        World world = Worlds.white(LEGEND, "1111111", "1E0gg01", "1111111");
        world.addPlayer().steer(1, 0, 0);
        run(world, 240);
        assertThat(pollEvents(world)).containsExactly("FLOOR_ENTERED g 3,1", "FLOOR_ENTERED g 4,1");
    }

    @Test
    void aTeleporterMovesAPlayerOnceAndKeepsTheHeading() {
        World world = Worlds.white(TELEPORTERS, "1111111", "1E0Q1R1", "1111111");
        Player player = world.addPlayer().steer(1, 0, 0);
        run(world, 240);

        assertThat(pollEvents(world)).containsExactly("FLOOR_ENTERED Q 3,1", "FLOOR_ENTERED R 5,1");
        assertThat(List.of(Math.floor(player.x()), player.heading(), player.level()))
                .containsExactly(5.0, 90.0, 2.0);
    }

    @Test
    void aDiagonalLineOfTeleportersCannotBeCrossed() {
        World world =
                Worlds.white("CELL Q floor to=R 1,1,1\nCELL R floor 1,1,1", "111111", "1REQ11", "11Q001", "111111");
        Player player = world.addPlayer().face(3.5, 2.5).steer(1, 0, 0);
        run(world, 40);
        assertThat(List.of((int) player.x(), (int) player.y())).containsExactly(1, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "2.999, 1.995, 1RNQ1, 11001, 1",
        "2.995, 1.999, 1RNQ1, 11001, 3",
        "2.999, 1.995, 1RN01, 11Q01, 3",
        "2.995, 1.999, 1RN01, 11Q01, 1"
    })
    void aStepPastACornerSetsOffOnlyTheTeleporterThatItCrosses(
            double x, double y, String upper, String lower, int column) {
        World world = Worlds.white("CELL Q floor to=R 1,1,1\nCELL R floor 1,1,1", "11111", upper, lower, "11111");
        Player player = world.addPlayer();
        player.place(x, y, 135);
        player.steer(1, 0, 0);
        world.tick();

        assertThat((int) player.x()).isEqualTo(column);
    }

    @Test
    void aBlockedTeleporterAtACornerDoesNotHideTheFloorBeyondIt() {
        World world = Worlds.white(
                "CELL Q floor to=R 1,1,1\nCELL R floor 1,1,1\nCELL g floor 1,1,1",
                "111111",
                "1R1NQ1",
                "1110g1",
                "111111");
        world.setCell(1, 1, '1');
        Player player = world.addPlayer();
        player.place(3.999, 1.995, 135);
        player.steer(1, 0, 0);
        world.tick();

        assertThat(pollEvents(world)).containsExactly("FLOOR_ENTERED g 4,2");
    }

    @Test
    void eventsAboutFloorsDoNotPushOthersOutOfTheQueue() {
        World world = Worlds.white(LEGEND + "CELL k key 1,1,1", "111111", "1Ekgg1", "111111");
        Player player = world.addPlayer().steer(1, 0, 0);
        run(world, 80);
        for (int lap = 0; lap < 2000; lap++) {
            player.place(3.9, 1.5, 90);
            run(world, 10);
        }
        assertThat(pollEvents(world)).hasSize(512).contains("KEY_TAKEN k 2,1");
    }

    @Test
    void aSwitchCanBecomeAPlainWall() {
        World world = Worlds.white(LEGEND.replace("becomes=v", "becomes=1"), "1111", "VWG1", "1111");
        world.addPlayer().use();
        assertThat(world.symbol(0, 1)).isEqualTo('1');
    }

    @Test
    void aTeleporterDoesNothingWhileItsTargetIsBlocked() {
        World world = Worlds.white(TELEPORTERS, "1111111", "1E0Q1R1", "1111111");
        world.setCell(5, 1, '1');
        Player player = world.addPlayer().steer(1, 0, 0);
        run(world, 240);
        assertThat((int) player.x()).isEqualTo(3);
    }

    @Test
    void aTorchLightsTheCellsBesideItAndNoOtherRoom() {
        World world = Worlds.white("LIGHT 0,0,0\nCELL T wall light=255,0,0 range=4 1,1,1", "1T111", "1N101", "11111");
        // The far corners are 0.9 from the lamp, so they have 255 * (1 - 0.9 / 4) of red.
        assertThat(Worlds.colorDistance(centrePixel(world, Camera.at(1.5, 1.5, 180)), 198 << 16))
                .isLessThanOrEqualTo(2);
        assertThat(centrePixel(world, Camera.at(3.5, 1.5, 270))).isZero();

        world.setCell(1, 0, '1');
        assertThat(centrePixel(world, Camera.at(1.5, 1.5, 180))).isZero();
    }

    private static int centrePixel(World world, Camera camera) {
        return Worlds.render(world, Worlds.whiteTextures(world), camera, 9, 9).pixels()[40] & 0xFFFFFF;
    }

    @ParameterizedTest
    @CsvSource({"opens=G, opens=H", "becomes=v, ''", "to=R, to=g"})
    void aSaveIsRefusedIfASwitchOrATeleporterHasChanged(String before, String after) throws IOException {
        String[] rows = {"11111111", "VWGHQRg1", "11111111"};
        byte[] save = Saves.write(Worlds.white(LEGEND + TELEPORTERS, rows));
        World edited = Worlds.white((LEGEND + TELEPORTERS).replace(before, after), rows);
        assertThatIOException().isThrownBy(() -> Saves.read(edited, save)).withMessageContaining("another level");
    }
}
