package org.cub3d.swing.window;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import org.cub3d.raycast.Player;

/**
 * Turns the player by the difference between mouse events, never by the distance from the centre, which would spin for
 * ever where the pointer cannot be moved. If a warp is not seen to land, it gives up capture, and dragging turns.
 */
final class MouseLook extends MouseAdapter {
    private static final double DEGREES_PER_PIXEL = 0.15;
    private static final double WARP_BEYOND = 0.4;
    private static final double LANDED_WITHIN = 0.25;
    /** How many events may still be on their way when a warp is asked for. */
    private static final int PATIENCE = 20;

    private final Player player;
    private final Pointer pointer;
    private boolean captured;
    private boolean warpFails;
    /** How many more events to wait for a warp to land; 0 when none is under way. */
    private int awaitingWarp;

    private int lastX;

    MouseLook(Player player, Pointer pointer) {
        this.player = player;
        this.pointer = pointer;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (captured || warpFails) {
            player.swing();
        } else {
            captured = true;
            pointer.setHidden(true);
        }
        lastX = event.getX();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (captured) {
            follow(event);
        }
    }

    @Override
    public void mouseExited(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        follow(event);
    }

    void free() {
        captured = false;
        awaitingWarp = 0;
        pointer.setHidden(false);
    }

    private void follow(MouseEvent event) {
        int x = event.getX();
        double offCentre = pointer.offCentre(x, event.getY());
        if (awaitingWarp == 0) {
            player.turn((x - lastX) * DEGREES_PER_PIXEL);
            if (captured && offCentre > WARP_BEYOND) {
                awaitingWarp = PATIENCE;
                pointer.warpToCentre(event);
            }
        } else if (offCentre < LANDED_WITHIN) {
            awaitingWarp = 0;
        } else if (--awaitingWarp == 0) {
            warpFails = true;
            free();
        }
        lastX = x;
    }
}
