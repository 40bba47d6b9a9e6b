package org.cub3d.swing.window;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.cub3d.raycast.Player;

/** Knows which keys are held, and so tells a new press from auto-repeat. */
final class Keyboard extends KeyAdapter {
    private final Consumer<Control> onPress;
    private final Map<Integer, Control> held = new HashMap<>();
    /** Pressed since the last frame, so that a tap shorter than a frame still moves. */
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);

    Keyboard(Consumer<Control> onPress) {
        this.onPress = onPress;
    }

    @Override
    public void keyPressed(KeyEvent event) {
        press(codeOf(event));
    }

    @Override
    public void keyReleased(KeyEvent event) {
        release(codeOf(event));
    }

    /** A Cyrillic letter has only an extended code. */
    private static int codeOf(KeyEvent event) {
        return event.getKeyCode() != KeyEvent.VK_UNDEFINED ? event.getKeyCode() : event.getExtendedKeyCode();
    }

    void press(int code) {
        Control control = Control.forKey(code);
        if (control != null && held.put(code, control) == null) {
            tapped.add(control);
            onPress.accept(control);
        }
    }

    void release(int code) {
        held.remove(code);
    }

    /** For when focus goes: the releases will go to another window. */
    void releaseAll() {
        held.clear();
    }

    /** Call once a frame. */
    void steer(Player player) {
        player.steer(
                axis(Control.BACK, Control.FORWARD),
                axis(Control.STRAFE_LEFT, Control.STRAFE_RIGHT),
                axis(Control.TURN_LEFT, Control.TURN_RIGHT));
        tapped.clear();
    }

    private int axis(Control negative, Control positive) {
        return (isActive(positive) ? 1 : 0) - (isActive(negative) ? 1 : 0);
    }

    private boolean isActive(Control control) {
        return tapped.contains(control) || held.containsValue(control);
    }
}
