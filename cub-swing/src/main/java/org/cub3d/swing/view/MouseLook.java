package org.cub3d.swing.view;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Turns the player by the difference between mouse events, never by the distance from the centre, which would spin for
 * ever where the pointer cannot be moved. It notices two kinds of pointer that cannot. If a warp is not seen to land,
 * it gives up capture, and dragging turns. If the pointer springs back, as a tablet's or a virtual machine's does, it
 * stops warping.
 */
final class MouseLook extends MouseAdapter {
    private static final double DEGREES_PER_PIXEL = 0.15;
    private static final double WARP_BEYOND = 0.4;
    private static final double LANDED_WITHIN = 0.25;
    /** How many events may still be on their way when a warp is asked for. */
    private static final int PATIENCE = 20;
    /** One quick flick can look like springing back; so many in a row cannot. */
    private static final int SPRINGS_OF_AN_ABSOLUTE_POINTER = 3;

    private final Avatar avatar;
    private final Pointer pointer;
    private boolean captured;
    private boolean warpFails;
    /** How many more events to wait for a warp to land; 0 when none is under way. */
    private int awaitingWarp;

    private int springs;
    private Point last = new Point();
    /** Where the pointer was, from when a warp lands until it next moves. */
    private @Nullable Point beforeWarp;

    MouseLook(Avatar avatar, Pointer pointer) {
        this.avatar = avatar;
        this.pointer = pointer;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (captured || warpFails) {
            avatar.player().swing();
        } else {
            captured = true;
            springs = 0;
            pointer.setHidden(true);
        }
        last = event.getPoint();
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
    public void mouseEntered(MouseEvent event) {
        if (isAbsolute()) {
            last = event.getPoint();
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        follow(event);
    }

    void free() {
        captured = false;
        awaitingWarp = 0;
        beforeWarp = null;
        pointer.setHidden(false);
    }

    private boolean isAbsolute() {
        return springs >= SPRINGS_OF_AN_ABSOLUTE_POINTER;
    }

    private void follow(MouseEvent event) {
        Point now = event.getPoint();
        double offCentre = pointer.offCentre(now.x, now.y);
        if (awaitingWarp > 0 && offCentre < LANDED_WITHIN) {
            awaitingWarp = 0;
            beforeWarp = last;
        } else if (!now.equals(last)) {
            turn(origin(now), now);
            if (awaitingWarp > 0 && --awaitingWarp == 0) {
                warpFails = true;
                free();
            } else if (awaitingWarp == 0 && captured && !isAbsolute() && offCentre > WARP_BEYOND) {
                awaitingWarp = PATIENCE;
                pointer.warpToCentre(event);
            }
        }
        last = now;
    }

    /** Where a move began. */
    private Point origin(Point now) {
        Point old = beforeWarp;
        beforeWarp = null;
        if (old == null) {
            return last;
        }
        boolean sprangBack = now.distance(old) < now.distance(last);
        springs = sprangBack ? springs + 1 : 0;
        return sprangBack ? old : last;
    }

    private void turn(Point from, Point to) {
        avatar.player().turn((to.x - from.x) * DEGREES_PER_PIXEL);
        avatar.lookUp(Math.toRadians((from.y - to.y) * DEGREES_PER_PIXEL));
    }
}
