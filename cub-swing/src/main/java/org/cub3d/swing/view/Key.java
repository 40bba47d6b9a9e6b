package org.cub3d.swing.view;

import java.awt.event.KeyEvent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The key that a keyboard event is about.
 *
 * @param keyCode what the key means in the current layout, such as {@link KeyEvent#VK_W}
 * @param scanCode where the key is on the keyboard, in any layout, or {@link #NO_SCAN_CODE} if the system does not say
 */
record Key(int keyCode, int scanCode) {
    static final int NO_SCAN_CODE = 0;

    /** On X11, a key's raw code is its scan code plus this. */
    private static final int X11_RAW_CODE_OFFSET = 8;

    /** AWT has no getter for these two numbers, but prints them. X11 sets the first, and Windows the second. */
    private static final Pattern HARDWARE_CODES =
            Pattern.compile(",rawCode=(?<raw>\\d{1,9}),.*,scancode=(?<scan>\\d{1,9})");

    static Key of(KeyEvent event) {
        // A letter outside the Latin alphabet has only an extended key code.
        int keyCode = event.getKeyCode() != KeyEvent.VK_UNDEFINED ? event.getKeyCode() : event.getExtendedKeyCode();
        return new Key(keyCode, scanCodeOf(event));
    }

    private static int scanCodeOf(KeyEvent event) {
        Matcher codes = HARDWARE_CODES.matcher(event.paramString());
        if (!codes.find()) {
            return NO_SCAN_CODE;
        }
        int scanCode = Integer.parseInt(codes.group("scan"));
        int rawCode = Integer.parseInt(codes.group("raw"));
        return scanCode != NO_SCAN_CODE ? scanCode : Math.max(NO_SCAN_CODE, rawCode - X11_RAW_CODE_OFFSET);
    }

    /**
     * Returns a number for matching this key's release to its press. The scan code is preferred, because Shift or a
     * change of layout can alter the key code while the key is down. It is negated so that it never equals a key code.
     */
    int id() {
        return scanCode != NO_SCAN_CODE ? -scanCode : keyCode;
    }
}
