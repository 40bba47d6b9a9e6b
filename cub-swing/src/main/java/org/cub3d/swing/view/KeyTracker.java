package org.cub3d.swing.view;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Turns key events into controls. It tracks which keys are down, so it can tell a new press from auto-repeat. */
final class KeyTracker extends KeyAdapter {
    private final Consumer<Control> onPress;

    /** The control of each key that is down, by {@link Key#id}. */
    private final Map<Integer, Control> heldKeys = new HashMap<>();

    /** Lets a tap that is shorter than a frame still move the player. */
    private final Set<Control> pressedSinceLastFrame = EnumSet.noneOf(Control.class);

    private final Set<Control> ignored = EnumSet.noneOf(Control.class);
    private KeyMap keyMap = KeyMap.DEFAULT;

    KeyTracker(Consumer<Control> onPress) {
        this.onPress = onPress;
    }

    KeyMap keyMap() {
        return keyMap;
    }

    void setKeyMap(KeyMap keyMap) {
        this.keyMap = keyMap;
    }

    /** An ignored control is still reported when it is pressed, but it does not steer. */
    void setIgnored(Control control, boolean isIgnored) {
        if (isIgnored) {
            ignored.add(control);
        } else {
            ignored.remove(control);
        }
    }

    boolean isIgnored(Control control) {
        return ignored.contains(control);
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
        Control control = keyMap.controlOf(key);
        if (control == null) {
            return;
        }
        boolean isAutoRepeat = heldKeys.put(key.id(), control) != null;
        if (!isAutoRepeat) {
            pressedSinceLastFrame.add(control);
            onPress.accept(control);
        }
    }

    void release(Key key) {
        heldKeys.remove(key.id());
    }

    /** Forgets the keys that are down. Call this on losing the focus, since their release events will go elsewhere. */
    void releaseAll() {
        heldKeys.clear();
    }

    /** Steers the player and tilts the camera as the keys ask. Call this once in each frame. */
    void applyTo(PlayerController controller, double elapsedSeconds) {
        controller.steer(
                axis(Control.BACK, Control.FORWARD),
                axis(Control.STRAFE_LEFT, Control.STRAFE_RIGHT),
                axis(Control.TURN_LEFT, Control.TURN_RIGHT),
                isActive(Control.RUN));
        controller.lookUp(axis(Control.LOOK_DOWN, Control.LOOK_UP) * elapsedSeconds);
        forgetTaps();
    }

    boolean isHeld(Control control) {
        return heldKeys.containsValue(control);
    }

    /** Drops the presses that have not yet moved the player. */
    void forgetTaps() {
        pressedSinceLastFrame.clear();
    }

    /** Returns -1, 0 or 1 for a pair of opposite controls. */
    private int axis(Control negative, Control positive) {
        return (isActive(positive) ? 1 : 0) - (isActive(negative) ? 1 : 0);
    }

    private boolean isActive(Control control) {
        return !isIgnored(control) && (pressedSinceLastFrame.contains(control) || isHeld(control));
    }
}
