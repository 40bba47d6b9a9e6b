package org.cub3d.format.syntax;

import static org.cub3d.format.text.Printable.quote;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.cub3d.format.CellKind;
import org.cub3d.format.Surface;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Span;
import org.cub3d.format.text.Spelling;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.TrailingComment;
import org.cub3d.format.value.Values;

/**
 * The look that ends a CELL line: a colour or a texture path. A path may contain spaces, so this class also decides
 * where the options stop and the path starts.
 */
public final class CellLook {

    private static final Pattern WORD = Pattern.compile("[^ \t]++");
    private static final Pattern NAME_AND_VALUE = Pattern.compile("[A-Za-z]++=.*");

    /** Too many ordinary words are one letter away from a shorter option, such as {@code key} or {@code next}. */
    private static final int MIN_LENGTH_FOR_SIMILARITY = 5;

    private CellLook() {}

    /** Returns a look as canonical text writes it. Throws if a file could not hold that look. */
    public static String canonical(CellKind.Type type, String look) {
        OptionalInt color = ColorValue.parse(look);
        if (color.isPresent()) {
            return ColorValue.format(color.getAsInt());
        }
        if (mayStartWithNewFlag(type, look)) {
            return "./" + look;
        }
        if (!isPath(type, look)) {
            throw new IllegalArgumentException(
                    Printable.escape(quote(look)) + " would not be read back as a colour or a path");
        }
        return look;
    }

    public static boolean isPath(CellKind.Type type, String look) {
        return Values.isWritablePath(look) && !startsWithOption(type, look);
    }

    /** Returns whether the first word is an option or could be taken for one. A path may not start with such a word. */
    static boolean startsWithOption(CellKind.Type type, String text) {
        String[] words = text.split("[ \t]+", 3);
        if (NAME_AND_VALUE.matcher(words[0]).matches() || isReserved(words[0]) || isFlagOf(type, words[0])) {
            return true;
        }
        if (words.length == 1 || !words[0].chars().allMatch(Character::isLetter)) {
            return false;
        }
        boolean precedesOptionOrColor = isReserved(words[1]) || Values.startsLikeColor(words[1]);
        return precedesOptionOrColor
                || CellOption.of(type).stream()
                        .anyMatch(option -> option.isReserved() && resembles(words[0], option.code));
    }

    /**
     * Returns true for text such as {@code views of a tree.png}. It was a valid path before its first word became an
     * option, so it must still be read as one if only the whole of it names a file.
     */
    static boolean mayStartWithNewFlag(CellKind.Type type, String text) {
        String[] words = text.split("[ \t]+", 2);
        return words.length == 2
                && Values.isWritablePath(text)
                && !isReserved(words[0])
                && !words[0].contains("=")
                && isFlagOf(type, words[0])
                && !NAME_AND_VALUE.matcher(words[1]).matches()
                && !isReserved(words[1].split("[ \t]", 2)[0])
                && !Values.startsLikeColor(words[1]);
    }

    /** Returns the words of a look that were meant as options, up to any comment. */
    public static List<Span> optionsIn(Span look) {
        return WORD.matcher(TrailingComment.strip(look))
                .results()
                .filter(word -> CellOption.meantBy(word.group()).isPresent())
                .map(word -> look.part(word.start(), word.end()))
                .toList();
    }

    private static boolean isReserved(String word) {
        return CellOption.namedIn(word).filter(CellOption::isReserved).isPresent();
    }

    private static boolean isFlagOf(CellKind.Type type, String word) {
        return CellOption.namedIn(word, type)
                .filter(option -> !option.takesValue())
                .isPresent();
    }

    private static boolean resembles(String word, String option) {
        return option.length() >= MIN_LENGTH_FOR_SIMILARITY && Spelling.isSimilar(word, option);
    }

    /** Returns the path of the built-in texture that a kind of this type gets when its own look is unusable. */
    public static String builtIn(CellKind.Type type) {
        return BuiltInTextures.pathOf(surfaceOf(type));
    }

    /** Returns the surface whose built-in texture suits a type. */
    public static Surface surfaceOf(CellKind.Type type) {
        return switch (type.cell()) {
            case WALL -> Surface.NORTH;
            case DOOR -> Surface.DOOR;
            case FLOOR -> Surface.FLOOR;
            default -> Surface.SPRITE;
        };
    }
}
