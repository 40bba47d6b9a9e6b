package org.cub3d.format.option;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Legend;
import org.jspecify.annotations.Nullable;

/**
 * Gives this module's other packages the options of a {@link CellKind}, which are no part of the API. Java has no
 * access for "this module only", so that class hands over its private methods as it is initialised.
 */
public final class KindOptions {
    private static @Nullable Function<CellKind, CellOptions> getter;
    private static @Nullable BiFunction<CellKind, CellOptions, CellKind> copier;

    private KindOptions() {}

    public static void handOver(
            Function<CellKind, CellOptions> get, BiFunction<CellKind, CellOptions, CellKind> copyWith) {
        getter = get;
        copier = copyWith;
    }

    public static CellOptions of(CellKind kind) {
        return requireNonNull(getter).apply(kind);
    }

    public static CellKind without(CellKind kind, CellOption<?> option) {
        return requireNonNull(copier).apply(kind, of(kind).without(option));
    }

    /** Returns a copy that has an option, from a word such as {@code scale=0.5}. */
    public static CellKind withWord(CellKind kind, CellOption<?> option, String word) {
        return requireNonNull(copier).apply(kind, of(kind).withWord(option, word));
    }

    /**
     * Returns the options that a door cannot have if a switch opens it. A key would do nothing, and closing could shut
     * a player in.
     */
    public static List<CellOption<?>> atOddsWithSwitch(CellKind kind, Legend legend) {
        return Stream.<CellOption<?>>of(CellOption.KEY, CellOption.AUTO)
                .filter(option -> legend.isOpenedBySwitch(kind.symbol()) && of(kind).has(option))
                .toList();
    }
}
