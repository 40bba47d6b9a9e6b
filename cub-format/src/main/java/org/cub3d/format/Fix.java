package org.cub3d.format;

import java.util.List;

/**
 * The edits that mend one fault. They are in the file's order, do not overlap, and all count positions in the text as
 * it was read.
 *
 * @param safe whether it keeps the one meaning that the text can have; an unsafe fix guesses
 * @param edits at least one
 */
public record Fix(boolean safe, List<Edit> edits) {
    /**
     * Copies the edits.
     *
     * @param safe whether it keeps the one meaning that the text can have
     * @param edits in the file's order
     */
    public Fix {
        edits = List.copyOf(edits);
    }
}
