package org.cub3d.format.check;

/** All that there is to a rule. An implementation has no state, and is named by its constant in {@link Rule}. */
public interface Check {
    Explanation explain();

    void run(Document file, Faults faults);
}
