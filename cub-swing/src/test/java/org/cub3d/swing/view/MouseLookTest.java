package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.MouseEvent;
import javax.swing.JPanel;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.Test;

/** Uses a fake pointer, since a real window cannot be made to refuse a warp. One pixel turns by 0.15 degrees. */
class MouseLookTest {
    private final World world = World.of(
            SceneBuilder.ofRows("111", "1N1", "111").wallTextures("w.xpm").build());
    private final Player player = world.addPlayer();
    private final PlayerController controller = new PlayerController(player, Camera.at(0, 0, 0));
    private final FakePointer pointer = new FakePointer();
    private final MouseLook mouse = new MouseLook(controller, pointer, controller.player()::swing);

    /** A pointer over a view that is 1000 pixels wide. It counts warps, but the test must send their events. */
    private static final class FakePointer implements Pointer {
        boolean hidden;
        int warps;

        @Override
        public void setHidden(boolean hidden) {
            this.hidden = hidden;
        }

        @Override
        public double distanceFromCenter(int x, int y) {
            return Math.abs(x - 500) / 500.0;
        }

        @Override
        public void warpToCenter(MouseEvent latestEvent) {
            warps++;
        }
    }

    private static MouseEvent at(int x) {
        return new MouseEvent(new JPanel(), MouseEvent.MOUSE_MOVED, 0, 0, x, 0, x, 0, 0, false, MouseEvent.NOBUTTON);
    }

    @Test
    void theMouseTurnsThePlayerOnlyWhileCapturedAndAWarpDoesNot() {
        mouse.mouseMoved(at(100));
        mouse.mousePressed(at(600));
        mouse.mouseMoved(at(800));
        mouse.mouseMoved(at(500));
        mouse.mouseMoved(at(400));
        assertThat(pointer.hidden).isTrue();

        mouse.release();
        mouse.mouseMoved(at(0));
        assertThat(player.heading()).isCloseTo(15, within(1e-9));
        assertThat(pointer).matches(p -> p.warps == 1 && !p.hidden);
    }

    @Test
    void anAbsolutePointerTurnsByItsOwnMovementAndIsWarpedOnlyThreeTimes() {
        mouse.mousePressed(at(900));
        for (int x = 901; x <= 910; x++) {
            int warps = pointer.warps;
            mouse.mouseMoved(at(x));
            if (pointer.warps > warps) {
                mouse.mouseMoved(at(500));
            }
        }

        assertThat(player.heading()).isCloseTo(1.5, within(1e-9));
        assertThat(pointer.warps).isEqualTo(3);
    }

    @Test
    void whenWarpsAreIgnoredTheViewDoesNotSpinAndDraggingTurns() {
        mouse.mousePressed(at(600));
        for (int event = 0; event < 100; event++) {
            mouse.mouseMoved(at(800 + event));
        }
        assertThat(player.heading()).isCloseTo(33, within(1e-9));

        mouse.mousePressed(at(800));
        mouse.mouseDragged(at(900));
        assertThat(player.heading()).isCloseTo(48, within(1e-9));
        assertThat(pointer).matches(p -> p.warps == 1 && !p.hidden);
    }
}
