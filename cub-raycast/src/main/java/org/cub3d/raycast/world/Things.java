package org.cub3d.raycast.world;

import org.cub3d.format.Cell;
import org.jspecify.annotations.Nullable;

/**
 * The sprites. Each is filed under every cell that its picture or its body can reach into, which is at most four, so a
 * ray or a body meets only those in the cells that it crosses.
 */
public final class Things extends Pool<Thing> {
    private static final int LINKS = 4;
    private static final double ROUNDING = 1e-6;

    public final CellIndex index = new CellIndex();

    /** False only if no solid sprite has ever been loose, so that a step need not look for one. */
    boolean mayHaveSolidBodies;

    private final WorldState world;
    private final Tiles tiles;

    Things(WorldState world, Tiles tiles) {
        this.world = world;
        this.tiles = tiles;
    }

    /** The sprite that a link of {@link #index} stands for. */
    public Thing linkedBy(int link) {
        return get(link / LINKS);
    }

    public Thing add(Kind kind, double x, double y) {
        Thing thing = take();
        thing.become(kind, x, y);
        mayHaveSolidBodies |= thing.isSolid;
        world.bodies.place(thing, x, y);
        file(thing);
        return thing;
    }

    /** The cell already has the sprite's character. */
    void addAnchored(int cell) {
        settle(take(), cell);
    }

    public @Nullable Thing anchoredIn(int cell) {
        for (int link = index.first(cell); link != CellIndex.NONE; link = index.after(link)) {
            if (linkedBy(link).isAnchored) {
                return linkedBy(link);
            }
        }
        return null;
    }

    public void remove(Thing thing) {
        loosen(thing);
        release(thing.id);
    }

    /** Call this before changing a field of a sprite. */
    public Thing changing(Thing thing) {
        touch(thing.id);
        return thing;
    }

    /** Makes a sprite a body of its own, and its cell plain floor. */
    public void loosen(Thing thing) {
        if (changing(thing).isAnchored) {
            thing.isAnchored = false;
            mayHaveSolidBodies |= thing.isSolid;
            tiles.set(tiles.cellAt(thing.x, thing.y), Cell.FLOOR.symbol());
        }
    }

    public void place(Thing thing, double x, double y) {
        loosen(thing);
        world.bodies.place(thing, x, y);
        refile(thing);
    }

    /** Goes in steps too short to pass through anything, and stops where it is stuck. */
    public void move(Thing thing, double east, double south) {
        loosen(thing);
        int steps = 1 + (int) (Math.max(Math.abs(east), Math.abs(south)) / (Body.RADIUS / 2));
        double goalX = thing.x + east;
        double goalY = thing.y + south;
        boolean moved = true;
        for (int step = 0; step < steps && moved; step++) {
            moved = world.bodies.step(thing, east / steps, south / steps, thing.isSolid);
        }
        thing.isBlocked = Math.abs(thing.x - goalX) + Math.abs(thing.y - goalY) > ROUNDING;
        refile(thing);
    }

    public void setVelocity(Thing thing, double east, double south) {
        changing(thing).velocityX = east;
        thing.velocityY = south;
        if (east != 0 || south != 0) {
            active.add(thing.id);
        } else {
            active.remove(thing.id);
        }
    }

    public void setSolid(Thing thing, boolean solid) {
        loosen(thing);
        thing.isSolid = solid;
        mayHaveSolidBodies |= solid;
    }

    public void setScale(Thing thing, double scale) {
        changing(thing).scale = scale;
        refile(thing);
    }

    void tick() {
        for (int i = 0; i < active.size(); i++) {
            Thing thing = get(active.get(i));
            move(thing, thing.velocityX, thing.velocityY);
        }
    }

    private void refile(Thing thing) {
        if (areaOf(thing) != thing.filedArea) {
            unfile(thing);
            file(thing);
        }
    }

    /** The cells that a sprite reaches: the first, then a bit each for whether it goes on east and south. */
    private int areaOf(Thing thing) {
        double reach = Math.max(Body.RADIUS, thing.scale / 2);
        int left = (int) (thing.x - reach);
        int top = (int) (thing.y - reach);
        return tiles.index(left, top) << 2 | (thing.x + reach > left + 1 ? 1 : 0) | (thing.y + reach > top + 1 ? 2 : 0);
    }

    private void file(Thing thing) {
        int area = areaOf(thing);
        thing.filedArea = area;
        for (int corner = 0; corner < LINKS; corner++) {
            if ((corner & area) == corner) {
                int cell = (area >> 2) + (corner & 1) + (corner >> 1) * tiles.width;
                index.add(thing.id * LINKS + corner, cell);
                tiles.markSprites(cell, true);
            }
        }
    }

    private void unfile(Thing thing) {
        for (int corner = 0; corner < LINKS; corner++) {
            int cell = index.remove(thing.id * LINKS + corner);
            if (cell != CellIndex.NONE) {
                tiles.markSprites(cell, index.first(cell) != CellIndex.NONE);
            }
        }
    }

    @Override
    Thing make(int id) {
        return new Thing(id);
    }

    @Override
    void settle(Thing thing, int cell) {
        thing.become(tiles.kind(cell), tiles.x(cell) + 0.5, tiles.y(cell) + 0.5);
        thing.isAnchored = true;
        file(thing);
    }

    @Override
    void withdraw(Thing thing) {
        unfile(thing);
        active.remove(thing.id);
        thing.isPresent = false;
    }

    @Override
    void imitate(Thing thing, Thing model) {
        thing.copyFrom(model);
        mayHaveSolidBodies |= thing.isSolid;
        if (thing.isPresent) {
            file(thing);
        }
    }

    @Override
    void reserveLinks(int capacity) {
        index.reserve(capacity * LINKS);
    }
}
