package org.cub3d.raycast.world;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.raycast.World;

/** The parts of a world, and what takes all of them: a tick, an edit, a reset and a copy. */
public final class WorldState {
    private static final Direction[] SIDES = Direction.values();
    private static final int ANIMATION_FRAMES_PER_SECOND = 10;

    public final Tiles tiles = new Tiles();
    public final Doors doors = new Doors(this, tiles);
    public final Things things = new Things(this, tiles);
    public final Bodies bodies = new Bodies(this, tiles);
    public final List<Walker> walkers = new ArrayList<>();
    public final EventQueue events = new EventQueue(walkers);

    public Scene scene;
    public long ticks;

    /** Time that was given to the world and has not been run, in billionths of a tick. */
    public long owed;

    /** Edits, resets and steps of doors. */
    long otherChanges;

    public WorldState(Scene scene) {
        this.scene = scene;
        load(scene);
    }

    public void load(Scene next) {
        things.empty();
        doors.empty();
        scene = next;
        tiles.load(next);
        int cells = tiles.width * tiles.height;
        int doorCount = 0;
        int spriteCount = 0;
        for (int cell = 0; cell < cells; cell++) {
            doorCount += tiles.kind(cell).isDoor() ? 1 : 0;
            spriteCount += tiles.kind(cell).isSprite() ? 1 : 0;
        }
        makeRoom(doors, doorCount);
        makeRoom(things, spriteCount);
        for (int cell = 0; cell < cells && doorCount + spriteCount > 0; cell++) {
            if (tiles.kind(cell).isDoor()) {
                doors.addHome(cell);
            } else if (tiles.kind(cell).isSprite()) {
                things.addHome(cell);
            }
        }
        reset();
    }

    private static void makeRoom(Pool<?> pool, int count) {
        if (count >= pool.capacity()) {
            pool.reserve(count + Pool.SPARE);
        }
    }

    /** Grows whenever a cell, a door or a sprite may have changed. */
    public long changes() {
        return doors.touches + things.touches + otherChanges;
    }

    /** Returns how many times animations have moved on to their next frame. */
    public long animationStep() {
        return ticks * ANIMATION_FRAMES_PER_SECOND / World.TICKS_PER_SECOND;
    }

    public void reset() {
        otherChanges++;
        tiles.reset(scene);
        doors.reset();
        things.reset();
        for (int i = 0; i < walkers.size(); i++) {
            walkers.get(i).start(scene.spawn());
        }
        events.clear();
        ticks = 0;
        owed = 0;
    }

    /** Both have the same number of players. */
    @SuppressWarnings("ReferenceEquality") // Comparing two scenes would cost as much as loading one.
    public void copyFrom(WorldState source) {
        if (scene != source.scene) {
            load(source.scene);
        }
        reset();
        tiles.copyEdits(source.tiles);
        doors.copyChanges(source.doors);
        things.copyChanges(source.things);
        for (int i = 0; i < walkers.size(); i++) {
            walkers.get(i).copyFrom(source.walkers.get(i));
        }
        events.copyFrom(source.events);
        ticks = source.ticks;
        owed = source.owed;
    }

    public void tick() {
        ticks++;
        doors.tick();
        things.tick();
        for (int i = 0; i < walkers.size(); i++) {
            walkers.get(i).tick(this);
        }
    }

    /** Whether a point is in open air. */
    public boolean isClear(double x, double y) {
        int cell = tiles.cellAt(x, y);
        return isInside(x, y) && !(tiles.kind(cell).isDoor() && doors.at(cell).encloses(x - (int) x, y - (int) y));
    }

    /** Whether a point is in the map and not in a wall, so that a ray can start there. */
    public boolean isInside(double x, double y) {
        int cell = tiles.cellAt(x, y);
        return cell >= 0 && !tiles.kind(cell).stopsRays;
    }

    /** Returns false, and changes nothing, if the edit would open the map or bury a body. */
    public boolean setCell(int x, int y, Kind kind) {
        int cell = tiles.index(x, y);
        if (wouldOpenMap(x, y, kind) || (kind.blocksBodies && bodies.anyIn(cell))) {
            return false;
        }
        Thing standing = things.anchoredIn(cell);
        if (standing != null) {
            things.remove(standing);
        } else if (tiles.kind(cell).isDoor()) {
            doors.release(doors.at(cell).id);
        }
        otherChanges++;
        tiles.set(cell, kind.symbol);
        if (kind.isDoor()) {
            doors.add(cell);
        } else if (kind.isSprite()) {
            things.addAnchored(cell);
        }
        for (Direction side : SIDES) {
            if (tiles.kind(x + side.dx(), y + side.dy()).isDoor()) {
                doors.reshape(tiles.index(x + side.dx(), y + side.dy()));
            }
        }
        return true;
    }

    private boolean wouldOpenMap(int x, int y, Kind kind) {
        for (Direction side : SIDES) {
            Kind beside = tiles.kind(x + side.dx(), y + side.dy());
            if ((beside.cell == Cell.VOID && !kind.stopsRays) || (kind.cell == Cell.VOID && !beside.stopsRays)) {
                return true;
            }
        }
        return false;
    }
}
