package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.event.KeyEvent;
import java.lang.reflect.Field;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyMapTest {
    private static final int SCAN_CODE_W = 17;
    private static final int SCAN_CODE_E = 18;

    private static Key key(int code) {
        return new Key(code, Key.NO_SCAN_CODE);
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
    void azertyAndCyrillicLettersWorkWithoutAScanCode(char letter, Control control) {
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
    void aKeysPositionTakesPriorityOverItsLetter(char letter, int scanCode, Control control) {
        assertThat(KeyMap.DEFAULT.controlOf(new Key(KeyEvent.getExtendedKeyCodeForChar(letter), scanCode)))
                .isEqualTo(control);
    }

    @ParameterizedTest
    @CsvSource({
        KeyEvent.VK_KP_UP + ", FORWARD",
        KeyEvent.VK_NUMPAD2 + ", BACK",
        KeyEvent.VK_KP_LEFT + ", TURN_LEFT",
        KeyEvent.VK_NUMPAD6 + ", TURN_RIGHT"
    })
    void theKeypadWorksLikeTheArrows(int code, Control control) {
        assertThat(KeyMap.DEFAULT.controlOf(key(code))).isEqualTo(control);
    }

    @ParameterizedTest
    @EnumSource(Control.class)
    void everyControlCanBeRemappedAndHelpShowsIt(Control control) {
        KeyMap keys = KeyMap.DEFAULT.with(control.code() + "=J+Home");

        assertThat(keys.controlOf(new Key(KeyEvent.VK_J, SCAN_CODE_W))).isEqualTo(control);
        assertThat(keys.controlOf(key(KeyEvent.VK_HOME))).isEqualTo(control);
        KeyTracker keyboard = new KeyTracker(pressed -> {});
        keyboard.setKeyMap(keys);
        assertThat(TextOverlay.helpLines(keyboard)).anyMatch(line -> line.matches("J, Home +" + control.description));
    }

    @Test
    void aRemappedControlLosesItsDefaultKeysAndTakesItsNewOnesFromOthers() {
        KeyMap keys = KeyMap.DEFAULT.with("forward=e, use=f").with("use=enter");

        assertThat(keys.controlOf(new Key(KeyEvent.VK_W, SCAN_CODE_W))).isNull();
        assertThat(keys.controlOf(new Key(KeyEvent.VK_E, SCAN_CODE_E))).isEqualTo(Control.FORWARD);
        assertThat(List.of(keys.describe(Control.USE), keys.describe(Control.RESTART)))
                .containsExactly("F, Enter", "(no key)");
    }

    @Test
    void withKeysReplacesAControlsKeysAndTakesThemFromOthers() {
        KeyMap keys = KeyMap.DEFAULT
                .withKeys(Control.FORWARD, KeyEvent.VK_I)
                .withKeys(Control.FORWARD, KeyEvent.VK_E, KeyEvent.VK_PAGE_UP);

        assertThat(keys.keyCodes(Control.FORWARD)).containsExactly(KeyEvent.VK_E, KeyEvent.VK_PAGE_UP);
        assertThat(keys.describe(Control.FORWARD)).isEqualTo("E, Page up");
        assertThat(keys.controlOf(key(KeyEvent.VK_E))).isEqualTo(Control.FORWARD);
        assertThat(keys.controlOf(key(KeyEvent.VK_I))).isNull();
        assertThat(keys.controlOf(key(KeyEvent.VK_W))).isNull();
        assertThat(keys.keyCodes(Control.USE)).isEmpty();
        assertThat(KeyMap.DEFAULT.keyCodes(Control.FORWARD)).containsExactly(KeyEvent.VK_W, KeyEvent.VK_UP);
    }

    @Test
    void withKeysAcceptsEveryKeyConstant() throws IllegalAccessException {
        for (Field constant : KeyEvent.class.getFields()) {
            if (constant.getName().startsWith("VK_") && constant.getInt(null) != KeyEvent.VK_UNDEFINED) {
                int keyCode = constant.getInt(null);

                assertThat(KeyMap.DEFAULT.withKeys(Control.RUN, keyCode).controlOf(key(keyCode)))
                        .as(constant.getName())
                        .isEqualTo(Control.RUN);
            }
        }
    }

    @Test
    void withKeysAcceptsALetterOutsideTheLatinAlphabet() {
        int keyCode = KeyEvent.getExtendedKeyCodeForChar('ж');
        KeyMap keys = KeyMap.DEFAULT.withKeys(Control.USE, keyCode);

        assertThat(keys.controlOf(key(keyCode))).isEqualTo(Control.USE);
        assertThat(keys.describe(Control.USE)).isEqualTo("Ж");
    }

    @ParameterizedTest
    @ValueSource(ints = {KeyEvent.VK_UNDEFINED, -1, 9999, Integer.MIN_VALUE})
    void withKeysRejectsANumberThatIsNotAKeyCode(int number) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KeyMap.DEFAULT.withKeys(Control.USE, number))
                .withMessageContaining("is not a key code");
    }

    @Test
    void oneKeyCannotBeChosenForTwoControls() {
        KeyMap keys = KeyMap.DEFAULT.with("use=j");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> keys.withKeys(Control.SWING, KeyEvent.VK_J))
                .withMessageContaining("both use and swing");
    }
}
