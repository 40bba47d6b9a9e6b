package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.Test;

class KeyTrackerTest {
    private final World world = World.of(
            SceneBuilder.ofRows("111", "1N1", "111").wallTextures("w.xpm").build());
    private final Player player = world.addPlayer();
    private final PlayerController controller = new PlayerController(player, Camera.at(0, 0, 0));
    private final List<Control> presses = new ArrayList<>();
    private final KeyTracker keyboard = new KeyTracker(presses::add);

    private static Key key(int code) {
        return new Key(code, Key.NO_SCAN_CODE);
    }

    private void frame() {
        keyboard.applyTo(controller, 0.1);
        world.tick();
    }

    @Test
    void shiftRunsAndPageUpLooksUpAsFarAsItCan() {
        World lane = World.of(SceneBuilder.ofRows("11111", "1E001", "11111").build());
        PlayerController runner = new PlayerController(lane.addPlayer(), Camera.at(0, 0, 0));
        Stream.of(KeyEvent.VK_SHIFT, KeyEvent.VK_W, KeyEvent.VK_PAGE_UP)
                .map(KeyTrackerTest::key)
                .forEach(keyboard::press);
        keyboard.applyTo(runner, 9);
        lane.tick();

        assertThat(runner.player().x())
                .isCloseTo(1.5 + 1.8 * 3 / 120, within(1e-9)); // One tick at 1.8 times 3 cells a second.
        assertThat(runner.camera().pitch()).isEqualTo(0.5);
    }

    @Test
    void autoRepeatIsOnePress() {
        for (int repeat = 0; repeat < 23; repeat++) {
            keyboard.press(key(KeyEvent.VK_E));
            keyboard.press(key(KeyEvent.VK_UNDEFINED));
        }
        keyboard.release(key(KeyEvent.VK_E));
        keyboard.press(key(KeyEvent.VK_E));

        assertThat(presses).containsExactly(Control.USE, Control.USE);
    }

    @Test
    void aTapBetweenFramesActsForOneFrame() {
        keyboard.press(key(KeyEvent.VK_RIGHT));
        keyboard.release(key(KeyEvent.VK_RIGHT));
        frame();
        frame();

        assertThat(player.heading()).isEqualTo(1.25); // One tick at 150 degrees a second.
    }

    @Test
    void thePaceCanBeChanged() {
        controller.setPace(0.4, 3);
        controller.steer(1, 0, 0, /* running= */ false);
        assertThat(player.pace()).isEqualTo(0.4);
        controller.steer(1, 0, 0, /* running= */ true);
        assertThat(player.pace()).isEqualTo(3);
    }
}
