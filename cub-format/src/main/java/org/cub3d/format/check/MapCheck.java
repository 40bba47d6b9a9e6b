package org.cub3d.format.check;

import org.cub3d.format.syntax.ParsedMap;

/** A rule that needs only a finished grid, and so also holds for a scene that is built in code. */
public interface MapCheck extends Check {
    void run(ParsedMap map, Faults faults);

    @Override
    default void run(Document file, Faults faults) {
        ParsedMap map = file.map();
        if (map != null) {
            run(map, faults);
        }
    }
}
