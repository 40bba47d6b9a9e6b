package org.cub3d.format.value;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.Size;
import org.cub3d.format.text.Digits;

/** The syntax of the simple header values: paths and window sizes. */
public final class Values {
    /** The word that makes a ceiling the sky. */
    public static final String SKY = "sky";

    /** A letter next to a slash, or a file extension. This is how {@code F floor.xpm} differs from a bad colour. */
    private static final Pattern FOLDER_OR_EXTENSION = Pattern.compile("[/\\\\]\\p{L}|\\p{L}[/\\\\]|\\.\\p{L}\\w*+$");

    private static final Pattern PART_OF_PATH_OR_COLOR =
            Pattern.compile("\\.(?:[a-z]{3}|XPM|PNG|BMP)|/[a-z]{2}|[a-z]{2}/|\\d\\h*+,\\h*+\\d");
    private static final Pattern NUMBER_AND_COMMA = Pattern.compile("\\d++[ \t]*+,");
    private static final Pattern TWO_POSITIVE_INTEGERS = Pattern.compile("0*+(\\d++)[ \t]++0*+(\\d++)");

    private Values() {}

    /** Returns whether a value that could be a colour or a path is a path. */
    public static boolean looksLikePath(String value) {
        return FOLDER_OR_EXTENSION.matcher(value).find() && !startsLikeColor(value);
    }

    /**
     * Returns whether a line has a path or a colour anywhere in it. It asks for more than a row could have by chance.
     */
    public static boolean hasPathOrColor(String line) {
        return PART_OF_PATH_OR_COLOR.matcher(line).find();
    }

    public static boolean startsLikeColor(String value) {
        return NUMBER_AND_COMMA.matcher(value).lookingAt();
    }

    /** Returns whether a path would be read back unchanged if it were written at the end of any header line. */
    public static boolean isWritablePath(String path) {
        return isWritableText(path) && looksLikePath(path);
    }

    /** Returns whether some text would be read back unchanged as the value of a header line. */
    public static boolean isWritableText(String text) {
        return fitsOnOneLine(text) && !isBlank(text.charAt(0)) && !isBlank(text.charAt(text.length() - 1));
    }

    public static boolean isOneWord(String value) {
        return fitsOnOneLine(value) && value.chars().noneMatch(Values::isBlank);
    }

    /** Returns whether a value is not empty, and has no line break and no character that makes a file unreadable. */
    private static boolean fitsOnOneLine(String value) {
        return !value.isEmpty() && value.chars().noneMatch(c -> c == '\n' || c == '\r' || c == 0 || c == '\uFFFD');
    }

    public static boolean isBlank(int c) {
        return c == ' ' || c == '\t';
    }

    /** Parses the value of an R line, such as {@code 640 480}. */
    public static Optional<Size> parseSize(String value) {
        Matcher sides = TWO_POSITIVE_INTEGERS.matcher(value);
        return sides.matches()
                ? Optional.of(new Size(Digits.saturatedInt(sides.group(1)), Digits.saturatedInt(sides.group(2))))
                : Optional.empty();
    }
}
