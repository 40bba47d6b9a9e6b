package org.cub3d.format;

import java.util.List;

/**
 * The edits that fix one error or warning. They are in file order and do not overlap. All their positions refer to the
 * text as it was read, before any edit is applied. {@link CubDocument#apply} applies them.
 *
 * @param title a few words that can label a button, such as "Add a player". The wording may change between versions
 * @param safe true if the text can have only one meaning and the fix keeps it; false if the fix is a guess
 * @param edits one or more edits
 * @since 0.2.0
 */
public record Fix(String title, boolean safe, List<Edit> edits) {
    /**
     * Creates a fix with a copy of the list of edits.
     *
     * @param title what the fix does
     * @param safe false if the fix is a guess
     * @param edits the edits, in file order
     */
    public Fix {
        edits = List.copyOf(edits);
    }
}
