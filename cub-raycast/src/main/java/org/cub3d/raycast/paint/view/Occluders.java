package org.cub3d.raycast.paint.view;

/** The solid things that a band shows, which hide the sprites and panels behind them. */
public interface Occluders {
    /**
     * Returns the rows of a range in which a column shows nothing nearer than a depth. They serve until the next call.
     */
    Windows visibleRows(int column, double depth, int top, int bottom);
}
