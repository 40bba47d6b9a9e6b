package org.cub3d.raycast.world;

import java.util.List;

/**
 * The state of one door. A door is a box that opens by sliding east or south, out of its cell. The box is either a
 * panel with no thickness across the middle of the cell, or a block that fills the cell. To change a door, call
 * {@link Doors}.
 */
public final class DoorState {
    /** No door takes fewer bytes than this in a saved world. */
    static final int MIN_SAVED_BYTES = 9;

    private static final List<DoorShape> SHAPES = List.of(DoorShape.values());

    final int id;

    /** {@link CellIndex#NONE} while this object is not in use. */
    int cell = CellIndex.NONE;

    DoorShape shape = DoorShape.PANEL_SLIDING_EAST;
    char key;
    boolean isHidden;
    boolean isOpening;
    int travelTicks = 1;

    /** How far the door has slid, from 0 when closed to {@link #travelTicks} when open. */
    int progress;

    int autoCloseTicks;

    /** How long the door has stood open with nobody in the doorway. */
    int ticksWaited;

    DoorState(int id) {
        this.id = id;
    }

    public int id() {
        return id;
    }

    /** Returns false if the door has been removed from its world. */
    public boolean isPresent() {
        return cell != CellIndex.NONE;
    }

    public int cell() {
        return cell;
    }

    public DoorShape shape() {
        return shape;
    }

    /** Returns the character of the key that opens the door, or {@link Kind#NONE}. */
    public char key() {
        return key;
    }

    /** Returns true for a secret door that has never been opened. */
    public boolean isHidden() {
        return isHidden;
    }

    /** Returns true if the door is open or opening, and false if it is closed or closing. */
    public boolean isOpening() {
        return isOpening;
    }

    /** Returns how many ticks the door takes to open. */
    public int travelTicks() {
        return travelTicks;
    }

    /** Returns how many ticks the open door waits before it closes by itself, or 0 if it stays open. */
    public int autoCloseTicks() {
        return autoCloseTicks;
    }

    /** Returns how far open the door is, from 0 (closed) to 1 (open). */
    public double opening() {
        return (double) progress / travelTicks;
    }

    /** This turns false as soon as the door is told to close, so that nobody can step in before it moves. */
    boolean isFullyOpen() {
        return progress == travelTicks && isOpening;
    }

    boolean isMoving() {
        return progress != (isOpening ? travelTicks : 0);
    }

    /** Returns the west edge of the box. Like the other three edges, it is measured from 0 to 1 within the cell. */
    public double minX() {
        return min(shape.slidesEast());
    }

    public double maxX() {
        return max(shape.slidesEast());
    }

    public double minY() {
        return min(!shape.slidesEast());
    }

    public double maxY() {
        return max(!shape.slidesEast());
    }

    private double min(boolean slidesOnThisAxis) {
        if (slidesOnThisAxis) {
            return opening();
        }
        return shape.isPanel() ? 0.5 : 0;
    }

    /** The part of the box that has slid out of the cell is cut off, so this never passes 1. */
    private double max(boolean slidesOnThisAxis) {
        return !slidesOnThisAxis && shape.isPanel() ? 0.5 : 1;
    }

    /** Returns true if a point, measured from 0 to 1 within the cell, is inside the box. */
    boolean contains(double x, double y) {
        return x >= minX() && x <= maxX() && y >= minY() && y <= maxY();
    }

    void transfer(DoorState from, Archive archive, Tiles tiles) {
        cell = archive.whole(from.cell, CellIndex.NONE, tiles.width() * tiles.height() - 1);
        shape = SHAPES.get(archive.whole(SHAPES.indexOf(from.shape), 0, SHAPES.size() - 1));
        key = archive.symbol(from.key);
        isHidden = archive.flag(from.isHidden);
        isOpening = archive.flag(from.isOpening);
        travelTicks = archive.whole(from.travelTicks, 1, Integer.MAX_VALUE);
        progress = archive.whole(from.progress, 0, travelTicks);
        autoCloseTicks = archive.whole(from.autoCloseTicks, 0, Integer.MAX_VALUE);
        ticksWaited = archive.whole(from.ticksWaited, 0, autoCloseTicks);
    }
}
