package org.cub3d.format.option;

import static org.cub3d.format.text.Printable.quote;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.text.Printable;

/** The options that one kind of cell has, with their values. It is immutable. */
public final class CellOptions {
    private final CellKind.Type type;
    private final Map<CellOption<?>, Object> values;

    public CellOptions(CellKind.Type type) {
        this(type, Map.of());
    }

    private CellOptions(CellKind.Type type, Map<CellOption<?>, Object> values) {
        this.type = type;
        this.values = values;
    }

    public boolean has(CellOption<?> option) {
        return values.containsKey(option);
    }

    @SuppressWarnings("unchecked") // Each value is stored under an option of its own type.
    public <T> T get(CellOption<T> option) {
        return (T) values.getOrDefault(option, option.syntax.absent());
    }

    /** Sets an option. Throws if the type lacks it, or if a file could not hold that value. */
    public <T> CellOptions with(CellOption<T> option, T value) {
        return withWord(option, option.write(value));
    }

    /** Does the same, from a word such as {@code scale=0.5}. */
    public CellOptions withWord(CellOption<?> option, String word) {
        if (!option.isTakenBy(type)) {
            throw new IllegalArgumentException(quote(option.code) + " is not an option of the kind " + type.code());
        }
        Map<CellOption<?>, Object> changed = new HashMap<>(values);
        changed.put(
                option,
                option.parse(word)
                        .orElseThrow(() -> new IllegalArgumentException(Printable.escape(quote(word)) + " is wrong: "
                                + option.code + " takes " + option.syntax.accepts())));
        return new CellOptions(type, changed);
    }

    public CellOptions without(CellOption<?> option) {
        Map<CellOption<?>, Object> changed = new HashMap<>(values);
        changed.remove(option);
        return new CellOptions(type, changed);
    }

    /** An option's mention of another CELL line, which must define that character as that type. */
    public record Reference(CellOption<?> option, char symbol, CellKind.Type type) {}

    public List<Reference> references() {
        return present()
                .filter(option -> option.namedType().isPresent())
                .map(option -> new Reference(
                        option,
                        write(option).charAt(option.code.length() + 1),
                        option.namedType().orElseThrow()))
                .filter(reference -> Legend.canDefine(reference.symbol))
                .toList();
    }

    public List<CellOption<?>> lackingPrerequisite() {
        return present()
                .filter(option ->
                        option.prerequisite().filter(needed -> !has(needed)).isPresent())
                .toList();
    }

    private Stream<CellOption<?>> present() {
        return CellOption.of(type).stream().filter(this::has);
    }

    private <T> String write(CellOption<T> option) {
        return option.write(get(option));
    }

    /** Returns the options as a file has them, each followed by a space. */
    @Override
    public String toString() {
        return present().map(option -> write(option) + " ").collect(Collectors.joining());
    }
}
