package org.cub3d.swing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.format.Cub;
import org.cub3d.format.Dialect;
import org.cub3d.format.Result;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.cub3d.swing.view.KeyMap;
import org.cub3d.tools.common.Pose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests changing and reloading levels. No window is opened, so the tests run the steps of the game loop themselves. */
class CampaignTest {
    @TempDir
    Path folder;

    private final List<String> messages = new ArrayList<>();
    private Campaign campaign;
    private Player player;

    /** Writes a level that is one corridor, in which {@code k} is a key and {@code X} is an exit. */
    private Path level(String name, String exitOptions, String row) throws IOException {
        Path room = ColoredRoom.write(
                folder, "CELL k key 1,2,3\nCELL X exit " + exitOptions + " 1,2,3\n\n1111111\n" + row + "\n1111111\n");
        return Files.move(room, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    }

    private void start(Path file) {
        campaign = new Campaign(
                Cub.reader().dialect(Dialect.LENIENT).read(file), KeyMap.DEFAULT, Result::textures, messages::add);
        player = campaign.view().player();
    }

    private void walk(int ticks) {
        player.steer(1, 0, 0);
        IntStream.range(0, ticks).forEach(tick -> campaign.view().world().tick());
        campaign.followExitIfReached();
    }

    private void reloadSavedFiles() throws InterruptedException {
        // A save is read only when two polls in a row find the same files.
        campaign.pollForSave();
        campaign.pollForSave();
        EventThread.call(() -> true); // Waits for the reload, which is ahead of this in the queue.
    }

    @Test
    void anExitLoadsTheNextLevelAndTheLastExitShowsTheTimeAndOffersARestart() throws IOException {
        level("b.cub", "", "1Xk00W1");
        start(level("a.cub", "next=b.cub", "1EkX001"));
        walk(120);
        assertThat(campaign.levelName()).endsWith("b.cub");
        assertThat(List.of(player.x(), player.hasKey('k'))).containsExactly(5.5, false);
        walk(180);
        assertThat(campaign.view().banner()).endsWith("Finished in 0:02.5\nEnter: start again");
        campaign.restartOrRetry();

        assertThat(campaign.levelName()).endsWith("a.cub");
        assertThat(List.of(player.x(), campaign.view().banner())).containsExactly(1.5, "");
    }

    @Test
    void aLevelIsNamedByItsTitleWhichStaysShortAndPrintable() throws IOException {
        Path file = level("a.cub", "", "1Ek00X1");
        Files.writeString(file, "TITLE The \u202Eyard " + "x".repeat(500) + "\n" + Files.readString(file));
        start(file);

        assertThat(campaign.levelName())
                .startsWith("The ")
                .contains("yard")
                .doesNotContain("\u202E")
                .hasSizeLessThan(100);
    }

    @Test
    void anInvalidNextLevelShowsItsErrorAndCanBeRetried() throws IOException {
        level("b.cub", "", "1Xk00W1");
        start(level("a.cub", "next=b.cub", "1EkX001"));
        level("b.cub", "", "1Xk0001");
        walk(120);
        assertThat(campaign.view().banner()).contains("cannot be played", "b.cub", "missing-player", "try it again");
        level("b.cub", "", "1Xk0W01");
        campaign.restartOrRetry();
        walk(0);

        assertThat(player.x()).isEqualTo(4.5);
    }

    @Test
    void aReloadKeepsTheKeysAndAnUnblockedPositionAndIgnoresAnInvalidSave() throws Exception {
        start(level("a.cub", "", "1Ek00X1"));
        walk(80);
        level("a.cub", "", "1Ek0001");
        reloadSavedFiles();
        assertThat(player.x()).isCloseTo(3.5, within(1e-9));
        assertThat(List.of(player.hasKey('k'), campaign.view().world().symbol(5, 1)))
                .containsExactly(true, '0');

        level("a.cub", "", "10k0001");
        reloadSavedFiles();
        assertThat(campaign.view().banner()).contains("missing-player", "last valid version");
        assertThat(messages).singleElement().asString().contains("missing-player");
        assertThat(player.x()).isCloseTo(3.5, within(1e-9));

        level("a.cub", "", "1Ek1001");
        reloadSavedFiles();
        assertThat(List.of(player.x(), campaign.view().banner())).containsExactly(1.5, "");
    }

    @Test
    void thePositionInTheFileStaysTheSameWhenAReloadRemovesTheAddedBorder() throws Exception {
        start(level("a.cub", "", "0Ek00X1"));
        assertThat(player.x()).isEqualTo(2.5);
        assertThat(campaign.view().statistics()).endsWith("pose 1.50,1.50,90");
        level("a.cub", "", "10kE0X1");
        reloadSavedFiles();

        assertThat(campaign.view().statistics()).endsWith("pose 1.50,1.50,90");
    }

    @Test
    void placingThePlayerInADoorwayOpensTheDoorWithoutAdvancingTime() throws IOException {
        start(level("a.cub", "", "1EkD0X1"));

        assertThat(campaign.tryToPlacePlayer(3.5, 1.5, 90)).isTrue();
        assertThat(player.x()).isEqualTo(3.5);
        assertThat(campaign.view().world().doorOpening(3, 1)).isEqualTo(1);
        assertThat(campaign.view().world().ticks()).isZero();
    }

    @Test
    void thePlayerCannotBePlacedInAWall() throws IOException {
        start(level("a.cub", "", "1Ek00X1"));

        assertThat(campaign.tryToPlacePlayer(0.5, 1.5, 90)).isFalse();
        assertThat(player.x()).isEqualTo(1.5);
    }

    @Test
    void aSaveWithAMissingNextLevelLoadsOnceThatExistsAndPrintsItsWarnings() throws Exception {
        campaign =
                new Campaign(Cub.read(level("a.cub", "", "1Ek00X1")), KeyMap.DEFAULT, Result::textures, messages::add);
        level("a.cub", "next=later.cub", "1Ek01X1");
        reloadSavedFiles();
        assertThat(campaign.view().banner()).contains("next-level");
        level("later.cub", "", "1Ek00X1");
        reloadSavedFiles();

        assertThat(campaign.view().banner()).isEmpty();
        assertThat(messages).last().asString().contains("warning[unreachable]");
    }

    @Test
    void aSaveThatDoesNotFitInMemoryLeavesTheLastGoodLevel() throws IOException, InterruptedException {
        Path file = level("a.cub", "", "1E000X1");
        campaign = new Campaign(Cub.read(file), KeyMap.DEFAULT, CampaignTest::texturesUnlessThereIsAKey, messages::add);
        player = campaign.view().player();
        walk(40);

        level("a.cub", "", "1E0k0X1");
        reloadSavedFiles();

        assertThat(campaign.view().banner()).contains("not enough memory", "still playing");
        assertThat(campaign.view().world().symbol(3, 1)).isEqualTo('0');
        assertThat(player.x()).isCloseTo(2.5, within(1e-9));
    }

    private static Textures texturesUnlessThereIsAKey(Result level) {
        if (level.orElseThrow().symbol(3, 1) == 'k') {
            throw new OutOfMemoryError("simulated");
        }
        return level.textures();
    }

    @Test
    void aPlayerWhoIsCaughtSeesTheChaserAndThenStartsTheLevelAgain() throws IOException {
        start(ColoredRoom.write(folder, "CELL w sprite chase=2 1,2,3\n\n1111111\n1w00E01\n1111111\n"));
        walk(400);
        campaign.followEvents(0);
        campaign.followEvents(1_000_000_000);
        assertThat(campaign.view().banner()).startsWith("Caught!").contains("Turn to face");
        assertThat(player.heading()).isEqualTo(270);
        assertThat(campaign.view().camera().pitch()).isPositive();

        campaign.followEvents(3_000_000_000L);
        assertThat(campaign.view().camera().pitch()).isZero();
        assertThat(List.of(
                        player.x(),
                        campaign.view().world().sprite(0).x(),
                        campaign.view().banner()))
                .containsExactly(4.5, 1.5, "");
    }

    @Test
    void theMinimapRemembersWhatWasSeenBeforeThePlayerWasCaught() throws IOException {
        start(ColoredRoom.write(folder, "TITLE Hall\nCELL w sprite chase=2 1,2,3\n\n1111111\n1w00E01\n1111111\n"));
        int[] beforeLookingBack = minimapFacing(90);
        minimapFacing(270);
        int[] afterLookingBack = minimapFacing(90);

        walk(400);
        campaign.followEvents(0);
        campaign.followEvents(3_000_000_000L);

        assertThat(minimapFacing(90)).isEqualTo(afterLookingBack).isNotEqualTo(beforeLookingBack);
    }

    private int[] minimapFacing(double heading) {
        Frame frame = Frame.allocate(200, 200);
        campaign.view().minimap().draw(Camera.at(player.x(), player.y(), heading), frame);
        return frame.pixels();
    }

    @Test
    void savingTheLevelWhileCaughtLevelsTheView() throws IOException, InterruptedException {
        String level = "CELL w sprite chase=2 1,2,3\n\n1111111\n1w00E01\n1111111\n";
        start(ColoredRoom.write(folder, level));
        walk(400);
        campaign.followEvents(0);

        ColoredRoom.write(folder, "// Saved again.\n" + level);
        reloadSavedFiles();

        assertThat(campaign.view().banner()).isEmpty();
        assertThat(campaign.view().camera().pitch()).isZero();
    }

    @Test
    void aPlayerWhoIsCaughtReturnsToTheStartingPoseInTheFirstLevelOnly() throws IOException {
        Files.move(
                ColoredRoom.write(folder, "CELL w sprite chase=2 1,2,3\n\n1111111\n1w00E01\n1111111\n"),
                folder.resolve("b.cub"));
        start(ColoredRoom.write(
                folder, "CELL w sprite chase=2 1,2,3\nCELL X exit next=b.cub 1,2,3\n\n1111111\n1wE00X1\n1111111\n"));
        campaign.tryToStartAt(new Pose(3.25, 1.5, 180));
        beCaught();
        assertThat(List.of(player.x(), player.heading())).containsExactly(3.25, 180.0);

        player.place(4.5, 1.5, 90);
        walk(30);
        beCaught();
        assertThat(List.of(player.x(), player.heading())).containsExactly(4.5, 90.0);
    }

    private void beCaught() {
        walk(400);
        campaign.followEvents(0);
        assertThat(campaign.view().banner()).startsWith("Caught!");
        campaign.followEvents(3_000_000_000L);
    }

    @Test
    void aDoorThatASwitchHasOpenedIsStillOpenAfterAReload() throws IOException, InterruptedException {
        String level = "CELL G door 1,2,3\nCELL V wall opens=G 1,2,3\n\n111111\nVWG0D1\n111111\n";
        start(ColoredRoom.write(folder, level));
        World world = campaign.view().world();
        player.use();
        world.toggleDoor(4, 1);

        ColoredRoom.write(folder, "// Saved again.\n" + level);
        reloadSavedFiles();

        assertThat(List.of(world.doorOpening(2, 1), world.door(4, 1).isOpening()))
                .containsExactly(1.0, false);
    }
}
