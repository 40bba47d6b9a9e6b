package org.cub3d.swing.view;

import java.awt.event.KeyEvent;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.KeyStroke;

/** A key, by what is on it and, where the system tells, by where it is. */
record Key(int code, int place) {
    static final int NOWHERE = 0;

    private static final int X11_OFFSET = 8;
    /** AWT gives a key's place only in an event's text: Windows as a scan code, and X11 as one plus 8. */
    private static final Pattern PLACE = Pattern.compile(",rawCode=(\\d{1,9}),.*,scancode=(\\d{1,9})");

    static final String NAMES =
            "a character, up, down, left, right, page-up, page-down, home, end, insert, delete, space, enter, tab, escape, back-space, shift, control, alt, comma, plus, equals, f1 to f12, and numpad0 to numpad9";

    static Key of(KeyEvent event) {
        Matcher codes = PLACE.matcher(event.paramString());
        int place = NOWHERE;
        if (codes.find()) {
            int scanCode = Integer.parseInt(codes.group(2));
            place = scanCode != 0 ? scanCode : Math.max(NOWHERE, Integer.parseInt(codes.group(1)) - X11_OFFSET);
        }
        // A letter that is not Latin has only an extended code.
        return new Key(
                event.getKeyCode() != KeyEvent.VK_UNDEFINED ? event.getKeyCode() : event.getExtendedKeyCode(), place);
    }

    /** The code of a key's name or character, or {@link KeyEvent#VK_UNDEFINED}. */
    static int codeOf(String name) {
        if (name.codePointCount(0, name.length()) == 1) {
            return KeyEvent.getExtendedKeyCodeForChar(name.codePointAt(0));
        }
        String constant = switch (name) {
            case "esc" -> "ESCAPE";
            case "ctrl" -> "CONTROL";
            default -> name.toUpperCase(Locale.ROOT).replace('-', '_');
        };
        KeyStroke stroke = name.contains(" ") ? null : KeyStroke.getKeyStroke(constant);
        return stroke == null ? KeyEvent.VK_UNDEFINED : stroke.getKeyCode();
    }

    /** The same from press to release, though Shift or the layout may change the code between them. */
    int identity() {
        return place != NOWHERE ? -place : code;
    }
}
