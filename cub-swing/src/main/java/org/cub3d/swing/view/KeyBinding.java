package org.cub3d.swing.view;

import java.awt.event.KeyEvent;
import java.util.List;

/**
 * The keys of one control.
 *
 * @param names the keys that the help panel and the prompts show
 * @param aliases keys that also work but are not shown: those of the keypad, and the letters of other layouts
 * @param scanCode the position of the control's letter on a QWERTY keyboard, or {@link Key#NO_SCAN_CODE}
 * @param isCustom true if the user chose these keys, false if they are the defaults
 */
record KeyBinding(List<String> names, List<String> aliases, int scanCode, boolean isCustom) {
    private static final int SCAN_CODE_W = 0x11;
    private static final int SCAN_CODE_E = 0x12;
    private static final int SCAN_CODE_P = 0x19;
    private static final int SCAN_CODE_A = 0x1E;
    private static final int SCAN_CODE_S = 0x1F;
    private static final int SCAN_CODE_D = 0x20;
    private static final int SCAN_CODE_M = 0x32;

    /** Returns a control's default keys. The AZERTY and Cyrillic aliases are for macOS, which reports no scan codes. */
    static KeyBinding defaultFor(Control control) {
        return switch (control) {
            case FORWARD -> keys("w", "up").at(SCAN_CODE_W).withAliases("z", "ц", "kp-up", "numpad8");
            case BACK -> keys("s", "down").at(SCAN_CODE_S).withAliases("ы", "і", "kp-down", "numpad2");
            case STRAFE_LEFT -> keys("a").at(SCAN_CODE_A).withAliases("q", "ф");
            case STRAFE_RIGHT -> keys("d").at(SCAN_CODE_D).withAliases("в");
            case TURN_LEFT -> keys("left").withAliases("kp-left", "numpad4");
            case TURN_RIGHT -> keys("right").withAliases("kp-right", "numpad6");
            case LOOK_UP -> keys("page-up").withAliases("numpad9");
            case LOOK_DOWN -> keys("page-down").withAliases("numpad3");
            case USE -> keys("e").at(SCAN_CODE_E).withAliases("у");
            case MINIMAP -> keys("m").at(SCAN_CODE_M).withAliases("ь");
            case PAUSE -> keys("p").at(SCAN_CODE_P).withAliases("з");
            case RUN -> keys("shift");
            case SWING -> keys("space");
            case FREE_MOUSE -> keys("tab");
            case HELP -> keys("f1");
            case STATISTICS -> keys("f3");
            case RESTART -> keys("enter");
            case FULL_SCREEN -> keys("f11");
            case SCREENSHOT -> keys("f12");
            case QUIT -> keys("escape");
        };
    }

    static KeyBinding custom(List<String> names) {
        return new KeyBinding(List.copyOf(names), List.of(), Key.NO_SCAN_CODE, true);
    }

    private static KeyBinding keys(String... names) {
        return new KeyBinding(List.of(names), List.of(), Key.NO_SCAN_CODE, false);
    }

    private KeyBinding at(int newScanCode) {
        return new KeyBinding(names, aliases, newScanCode, isCustom);
    }

    private KeyBinding withAliases(String... newAliases) {
        return new KeyBinding(names, List.of(newAliases), scanCode, isCustom);
    }

    /** Returns a copy that no longer lists the given key among its names. */
    KeyBinding without(int keyCode) {
        List<String> remaining =
                names.stream().filter(name -> KeyNames.codeOf(name) != keyCode).toList();
        return new KeyBinding(remaining, aliases, scanCode, isCustom);
    }

    boolean hasCustomKey(int keyCode) {
        return isCustom && contains(names, keyCode);
    }

    boolean hasScanCode(int otherScanCode) {
        return scanCode != Key.NO_SCAN_CODE && scanCode == otherScanCode;
    }

    boolean hasNameOrAlias(int keyCode) {
        return contains(names, keyCode) || contains(aliases, keyCode);
    }

    private static boolean contains(List<String> keyNames, int keyCode) {
        return keyCode != KeyEvent.VK_UNDEFINED && keyNames.stream().anyMatch(name -> KeyNames.codeOf(name) == keyCode);
    }
}
