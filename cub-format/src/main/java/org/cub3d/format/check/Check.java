package org.cub3d.format.check;

import org.cub3d.format.Rule;

/** The implementation of one {@link Rule}: how to detect it and how to explain it. A check has no state. */
public interface Check {
    Explanation explain();

    /** Adds a problem for each place where the file breaks the rule. */
    void run(Document file, Problems problems);
}
