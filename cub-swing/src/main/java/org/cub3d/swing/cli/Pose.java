package org.cub3d.swing.cli;

import org.cub3d.format.Result;

/** The value of {@code --pose}: in cells of the file's map, and compass degrees. */
record Pose(double x, double y, double heading) {
    static final String HELP = "In cells from the map's top left corner, and compass degrees.";

    /** Recovery may have built a wall beyond the file's first row and column. */
    Pose inSceneOf(Result map) {
        return new Pose(x + map.addedBorder(), y + map.addedBorder(), heading);
    }

    Failure isBlocked() {
        return new Failure(
                "The pose " + x + "," + y
                        + " is in a wall, in a door or outside the map. The centre of the cell in column c, row r is c+0.5,r+0.5, counting from 0.");
    }
}
