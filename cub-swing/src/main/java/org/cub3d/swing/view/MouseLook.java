package org.cub3d.swing.view;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Turns the player and tilts the camera with the mouse. A click captures the pointer, which is then hidden. Whenever it
 * strays far from the centre of the view, it is moved ("warped") back, so that it never reaches the edge.
 *
 * <p>The player turns by the distance between one mouse event and the next. Using the distance from the centre would
 * spin the player for ever on systems where warping does not work. There are two kinds of these:
 *
 * <ul>
 *   <li>The system ignores the warp, as Wayland and macOS may. Capture is then given up, and dragging turns the player.
 *   <li>The pointer is absolute, as on a tablet or in a virtual machine, so it jumps back after each warp. It then
 *       stays captured, but is no longer warped.
 * </ul>
 */
final class MouseLook extends MouseAdapter {
    private static final double DEGREES_PER_PIXEL = 0.15;

    /** A pointer that is farther than this from the centre is warped. See {@link Pointer#distanceFromCenter}. */
    private static final double WARP_DISTANCE = 0.4;

    /** An event that is nearer than this to the centre shows that the warp has happened. */
    private static final double WARP_ARRIVAL_DISTANCE = 0.25;

    /** How many earlier events may still be in the queue when a warp is requested. */
    private static final int MAX_EVENTS_BEFORE_WARP = 20;

    /** One quick flick of a mouse can look like a jump back, but this many in a row cannot. */
    private static final int JUMPS_OF_AN_ABSOLUTE_POINTER = 3;

    private final PlayerController controller;
    private final Pointer pointer;
    private final Runnable onClick;

    private boolean isEnabled = true;
    private boolean isCaptured;
    private boolean isWarpIgnored;
    private boolean isClickHeld;

    /** How many more events to wait for the requested warp, or 0 if none has been requested. */
    private int eventsLeftForWarp;

    private int jumpsBackInARow;
    private Point lastPosition = new Point();

    /** Where the pointer was before the last warp. It is set when the warp happens, and cleared by the next move. */
    private @Nullable Point positionBeforeWarp;

    MouseLook(PlayerController controller, Pointer pointer, Runnable onClick) {
        this.onClick = onClick;
        this.controller = controller;
        this.pointer = pointer;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        lastPosition = event.getPoint();
        if (!isEnabled) {
            return;
        }
        if (isCaptured || isWarpIgnored) {
            onClick.run();
            isClickHeld = isCaptured;
        } else {
            isCaptured = true;
            jumpsBackInARow = 0;
            pointer.setHidden(true);
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        isClickHeld = false;
    }

    /** Returns true while a button is down that was pressed during the capture. */
    boolean isClickHeld() {
        return isClickHeld;
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (isCaptured) {
            follow(event);
        }
    }

    @Override
    public void mouseExited(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        if (isPointerAbsolute()) {
            lastPosition = event.getPoint(); // Moving outside the view does not turn the player.
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (isEnabled) {
            follow(event);
        } else {
            lastPosition = event.getPoint();
        }
    }

    /** While it is not enabled, the pointer is free and does nothing. */
    void setEnabled(boolean enabled) {
        if (isEnabled && !enabled) {
            release();
        }
        isEnabled = enabled;
    }

    /** Ends the capture, and shows the pointer again. */
    void release() {
        isCaptured = false;
        isClickHeld = false;
        eventsLeftForWarp = 0;
        positionBeforeWarp = null;
        pointer.setHidden(false);
    }

    private boolean isPointerAbsolute() {
        return jumpsBackInARow >= JUMPS_OF_AN_ABSOLUTE_POINTER;
    }

    private void follow(MouseEvent event) {
        Point position = event.getPoint();
        double distance = pointer.distanceFromCenter(position.x, position.y);
        boolean isWarpPending = eventsLeftForWarp > 0;
        if (isWarpPending && distance < WARP_ARRIVAL_DISTANCE) {
            // The warp caused this event, so the player does not turn.
            eventsLeftForWarp = 0;
            positionBeforeWarp = lastPosition;
        } else if (!position.equals(lastPosition)) {
            turn(startOfMoveTo(position), position);
            if (isWarpPending) {
                keepWaitingForWarp();
            } else if (isCaptured && !isPointerAbsolute() && distance > WARP_DISTANCE) {
                eventsLeftForWarp = MAX_EVENTS_BEFORE_WARP;
                pointer.warpToCenter(event);
            }
        }
        lastPosition = position;
    }

    private void keepWaitingForWarp() {
        eventsLeftForWarp--;
        if (eventsLeftForWarp == 0) {
            isWarpIgnored = true;
            release();
        }
    }

    /**
     * Returns where a move began. If the pointer has jumped back after a warp, that is where it was before the warp.
     */
    private Point startOfMoveTo(Point position) {
        Point beforeWarp = positionBeforeWarp;
        positionBeforeWarp = null;
        if (beforeWarp == null) {
            return lastPosition;
        }
        boolean hasJumpedBack = position.distance(beforeWarp) < position.distance(lastPosition);
        jumpsBackInARow = hasJumpedBack ? jumpsBackInARow + 1 : 0;
        return hasJumpedBack ? beforeWarp : lastPosition;
    }

    private void turn(Point from, Point to) {
        controller.player().turn((to.x - from.x) * DEGREES_PER_PIXEL);
        // Near the horizon, an angle in radians is about the same fraction of the frame's height.
        controller.lookUp(Math.toRadians((from.y - to.y) * DEGREES_PER_PIXEL));
    }
}
