package org.cub3d.tools.playtest.judge;

/**
 * A camera, placed relative to a room's spawn. Left and right are as they appear on the screen.
 *
 * @param right how far it is to the right of the centre of the spawn's cell, in cells
 * @param ahead how far it is ahead of that centre
 * @param turn how far it has turned to the right, in degrees
 */
public record Viewpoint(double right, double ahead, double turn, Lens lens) {
    public Viewpoint moved(double moreRight, double moreAhead, double moreTurn) {
        return new Viewpoint(right + moreRight, ahead + moreAhead, turn + moreTurn, lens);
    }

    Viewpoint with(Lens newLens) {
        return new Viewpoint(right, ahead, turn, newLens);
    }
}
