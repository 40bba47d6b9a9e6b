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
import org.cub3d.format.Cub;
import org.cub3d.format.Dialect;
import org.cub3d.format.Result;
import org.cub3d.raycast.Player;
import org.cub3d.swing.ColoredRoom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Needs no window. */
class CampaignTest {
    @TempDir
    Path folder;

    private final List<String> messages = new ArrayList<>();
    private Campaign campaign;
    private Player player;

    private Path level(String name, String exit, String row) throws IOException {
        Path room = ColoredRoom.write(
                folder, "CELL k key 1,2,3\nCELL X exit " + exit + " 1,2,3\n\n1111111\n" + row + "\n1111111\n");
        return Files.move(room, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    }

    private void start(Path file) {
        campaign = new Campaign(Cub.reader().dialect(Dialect.LENIENT).read(file), Result::textures, messages::add);
        player = campaign.view.player();
    }

    private void walk(int ticks) {
        player.steer(1, 0, 0);
        IntStream.range(0, ticks).forEach(tick -> campaign.view.world().tick());
        campaign.leaveByExit();
    }

    private void noticeSaves() throws InterruptedException {
        campaign.watchOnce();
        campaign.watchOnce();
        EventThread.call(() -> true);
    }

    @Test
    void anExitLeadsOnAndTheLastOneTellsTheTimeAndOffersARestart() throws IOException {
        level("b.cub", "", "1Xk00W1");
        start(level("a.cub", "next=b.cub", "1EkX001"));
        walk(120);
        assertThat(campaign.levelName()).endsWith("b.cub");
        assertThat(List.of(player.x(), player.hasKey('k'))).containsExactly(5.5, false);
        walk(180);
        assertThat(campaign.view.banner()).isEqualTo("Finished in 0:02.5\nEnter: start again");
        campaign.goOn();

        assertThat(campaign.levelName()).endsWith("a.cub");
        assertThat(List.of(player.x(), campaign.view.banner())).containsExactly(1.5, "");
    }

    @Test
    void aNextLevelThatHasGoneBadIsAMessageAndCanBeTriedAgain() throws IOException {
        level("b.cub", "", "1Xk00W1");
        start(level("a.cub", "next=b.cub", "1EkX001"));
        level("b.cub", "", "1Xk0001");
        walk(120);
        assertThat(campaign.view.banner()).contains("cannot be played", "b.cub", "missing-player", "try it again");
        level("b.cub", "", "1Xk0W01");
        campaign.goOn();
        walk(0);

        assertThat(player.x()).isEqualTo(4.5);
    }

    @Test
    void aSaveKeepsThePoseAndTheKeysIfThereIsRoomAndABadOneKeepsTheLevel() throws Exception {
        start(level("a.cub", "", "1Ek00X1"));
        walk(80);
        level("a.cub", "", "1Ek0001");
        noticeSaves();
        assertThat(player.x()).isCloseTo(3.5, within(1e-9));
        assertThat(List.of(player.hasKey('k'), campaign.view.world().symbol(5, 1)))
                .containsExactly(true, '0');

        level("a.cub", "", "10k0001");
        noticeSaves();
        assertThat(campaign.view.banner()).contains("missing-player", "last good save");
        assertThat(messages).singleElement().asString().contains("missing-player");
        assertThat(player.x()).isCloseTo(3.5, within(1e-9));

        level("a.cub", "", "1Ek1001");
        noticeSaves();
        assertThat(List.of(player.x(), campaign.view.banner())).containsExactly(1.5, "");
    }

    @Test
    void thePoseIsCountedAsTheFileCountsIt() throws Exception {
        start(level("a.cub", "", "0Ek00X1"));
        assertThat(player.x()).isEqualTo(2.5);
        assertThat(campaign.view.statistics()).endsWith("pose 1.50,1.50,90");
        level("a.cub", "", "10kE0X1");
        noticeSaves();

        assertThat(campaign.view.statistics()).endsWith("pose 1.50,1.50,90");
    }

    @Test
    void aScreenshotNeverOverwritesAFile() throws IOException {
        Files.writeString(folder.resolve("cub3D-1.png"), "mine");

        assertThat(Screenshots.save(new byte[] {7}, folder)).isEqualTo("Saved cub3D-2.png");
        assertThat(folder.resolve("cub3D-1.png")).hasContent("mine");
        assertThat(folder.resolve("cub3D-2.png")).hasBinaryContent(new byte[] {7});
        assertThat(Screenshots.save(new byte[0], folder.resolve("gone"))).startsWith("Cannot save");
    }

    @Test
    void aSaveTellsItsWarningsAndOneThatLacksItsNextLevelLoadsWhenThatComes() throws Exception {
        campaign = new Campaign(Cub.read(level("a.cub", "", "1Ek00X1")), Result::textures, messages::add);
        level("a.cub", "next=later.cub", "1Ek01X1");
        noticeSaves();
        assertThat(campaign.view.banner()).contains("next-level");
        level("later.cub", "", "1Ek00X1");
        noticeSaves();

        assertThat(campaign.view.banner()).isEmpty();
        assertThat(messages).last().asString().contains("warning[unreachable]");
    }
}
