package org.cub3d.swing.view;

import java.awt.event.MouseEvent;

/** What {@link MouseLook} needs from the system. */
interface Pointer {
    void setHidden(boolean hidden);

    /** How far a point of the view is from its centre: 0 there, and 1 at an edge. */
    double offCentre(int x, int y);

    /** Asks for the pointer to be centred, from where an event saw it. Wayland and macOS may refuse in silence. */
    void warpToCentre(MouseEvent from);
}
