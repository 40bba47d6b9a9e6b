package org.cub3d.tools.output;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Quotes the words of a command, so that a user can paste it into a POSIX shell. */
public final class ShellQuoting {
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w./=:,+@%-]+");

    private ShellQuoting() {}

    public static String join(List<String> words) {
        return words.stream().map(ShellQuoting::quote).collect(Collectors.joining(" "));
    }

    public static String quote(String word) {
        if (NEEDS_NO_QUOTES.matcher(word).matches()) {
            return word;
        }
        // Nothing can be escaped inside single quotes. So for a quote: close them, write \', and open them again.
        return "'" + SafeText.escape(word).replace("'", "'\\''") + "'";
    }
}
