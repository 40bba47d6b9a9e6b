package org.cub3d.swing.window;

import java.awt.event.KeyEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a key can do. The letters are those at the W, A, S, D, E and M keys on QWERTY, AZERTY and Cyrillic layouts. */
enum Control {
    FORWARD("wzц", KeyEvent.VK_UP),
    BACK("sыі", KeyEvent.VK_DOWN),
    STRAFE_LEFT("aqф"),
    STRAFE_RIGHT("dв"),
    TURN_LEFT("", KeyEvent.VK_LEFT),
    TURN_RIGHT("", KeyEvent.VK_RIGHT),
    USE("eу"),
    SWING("", KeyEvent.VK_SPACE),
    MINIMAP("mь"),
    FREE_MOUSE("", KeyEvent.VK_TAB),
    HELP("", KeyEvent.VK_F1),
    STATISTICS("", KeyEvent.VK_F3),
    FULL_SCREEN("", KeyEvent.VK_F11),
    SCREENSHOT("", KeyEvent.VK_F12),
    QUIT("", KeyEvent.VK_ESCAPE);

    private static final List<Control> ALL = List.of(values());

    private final String letters;
    private final int keyCode;

    Control(String letters) {
        this(letters, KeyEvent.VK_UNDEFINED);
    }

    Control(String letters, int keyCode) {
        this.letters = letters;
        this.keyCode = keyCode;
    }

    /** Takes an ordinary or an extended key code. */
    static @Nullable Control forKey(int code) {
        for (Control control : ALL) {
            if (code != KeyEvent.VK_UNDEFINED && control.isBoundTo(code)) {
                return control;
            }
        }
        return null;
    }

    private boolean isBoundTo(int code) {
        return code == keyCode
                || letters.chars().anyMatch(letter -> KeyEvent.getExtendedKeyCodeForChar(letter) == code);
    }
}
