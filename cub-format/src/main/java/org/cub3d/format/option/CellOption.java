package org.cub3d.format.option;

import static org.cub3d.format.CellKind.Type.BARS;
import static org.cub3d.format.CellKind.Type.DOOR;
import static org.cub3d.format.CellKind.Type.EXIT;
import static org.cub3d.format.CellKind.Type.FLOOR;
import static org.cub3d.format.CellKind.Type.SPRITE;
import static org.cub3d.format.CellKind.Type.WALL;
import static org.cub3d.format.option.OptionSyntax.COLOR;
import static org.cub3d.format.option.OptionSyntax.FLAG;
import static org.cub3d.format.option.OptionSyntax.LEVEL;
import static org.cub3d.format.option.OptionSyntax.LOOK_OR_SKY;
import static org.cub3d.format.option.OptionSyntax.heightBetween;
import static org.cub3d.format.option.OptionSyntax.positiveUpTo;
import static org.cub3d.format.option.OptionSyntax.wholeUpTo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;
import org.cub3d.format.image.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * The table of a CELL line's options. A row has an example, the syntax of the value, and the types of cell that take
 * it. That is enough to parse, check and write an option. Programs reach it through two methods of {@link CellKind}.
 *
 * @param <T> the type of the option's value
 */
public final class CellOption<T> {
    /** The rows add themselves, in the order in which options are written. */
    private static final List<CellOption<?>> ALL = new ArrayList<>();

    public static final CellOption<Optional<Character>> KEY =
            naming(CellKind.Type.KEY, "key=k", DOOR).reserved();
    public static final CellOption<Boolean> AUTO = row("auto", FLAG, DOOR).reserved();
    public static final CellOption<Boolean> SECRET = row("secret", FLAG, DOOR).reserved();
    public static final CellOption<Optional<Character>> JAMB =
            naming(WALL, "jamb=B", DOOR).reserved();
    public static final CellOption<Boolean> SOLID = row("solid", FLAG, SPRITE).reserved();
    public static final CellOption<Boolean> BREAKABLE =
            row("breakable", FLAG, SPRITE).reserved();
    public static final CellOption<Optional<String>> NEXT =
            row("next=cellar.cub", LEVEL, EXIT).reserved();
    public static final CellOption<OptionalInt> FRAMES = row(
                    "frames=4", wholeUpTo(Pixels.MAX_SIDE), WALL, DOOR, SPRITE, CellKind.Type.KEY, EXIT, BARS)
            .reserved();
    public static final CellOption<Boolean> SEE_THROUGH = row("see-through", FLAG, DOOR);
    public static final CellOption<Double> SCALE = row(
                    "scale=0.5", positiveUpTo(CellKind.MAX_SCALE, 1), SPRITE, CellKind.Type.KEY, EXIT)
            .reserved();
    public static final CellOption<Optional<String>> CEILING = row("ceiling=sky", LOOK_OR_SKY, FLOOR);
    public static final CellOption<OptionalInt> AMBIENT = row("ambient=230,220,255", COLOR, FLOOR);
    public static final CellOption<OptionalInt> LIGHT =
            row("light=255,170,80", COLOR, SPRITE, CellKind.Type.KEY, EXIT, FLOOR, WALL);
    public static final CellOption<Double> RANGE = row(
                    "range=4", positiveUpTo(CellKind.MAX_LIGHT_RANGE, 5), SPRITE, CellKind.Type.KEY, EXIT, FLOOR, WALL)
            .needing(LIGHT);
    public static final CellOption<Optional<Character>> ON =
            namingOr("0", FLOOR, "on=g", DOOR, SPRITE, CellKind.Type.KEY, EXIT, BARS);
    public static final CellOption<Boolean> VIEWS = row("views", FLAG, SPRITE);
    public static final CellOption<Double> CHASE = row("chase=1.5", positiveUpTo(CellKind.MAX_CHASE_SPEED, 0), SPRITE);
    public static final CellOption<OptionalInt> HITS =
            row("hits=3", wholeUpTo(CellKind.MAX_HITS), SPRITE).needing(BREAKABLE);
    public static final CellOption<Optional<Character>> REMAINS =
            naming(SPRITE, "remains=r", SPRITE).needing(BREAKABLE);
    public static final CellOption<OptionalDouble> WALL_HEIGHT = row("height=4", OptionSyntax.WALL_HEIGHT, WALL);
    public static final CellOption<OptionalDouble> FLOOR_HEIGHT =
            row("height=0.25", heightBetween(-Heights.MAX_LEVEL, Heights.MAX_LEVEL), FLOOR);
    public static final CellOption<OptionalDouble> ROOF =
            row("roof=3", heightBetween(-Heights.MAX_LEVEL, Heights.MAX_HEIGHT), FLOOR);
    public static final CellOption<OptionalDouble> TOP =
            row("top=3.5", heightBetween(-Heights.MAX_LEVEL, Heights.MAX_HEIGHT), FLOOR);
    public static final CellOption<Optional<Character>> SIDE = naming(WALL, "side=B", FLOOR);
    public static final CellOption<Optional<Character>> OPENS = naming(DOOR, "opens=G", WALL);
    public static final CellOption<Optional<Character>> BECOMES =
            namingOr("1", WALL, "becomes=B", WALL).needing(OPENS);
    public static final CellOption<Optional<Character>> TO = naming(FLOOR, "to=g", FLOOR);

    public final String code;
    public final String example;
    public final OptionSyntax<T> syntax;
    private final List<CellKind.Type> takenBy;
    private CellKind.@Nullable Type namedType;
    private @Nullable CellOption<?> prerequisite;
    private boolean isReserved;

    private CellOption(String example, OptionSyntax<T> syntax, List<CellKind.Type> takenBy) {
        this.code = nameOf(example);
        this.example = example;
        this.syntax = syntax;
        this.takenBy = takenBy;
    }

    private static <T> CellOption<T> row(String example, OptionSyntax<T> syntax, CellKind.Type... takenBy) {
        CellOption<T> option = new CellOption<>(example, syntax, List.of(takenBy));
        ALL.add(option);
        return option;
    }

    /** Makes the row of an option whose value is the character of another CELL line, which must be of a type. */
    private static CellOption<Optional<Character>> naming(
            CellKind.Type named, String example, CellKind.Type... takenBy) {
        return namingOr("", named, example, takenBy);
    }

    /** Does the same for an option that can also name the plain floor or the plain wall. */
    private static CellOption<Optional<Character>> namingOr(
            String plain, CellKind.Type named, String example, CellKind.Type... takenBy) {
        CellOption<Optional<Character>> option = row(example, OptionSyntax.characterOf(named, plain), takenBy);
        option.namedType = named;
        return option;
    }

    private CellOption<T> needing(CellOption<?> other) {
        prerequisite = other;
        return this;
    }

    /** Never do this for a new option: its name may start the path in a file that must stay valid. */
    private CellOption<T> reserved() {
        isReserved = true;
        return this;
    }

    public static List<CellOption<?>> of(CellKind.Type type) {
        return ALL.stream().filter(option -> option.isTakenBy(type)).toList();
    }

    public static int count() {
        return ALL.size();
    }

    /** Returns the option that a word such as {@code scale=0.5} or {@code scale} names. */
    public static Optional<CellOption<?>> namedIn(String word) {
        String name = nameOf(word);
        return ALL.stream().filter(option -> option.code.equals(name)).findFirst();
    }

    /** Does the same among the options of one type. A wall and a floor each have a {@code height} of their own. */
    public static Optional<CellOption<?>> namedIn(String word, CellKind.Type type) {
        String name = nameOf(word);
        return of(type).stream().filter(option -> option.code.equals(name)).findFirst();
    }

    /** Returns the option that a word such as {@code key=k}, {@code key:k} or {@code solid} was meant as. */
    public static Optional<CellOption<?>> meantBy(String word) {
        String name = word.split("[=:]", 2)[0];
        return namedIn(name.toLowerCase(Locale.ROOT))
                .filter(option -> option.takesValue() == (name.length() < word.length()));
    }

    /** Returns the part of a word before any equals sign. */
    public static String nameOf(String word) {
        return word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
    }

    public boolean isTakenBy(CellKind.Type type) {
        return takenBy.contains(type);
    }

    /** Returns the type of cell whose character is this option's value, if it is such an option. */
    public Optional<CellKind.Type> namedType() {
        return Optional.ofNullable(namedType);
    }

    /** Returns the option without which this one means nothing, if there is one. */
    public Optional<CellOption<?>> prerequisite() {
        return Optional.ofNullable(prerequisite);
    }

    /** Returns true if the name alone marks a word as an option, on a line of any type. */
    public boolean isReserved() {
        return isReserved;
    }

    public boolean takesValue() {
        return !example.equals(code);
    }

    public boolean takesColor() {
        return syntax.equals(COLOR) || syntax.equals(LOOK_OR_SKY);
    }

    /** Returns the value in a word that starts with this option's name, if that value is valid. */
    public Optional<T> parse(String word) {
        return word.contains("=") == takesValue()
                ? syntax.parse().apply(word.substring(word.indexOf('=') + 1))
                : Optional.empty();
    }

    String write(T value) {
        return takesValue() ? code + "=" + syntax.format().apply(value) : code;
    }
}
