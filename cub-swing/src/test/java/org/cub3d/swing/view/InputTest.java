package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.cub3d.format.CellKind;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What needs no window, or cannot be made to happen in one. */
class InputTest {
    private final World world = World.of(
            SceneBuilder.ofRows("111", "1N1", "111").wallTextures("w.xpm").build());
    private final Player player = world.addPlayer();
    private final List<Control> presses = new ArrayList<>();
    private final Keyboard keyboard = new Keyboard(presses::add);
    private final FakePointer pointer = new FakePointer();
    private final Avatar avatar = new Avatar(player, Camera.at(0, 0, 0));
    private final MouseLook mouse = new MouseLook(avatar, pointer);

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

    private static Key key(int code) {
        return new Key(code, Key.NOWHERE);
    }

    private void frame() {
        keyboard.steer(avatar, 0.1);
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
        assertThat(KeyMap.DEFAULT.controlOf(key(KeyEvent.getExtendedKeyCodeForChar(letter))))
                .isEqualTo(control);
    }

    @ParameterizedTest
    @CsvSource({
        "',', 17, FORWARD",
        "e, 32, STRAFE_RIGHT",
        "., 18, USE",
        "ς, 17, FORWARD",
        "س, 31, BACK",
        "ա, 30, STRAFE_LEFT"
    })
    void aKeysPlaceComesBeforeItsLetter(char letter, int place, Control control) {
        assertThat(KeyMap.DEFAULT.controlOf(new Key(KeyEvent.getExtendedKeyCodeForChar(letter), place)))
                .isEqualTo(control);
    }

    @ParameterizedTest
    @CsvSource({
        KeyEvent.VK_KP_UP + ", FORWARD",
        KeyEvent.VK_NUMPAD2 + ", BACK",
        KeyEvent.VK_KP_LEFT + ", TURN_LEFT",
        KeyEvent.VK_NUMPAD6 + ", TURN_RIGHT"
    })
    void theKeypadPlays(int code, Control control) {
        assertThat(KeyMap.DEFAULT.controlOf(key(code))).isEqualTo(control);
    }

    @ParameterizedTest
    @EnumSource(Control.class)
    void everyControlCanBeRemappedAndHelpShowsIt(Control control) {
        KeyMap keys = KeyMap.DEFAULT.with(control.code() + "=J+Home");

        assertThat(keys.controlOf(new Key(KeyEvent.VK_J, 17))).isEqualTo(control);
        assertThat(keys.controlOf(key(KeyEvent.VK_HOME))).isEqualTo(control);
        assertThat(Captions.controls(keys)).anyMatch(line -> line.matches(control.code() + " +J, Home"));
    }

    @Test
    void aRemappedControlLosesItsOldKeysAndTakesAnothers() {
        KeyMap keys = KeyMap.DEFAULT.with("forward=e, use=f").with("use=enter");

        assertThat(keys.controlOf(new Key(KeyEvent.VK_W, 17))).isNull();
        assertThat(keys.controlOf(new Key(KeyEvent.VK_E, 18))).isEqualTo(Control.FORWARD);
        assertThat(List.of(keys.describe(Control.USE), keys.describe(Control.RESTART)))
                .containsExactly("F, Enter", "(no key)");
    }

    @Test
    void shiftRunsAndPageUpLooksUpAsFarAsItCan() {
        World lane = World.of(SceneBuilder.ofRows("11111", "1E001", "11111").build());
        Avatar runner = new Avatar(lane.addPlayer(), Camera.at(0, 0, 0));
        Stream.of(KeyEvent.VK_SHIFT, KeyEvent.VK_W, KeyEvent.VK_PAGE_UP)
                .map(InputTest::key)
                .forEach(keyboard::press);
        keyboard.steer(runner, 9);
        lane.tick();

        assertThat(runner.player().x()).isCloseTo(1.5 + 1.8 * 3 / 120, within(1e-9));
        assertThat(runner.camera().pitch()).isEqualTo(0.5);
    }

    @Test
    void aPointerThatSpringsBackTurnsByDifferencesAndIsLeftAlone() {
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

    @ParameterizedTest
    @CsvSource({"G, Locked: it needs the old gold key", "H, Locked: it needs key j", "D, E: open", "P,", "0,"})
    void aDoorInReachHasAPrompt(char cell, String prompt) {
        List<CellKind> legend = List.of(
                CellKind.of('k', CellKind.Type.KEY, "keys/old_gold-key.xpm"),
                CellKind.of('j', CellKind.Type.KEY, "1,2,3"),
                CellKind.of('G', CellKind.Type.DOOR, "1,2,3").lockedBy('k'),
                CellKind.of('H', CellKind.Type.DOOR, "1,2,3").lockedBy('j'),
                CellKind.of('P', CellKind.Type.DOOR, "1,2,3").secret());
        World level = World.of(SceneBuilder.ofRows(legend, "11111", "1E" + cell + "01", "11111")
                .build());

        assertThat(Captions.doorPrompt(level, level.addPlayer(), KeyMap.DEFAULT))
                .isEqualTo(prompt == null ? List.of() : List.of(prompt));
    }

    @Test
    void resizingAPictureKeepsItsArray() {
        Picture large = new Picture(new int[1], 1, 1).resized(40, 30);
        Picture again = large.resized(7, 9).resized(40, 30);
        again.frame.pixels()[41] = 0x123456;

        assertThat(again.frame.pixels()).isSameAs(large.frame.pixels());
        assertThat(again.image.getRGB(1, 1)).isEqualTo(0xFF123456);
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
        assertThat(player.heading()).isCloseTo(33, within(1e-9));

        mouse.mousePressed(at(800));
        mouse.mouseDragged(at(900));
        assertThat(player.heading()).isCloseTo(48, within(1e-9));
        assertThat(pointer).matches(p -> p.warps == 1 && !p.hidden);
    }
}
