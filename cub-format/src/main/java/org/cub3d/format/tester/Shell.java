package org.cub3d.format.tester;

import java.util.List;
import java.util.stream.Collectors;
import org.cub3d.format.text.Printable;

/** Spells a command for a POSIX shell. */
final class Shell {
    private Shell() {}

    static String words(List<String> words) {
        return words.stream().map(Shell::word).collect(Collectors.joining(" "));
    }

    static String word(String word) {
        return word.matches("[\\w./=:,+@%-]+")
                ? word
                : "'" + Printable.escape(word).replace("'", "'\\''") + "'";
    }
}
