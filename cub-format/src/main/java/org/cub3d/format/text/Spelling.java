package org.cub3d.format.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Tells a slip of the fingers from another word. */
public final class Spelling {
    private Spelling() {}

    /** Whether two words are the same, letter case aside, or differ by one letter added, changed or moved. */
    public static boolean isNear(String typed, String meant) {
        return Math.abs(typed.length() - meant.length()) <= 1
                && !Collections.disjoint(shortenings(typed), shortenings(meant));
    }

    /** The word in lower case, and each way of dropping one letter from it. Words are near if they share one. */
    public static List<String> shortenings(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        List<String> forms = new ArrayList<>(List.of(lower));
        for (int dropped = 0; dropped < lower.length(); dropped++) {
            forms.add(lower.substring(0, dropped) + lower.substring(dropped + 1));
        }
        return forms;
    }
}
