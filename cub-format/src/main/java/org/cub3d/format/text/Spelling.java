package org.cub3d.format.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Decides whether one word is probably a misspelling of another. */
public final class Spelling {
    private Spelling() {}

    /** Returns whether two words are equal, ignoring case, or differ by one letter that is added, changed or moved. */
    public static boolean isSimilar(String typed, String intended) {
        return Math.abs(typed.length() - intended.length()) <= 1
                && !Collections.disjoint(withOneLetterDeleted(typed), withOneLetterDeleted(intended));
    }

    /**
     * Returns the word in lower case, followed by each result of deleting one of its letters. Two words are similar if
     * these lists overlap, so the entries can be used as keys in an index.
     */
    public static List<String> withOneLetterDeleted(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        List<String> forms = new ArrayList<>(List.of(lower));
        for (int deleted = 0; deleted < lower.length(); deleted++) {
            forms.add(lower.substring(0, deleted) + lower.substring(deleted + 1));
        }
        return forms;
    }
}
