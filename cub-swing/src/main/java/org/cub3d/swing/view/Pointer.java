package org.cub3d.swing.view;

import java.awt.event.MouseEvent;

/** The operations on the mouse pointer that {@link MouseLook} needs. Tests supply one that needs no screen. */
interface Pointer {
    void setHidden(boolean hidden);

    /** Returns how far a point of the view is from the view's centre, from 0 at the centre to 1 at any edge. */
    double distanceFromCenter(int x, int y);

    /** Asks the system to move the pointer to the centre of the view. Wayland and macOS may silently refuse. */
    void warpToCenter(MouseEvent latestEvent);
}
