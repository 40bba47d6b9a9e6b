package org.cub3d.format.syntax;

import static org.cub3d.format.text.Printable.quote;

import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.cub3d.format.CellKind;
import org.cub3d.format.Surface;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Spelling;

/** The end of a CELL line. A path may have spaces, so this also decides where the options stop. */
public final class CellLook {
    private static final Pattern SETTING = Pattern.compile("[A-Za-z]++=.*");

    private CellLook() {}

    /** Throws unless a file would give the look back. */
    public static String canonical(CellKind.Type type, String look) {
        OptionalInt color = ColorValue.exactly(look);
        if (color.isPresent()) {
            return ColorValue.format(color.getAsInt());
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

    /** Whether the first word is an option, or was meant for one. */
    static boolean startsWithOption(CellKind.Type type, String rest) {
        String[] words = rest.split("[ \t]+", 3);
        if (SETTING.matcher(words[0]).matches() || CellOption.named(words[0]).isPresent()) {
            return true;
        }
        if (words.length == 1 || !words[0].chars().allMatch(Character::isLetter)) {
            return false;
        }
        boolean beforeMore =
                CellOption.named(CellOption.nameOf(words[1])).isPresent() || Values.startsLikeColor(words[1]);
        return beforeMore
                || type.options().stream().anyMatch(option -> option.length() > 4 && Spelling.isNear(words[0], option));
    }

    /** What a kind looks like when its own look cannot be had. */
    public static String builtIn(CellKind.Type type) {
        return BuiltInTextures.pathOf(surfaceOf(type));
    }

    public static Surface surfaceOf(CellKind.Type type) {
        return type == CellKind.Type.WALL ? Surface.NORTH : type == CellKind.Type.DOOR ? Surface.DOOR : Surface.SPRITE;
    }
}
