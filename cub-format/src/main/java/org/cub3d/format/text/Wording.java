package org.cub3d.format.text;

import java.util.List;

/** Phrases that several messages share. */
public final class Wording {
    private Wording() {}

    /** Joins words as in "a, b or c". */
    public static String list(List<String> words, String conjunction) {
        int last = words.size() - 1;
        return last == 0
                ? words.get(0)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }
}
