package org.cub3d.tools.common;

/** The value of {@code --pose}: a position in the cells of the file's map, and a heading in compass degrees. */
public record Pose(double x, double y, double heading) {
    public static final String HELP =
            "X and Y count cells from the map's top left corner. HEADING is in degrees clockwise from north.";

    public CommandException blockedError() {
        return new CommandException("The pose " + x + "," + y + " is in a wall, in a door or outside the map."
                + " The centre of the cell in column c, row r is c+0.5,r+0.5, counting from 0.");
    }
}
