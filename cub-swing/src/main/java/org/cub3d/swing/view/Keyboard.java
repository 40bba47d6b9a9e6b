package org.cub3d.swing.view;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Knows which keys are held, and so tells a new press from auto-repeat. */
final class Keyboard extends KeyAdapter {
    KeyMap keys = KeyMap.DEFAULT;

    private final Consumer<Control> onPress;
    private final Map<Integer, Control> held = new HashMap<>();
    /** Pressed since the last frame, so that a tap shorter than a frame still moves. */
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);

    Keyboard(Consumer<Control> onPress) {
        this.onPress = onPress;
    }

    @Override
    public void keyPressed(KeyEvent event) {
        press(Key.of(event));
    }

    @Override
    public void keyReleased(KeyEvent event) {
        release(Key.of(event));
    }

    void press(Key key) {
        Control control = keys.controlOf(key);
        if (control != null && held.put(key.identity(), control) == null) {
            tapped.add(control);
            onPress.accept(control);
        }
    }

    void release(Key key) {
        held.remove(key.identity());
    }

    /** For when focus goes: the releases will go to another window. */
    void releaseAll() {
        held.clear();
    }

    /** Call once a frame. */
    void steer(Avatar avatar, double seconds) {
        avatar.steer(
                axis(Control.BACK, Control.FORWARD),
                axis(Control.STRAFE_LEFT, Control.STRAFE_RIGHT),
                axis(Control.TURN_LEFT, Control.TURN_RIGHT),
                isActive(Control.RUN));
        avatar.lookUp(axis(Control.LOOK_DOWN, Control.LOOK_UP) * seconds);
        tapped.clear();
    }

    private int axis(Control negative, Control positive) {
        return (isActive(positive) ? 1 : 0) - (isActive(negative) ? 1 : 0);
    }

    private boolean isActive(Control control) {
        return tapped.contains(control) || held.containsValue(control);
    }
}
