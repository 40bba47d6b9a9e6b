package org.cub3d.swing.view;

import java.awt.event.KeyEvent;
import java.util.Locale;
import javax.swing.KeyStroke;

/** Converts between AWT key codes and the names that users write, such as {@code w} and {@code page-up}. */
final class KeyNames {
    /** The usual names, for error messages. */
    static final String CHOICES = "a character, up, down, left, right, page-up, page-down, home, end, insert, delete, "
            + "space, enter, tab, escape, back-space, shift, control, alt, comma, plus, equals, f1 to f12, "
            + "and numpad0 to numpad9";

    /** The extended key code of a character that has no {@code VK_} constant is its code point plus this. */
    private static final int EXTENDED_CODE_OFFSET = 0x0100_0000;

    private KeyNames() {}

    /** Returns the key code for a name or a single character, or {@link KeyEvent#VK_UNDEFINED} if there is none. */
    static int codeOf(String name) {
        if (name.codePointCount(0, name.length()) == 1) {
            return KeyEvent.getExtendedKeyCodeForChar(name.codePointAt(0));
        }
        if (name.contains(" ")) {
            return KeyEvent.VK_UNDEFINED; // KeyStroke would read the first word as a modifier.
        }
        String constantName = switch (name) {
            case "esc" -> "ESCAPE";
            case "ctrl" -> "CONTROL";
            default -> name.toUpperCase(Locale.ROOT).replace('-', '_');
        };
        KeyStroke stroke = KeyStroke.getKeyStroke(constantName);
        return stroke == null ? KeyEvent.VK_UNDEFINED : stroke.getKeyCode();
    }

    /** Returns the name for a key code, or throws {@link IllegalArgumentException} if no key has that code. */
    static String nameOf(int keyCode) {
        int codePoint = keyCode - EXTENDED_CODE_OFFSET;
        String name = Character.isValidCodePoint(codePoint) ? Character.toString(codePoint) : nameOfConstant(keyCode);
        if (keyCode == KeyEvent.VK_UNDEFINED || codeOf(name) != keyCode) {
            throw new IllegalArgumentException(keyCode + " is not a key code; use a constant such as KeyEvent.VK_W");
        }
        return name;
    }

    /** A KeyStroke prints the name of its constant, as in "pressed PAGE_UP", whatever the user's language. */
    private static String nameOfConstant(int keyCode) {
        String constantName = KeyStroke.getKeyStroke(keyCode, 0).toString().replace("pressed ", "");
        return constantName.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns a name as the player sees it: {@code page-up} becomes "Page up". */
    static String displayName(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1).replace('-', ' ');
    }
}
