package org.cub3d.swing.view;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The key bindings of a {@link GameView}: which keys trigger each {@link Control}. A key map is immutable. To make your
 * own, start from {@link #DEFAULT}:
 *
 * <pre>{@code
 * view.keys(KeyMap.DEFAULT.withKeys(Control.FORWARD, KeyEvent.VK_I, KeyEvent.VK_UP));
 * }</pre>
 *
 * @since 0.2.0
 */
public final class KeyMap {
    /**
     * The default bindings, with W, A, S and D for walking. Where the system reports the positions of keys, a letter
     * stands for its position on a QWERTY keyboard, so the same physical keys work in every layout.
     */
    public static final KeyMap DEFAULT = new KeyMap(defaultBindings());

    /** Has an entry for every control. */
    private final Map<Control, KeyBinding> bindings;

    private KeyMap(Map<Control, KeyBinding> bindings) {
        this.bindings = bindings;
    }

    private static Map<Control, KeyBinding> defaultBindings() {
        Map<Control, KeyBinding> defaults = new EnumMap<>(Control.class);
        for (Control control : Control.values()) {
            defaults.put(control, KeyBinding.defaultFor(control));
        }
        return defaults;
    }

    /**
     * Returns a copy in which a control has exactly the given keys. If another control has one of those keys by
     * default, it loses that key.
     *
     * @param control the control to change
     * @param keyCode a constant such as {@link KeyEvent#VK_I}, or a result of
     *     {@link KeyEvent#getExtendedKeyCodeForChar}; it stands for the key with that meaning in the user's layout
     * @param moreKeyCodes any other keys for the same control
     * @return the changed copy
     * @throws IllegalArgumentException if a number is not a key code, or an earlier call chose the key for another
     *     control
     * @since 0.3.0
     */
    public KeyMap withKeys(Control control, int keyCode, int... moreKeyCodes) {
        List<String> names = new ArrayList<>(List.of(KeyNames.nameOf(keyCode)));
        for (int another : moreKeyCodes) {
            names.add(KeyNames.nameOf(another));
        }
        return rebind(Objects.requireNonNull(control, "control"), names);
    }

    /**
     * Returns a copy with the bindings that a string describes, in the syntax of the {@code --keys} option. Each
     * control that is named loses its default keys, but keeps any that were chosen for it earlier. If another control
     * has one of the new keys by default, it loses that key.
     *
     * @param mapping for example {@code forward=i+up,back=k}, where each key is a name, or a character in the user's
     *     layout
     * @return the changed copy
     * @throws IllegalArgumentException if a control or a key is unknown, in which case the message lists the choices;
     *     if a control is given no key; or if one key is chosen for two controls
     */
    public KeyMap with(String mapping) {
        KeyMap changed = this;
        for (String assignment : mapping.toLowerCase(Locale.ROOT).split(",", -1)) {
            changed = changed.withAssignment(assignment);
        }
        return changed;
    }

    /**
     * Returns the codes of the keys that {@link #describe} names. A default binding may also accept keys that are not
     * listed, such as those of the keypad.
     *
     * @param control any control
     * @return an unmodifiable list of codes such as {@link KeyEvent#VK_W}, which is empty if the control has no key
     * @since 0.3.0
     */
    public List<Integer> keyCodes(Control control) {
        return bindingOf(control).names().stream().map(KeyNames::codeOf).toList();
    }

    /**
     * Returns the names of a control's keys, for showing to the player.
     *
     * @param control any control
     * @return for example {@code W, Up}, or {@code (no key)} if the control has none
     */
    public String describe(Control control) {
        List<String> names = bindingOf(control).names();
        return names.isEmpty()
                ? "(no key)"
                : names.stream().map(KeyNames::displayName).collect(Collectors.joining(", "));
    }

    /**
     * Returns the control that a key triggers, or null. The user's own bindings come first. The key's position comes
     * before its letter, because a Dvorak keyboard, for example, has E where a player expects D.
     */
    @Nullable
    Control controlOf(Key key) {
        return findControl(binding -> binding.hasCustomKey(key.keyCode()))
                .or(() -> findControl(binding -> binding.hasScanCode(key.scanCode())))
                .or(() -> findControl(binding -> binding.hasNameOrAlias(key.keyCode())))
                .orElse(null);
    }

    /** Applies one part of a mapping, such as {@code forward=i+up}. */
    private KeyMap withAssignment(String assignment) {
        String[] controlAndKeys = assignment.split("=", 2);
        Control control = controlNamed(controlAndKeys[0].strip());
        if (controlAndKeys.length < 2) {
            throw new IllegalArgumentException(
                    "'" + assignment + "' has no key: write it as in " + control.code() + "=i");
        }
        KeyBinding current = bindingOf(control);
        List<String> names = new ArrayList<>(current.isCustom() ? current.names() : List.of());
        for (String name : controlAndKeys[1].split("\\+", -1)) {
            names.add(name.strip());
        }
        return rebind(control, names);
    }

    /** Returns a copy in which the named keys belong to the given control, and to no other. */
    private KeyMap rebind(Control control, List<String> names) {
        Map<Control, KeyBinding> changed = new EnumMap<>(bindings);
        for (String name : names) {
            int keyCode = KeyNames.codeOf(name);
            if (keyCode == KeyEvent.VK_UNDEFINED) {
                throw new IllegalArgumentException("'" + name + "' is not a key; the keys are " + KeyNames.CHOICES);
            }
            Control owner =
                    findControl(binding -> binding.hasCustomKey(keyCode)).orElse(control);
            if (owner != control) {
                throw new IllegalArgumentException(
                        "'" + name + "' is given to both " + owner.code() + " and " + control.code());
            }
            changed.replaceAll((anyControl, binding) -> binding.without(keyCode));
        }
        changed.put(control, KeyBinding.custom(names));
        return new KeyMap(changed);
    }

    private static Control controlNamed(String code) {
        for (Control control : Control.values()) {
            if (control.code().equals(code)) {
                return control;
            }
        }
        String choices = Stream.of(Control.values()).map(Control::code).collect(Collectors.joining(", "));
        throw new IllegalArgumentException("'" + code + "' is not one of " + choices);
    }

    private Optional<Control> findControl(Predicate<KeyBinding> condition) {
        return bindings.keySet().stream()
                .filter(control -> condition.test(bindingOf(control)))
                .findFirst();
    }

    private KeyBinding bindingOf(Control control) {
        return Objects.requireNonNull(bindings.get(control));
    }
}
