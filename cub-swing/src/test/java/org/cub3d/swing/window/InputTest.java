package org.cub3d.swing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What needs no window, or cannot be made to happen in one. */
class InputTest {
    private final World world = World.of(
            SceneBuilder.ofRows("111", "1N1", "111").wallTextures("w.xpm").build());
    private final Player player = world.addPlayer();
    private final List<Control> presses = new ArrayList<>();
    private final Keyboard keyboard = new Keyboard(presses::add);
    private final FakePointer pointer = new FakePointer();
    private final MouseLook mouse = new MouseLook(player, pointer);

    /** Over a view 1000 wide. It never moves by itself. */
    private static final class FakePointer implements Pointer {
        boolean hidden;
        int warps;

        @Override
        public void setHidden(boolean hidden) {
            this.hidden = hidden;
        }

        @Override
        public double offCentre(int x, int y) {
            return Math.abs(x - 500) / 500.0;
        }

        @Override
        public void warpToCentre(MouseEvent from) {
            warps++;
        }
    }

    private static MouseEvent at(int x) {
        return new MouseEvent(new JPanel(), MouseEvent.MOUSE_MOVED, 0, 0, x, 0, x, 0, 0, false, MouseEvent.NOBUTTON);
    }

    private void frame() {
        keyboard.steer(player);
        world.tick();
    }

    @ParameterizedTest
    @CsvSource({
        "z, FORWARD",
        "q, STRAFE_LEFT",
        "Ц, FORWARD",
        "ф, STRAFE_LEFT",
        "ы, BACK",
        "і, BACK",
        "в, STRAFE_RIGHT",
        "у, USE",
        "ь, MINIMAP",
        "x,"
    })
    void otherLayoutsPlay(char letter, Control control) {
        assertThat(Control.forKey(KeyEvent.getExtendedKeyCodeForChar(letter))).isEqualTo(control);
    }

    @Test
    void autoRepeatIsOnePress() {
        for (int repeat = 0; repeat < 23; repeat++) {
            keyboard.press(KeyEvent.VK_E);
            keyboard.press(KeyEvent.VK_UNDEFINED);
        }
        keyboard.release(KeyEvent.VK_E);
        keyboard.press(KeyEvent.VK_E);

        assertThat(presses).containsExactly(Control.USE, Control.USE);
    }

    @Test
    void aTapBetweenFramesActsForOneFrame() {
        keyboard.press(KeyEvent.VK_RIGHT);
        keyboard.release(KeyEvent.VK_RIGHT);
        frame();
        frame();

        assertThat(player.heading()).isEqualTo(1.25);
    }

    @Test
    void theMouseTurnsOnlyWhileCapturedAndAWarpIsNoTurn() {
        mouse.mouseMoved(at(100));
        mouse.mousePressed(at(600));
        mouse.mouseMoved(at(800));
        mouse.mouseMoved(at(500));
        mouse.mouseMoved(at(400));
        assertThat(pointer.hidden).isTrue();

        mouse.free();
        mouse.mouseMoved(at(0));
        assertThat(player.heading()).isCloseTo(15, within(1e-9));
        assertThat(pointer).matches(p -> p.warps == 1 && !p.hidden);
    }

    @Test
    void whereThePointerCannotBeMovedTheViewDoesNotSpinAndDraggingTurns() {
        mouse.mousePressed(at(600));
        for (int event = 0; event < 100; event++) {
            mouse.mouseMoved(at(800 + event));
        }
        assertThat(player.heading()).isCloseTo(30, within(1e-9));

        mouse.mousePressed(at(800));
        mouse.mouseDragged(at(900));
        assertThat(player.heading()).isCloseTo(45, within(1e-9));
        assertThat(pointer).matches(p -> p.warps == 1 && !p.hidden);
    }

    @Test
    void aScreenshotNeverOverwritesAFile(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("cub3D-1.png"), "mine");

        assertThat(Screenshots.save(new byte[] {7}, folder)).isEqualTo("Saved cub3D-2.png");
        assertThat(folder.resolve("cub3D-1.png")).hasContent("mine");
        assertThat(folder.resolve("cub3D-2.png")).hasBinaryContent(new byte[] {7});
        assertThat(Screenshots.save(new byte[0], folder.resolve("gone"))).startsWith("Cannot save");
    }
}
