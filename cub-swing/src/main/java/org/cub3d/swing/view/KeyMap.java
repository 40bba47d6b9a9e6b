package org.cub3d.swing.view;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which keys do what. It is immutable; start from {@link #DEFAULT}. */
public final class KeyMap {
    /** The keys that are shown, and those that work as well: the keypad's, and other layouts' letters. */
    private record Binding(List<String> names, List<String> others, int place) {}

    /**
     * WASD and the rest. Letters go by their place on a QWERTY keyboard, whatever the layout, where the system tells
     * it.
     */
    public static final KeyMap DEFAULT = new KeyMap(usualBindings(), Set.of());

    private final Map<Control, Binding> bindings;
    private final Set<Control> chosen;

    private KeyMap(Map<Control, Binding> bindings, Set<Control> chosen) {
        this.bindings = bindings;
        this.chosen = chosen;
    }

    private static Map<Control, Binding> usualBindings() {
        Map<Control, Binding> all = new EnumMap<>(Control.class);
        for (Control control : Control.values()) {
            all.put(control, usual(control));
        }
        return all;
    }

    /** The AZERTY and Cyrillic letters are for macOS, which tells no places. */
    private static Binding usual(Control control) {
        return switch (control) {
            case FORWARD -> bind("w up", "z ц kp-up numpad8", 0x11);
            case BACK -> bind("s down", "ы і kp-down numpad2", 0x1F);
            case STRAFE_LEFT -> bind("a", "q ф", 0x1E);
            case STRAFE_RIGHT -> bind("d", "в", 0x20);
            case TURN_LEFT -> bind("left", "kp-left numpad4", Key.NOWHERE);
            case TURN_RIGHT -> bind("right", "kp-right numpad6", Key.NOWHERE);
            case LOOK_UP -> bind("page-up", "numpad9", Key.NOWHERE);
            case LOOK_DOWN -> bind("page-down", "numpad3", Key.NOWHERE);
            case USE -> bind("e", "у", 0x12);
            case MINIMAP -> bind("m", "ь", 0x32);
            case RUN -> bind("shift");
            case SWING -> bind("space");
            case FREE_MOUSE -> bind("tab");
            case HELP -> bind("f1");
            case STATISTICS -> bind("f3");
            case RESTART -> bind("enter");
            case FULL_SCREEN -> bind("f11");
            case SCREENSHOT -> bind("f12");
            case QUIT -> bind("escape");
        };
    }

    private static Binding bind(String names, String others, int place) {
        return new Binding(List.of(names.split(" ", -1)), List.of(others.split(" ", -1)), place);
    }

    private static Binding bind(String name) {
        return new Binding(List.of(name), List.of(), Key.NOWHERE);
    }

    /**
     * Remaps controls. Each loses its usual keys, and takes its new ones from whatever usually has them.
     *
     * @param mapping such as {@code forward=i+up,back=k}; a key is the one with that character or name in the layout in
     *     use
     * @return a changed copy
     * @throws IllegalArgumentException if the mapping is bad; the message names the choices
     */
    public KeyMap with(String mapping) {
        Map<Control, Binding> changed = new EnumMap<>(bindings);
        Set<Control> nowChosen = new HashSet<>(chosen);
        for (String pair : mapping.toLowerCase(Locale.ROOT).split(",", -1)) {
            String[] sides = pair.split("=", 2);
            Control control = controlNamed(sides[0].strip());
            if (sides.length < 2) {
                throw new IllegalArgumentException(
                        "'" + pair + "' has no key: write it as in " + control.code() + "=i");
            }
            List<String> names = new ArrayList<>(
                    nowChosen.add(control)
                            ? List.of()
                            : bindingOf(changed, control).names());
            for (String name : sides[1].split("\\+", -1)) {
                names.add(name.strip());
            }
            names.forEach(name -> takeAway(name, control, changed, nowChosen));
            changed.put(control, new Binding(List.copyOf(names), List.of(), Key.NOWHERE));
        }
        return new KeyMap(changed, nowChosen);
    }

    private static Control controlNamed(String code) {
        return Stream.of(Control.values())
                .filter(control -> control.code().equals(code))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + code + "' is not one of "
                        + Stream.of(Control.values()).map(Control::code).collect(Collectors.joining(", "))));
    }

    private static void takeAway(String name, Control taker, Map<Control, Binding> bindings, Set<Control> chosen) {
        int code = Key.codeOf(name);
        if (code == KeyEvent.VK_UNDEFINED) {
            throw new IllegalArgumentException("'" + name + "' is not a key; the keys are " + Key.NAMES);
        }
        bindings.replaceAll((control, old) -> {
            if (control != taker && chosen.contains(control) && has(old.names(), code)) {
                throw new IllegalArgumentException(
                        "'" + name + "' is given to both " + control.code() + " and " + taker.code());
            }
            return new Binding(
                    old.names().stream()
                            .filter(other -> Key.codeOf(other) != code)
                            .toList(),
                    old.others(),
                    old.place());
        });
    }

    /**
     * Names a control's keys, for a prompt.
     *
     * @param control any control
     * @return such as {@code W, Up}
     */
    public String describe(Control control) {
        List<String> names = bindingOf(bindings, control).names();
        return names.isEmpty()
                ? "(no key)"
                : names.stream()
                        .map(name -> name.substring(0, 1).toUpperCase(Locale.ROOT)
                                + name.substring(1).replace('-', ' '))
                        .collect(Collectors.joining(", "));
    }

    /** What was asked for comes first; then a key's place, since Dvorak has E where D should be; then its name. */
    @Nullable
    Control controlOf(Key key) {
        return find((control, binding) -> chosen.contains(control) && has(binding.names(), key.code()))
                .or(() -> find((control, binding) -> key.place() != Key.NOWHERE && binding.place() == key.place()))
                .or(() -> find(
                        (control, binding) -> has(binding.names(), key.code()) || has(binding.others(), key.code())))
                .orElse(null);
    }

    private Optional<Control> find(BiPredicate<Control, Binding> test) {
        return bindings.keySet().stream()
                .filter(control -> test.test(control, bindingOf(bindings, control)))
                .findFirst();
    }

    private static boolean has(List<String> names, int code) {
        return code != KeyEvent.VK_UNDEFINED && names.stream().anyMatch(name -> Key.codeOf(name) == code);
    }

    private static Binding bindingOf(Map<Control, Binding> bindings, Control control) {
        return Objects.requireNonNull(bindings.get(control));
    }
}
