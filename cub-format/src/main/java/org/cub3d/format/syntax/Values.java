package org.cub3d.format.syntax;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.Size;
import org.cub3d.format.text.Digits;

/** Tells what a header's value was meant to be. */
public final class Values {
    /** What tells {@code F floor.xpm} from a colour gone wrong: a folder, or an extension. */
    private static final Pattern PATH_SIGN = Pattern.compile("[/\\\\]\\p{L}|\\p{L}[/\\\\]|\\.\\p{L}\\w*+$");

    private static final Pattern LEADING_COLOR = Pattern.compile("\\d++[ \t]*+,");
    private static final Pattern SIZE = Pattern.compile("0*+(\\d++)[ \t]++0*+(\\d++)");
    private static final Pattern PLAIN_SIZE = Pattern.compile("0*+(\\d++)[ \t]*+[xX*,\u00D7][ \t]*+0*+(\\d++)");

    private Values() {}

    public static boolean looksLikePath(String value) {
        return PATH_SIGN.matcher(value).find() && !startsLikeColor(value);
    }

    static boolean startsLikeColor(String value) {
        return LEADING_COLOR.matcher(value).lookingAt();
    }

    /** Whether it would come back whole from the end of any line. */
    public static boolean isWritablePath(String path) {
        return isText(path)
                && !isBlank(path.charAt(0))
                && !isBlank(path.charAt(path.length() - 1))
                && looksLikePath(path);
    }

    public static boolean isOneWord(String value) {
        return isText(value) && value.chars().noneMatch(Values::isBlank);
    }

    private static boolean isText(String value) {
        return !value.isEmpty() && value.chars().noneMatch(c -> c == '\n' || c == '\r' || c == 0 || c == '\uFFFD');
    }

    private static boolean isBlank(int c) {
        return c == ' ' || c == '\t';
    }

    public static Optional<Size> exactSize(String value) {
        return size(SIZE.matcher(value));
    }

    /** Also reads {@code 640x480}. */
    public static Optional<Size> meantSize(String value) {
        return exactSize(value).or(() -> size(PLAIN_SIZE.matcher(value)));
    }

    private static Optional<Size> size(Matcher sides) {
        return sides.matches()
                ? Optional.of(new Size(Digits.saturatedInt(sides.group(1)), Digits.saturatedInt(sides.group(2))))
                : Optional.empty();
    }
}
