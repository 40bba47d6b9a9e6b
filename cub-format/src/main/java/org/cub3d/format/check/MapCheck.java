package org.cub3d.format.check;

import org.cub3d.format.syntax.ParsedMap;

/** A check that needs only the finished grid, and so also applies to a scene that is built in code. */
public interface MapCheck extends Check {
    void run(ParsedMap map, Problems problems);

    @Override
    default void run(Document file, Problems problems) {
        ParsedMap map = file.map();
        if (map != null) {
            run(map, problems);
        }
    }
}
