package org.cub3d.raycast.world;

import org.cub3d.format.DoorShape;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.World;

/** The table of doors, and their motion. A tick costs nothing for a door at rest. */
public final class Doors extends Pool<DoorState> {
    private static final int USUAL_TRAVEL = World.TICKS_PER_SECOND / 2;
    private static final int USUAL_PATIENCE = 3 * World.TICKS_PER_SECOND;

    private final WorldState world;
    private final Tiles tiles;
    private final CellIndex index = new CellIndex();

    Doors(WorldState world, Tiles tiles) {
        this.world = world;
        this.tiles = tiles;
    }

    /** The cell must be a door's. */
    public DoorState at(int cell) {
        return get(index.first(cell));
    }

    /** Starts a door that is at rest, and reverses one that is moving. False if someone is in the doorway. */
    public boolean toggle(DoorState door) {
        if (world.bodies.anyIn(door.cell)) {
            return false;
        }
        door.isOpening = !door.isOpening;
        door.isHidden = false;
        changed(door);
        return true;
    }

    /** Puts a door in the state that it would have after sliding fully open. */
    public void openNow(DoorState door) {
        if (!door.isFullyOpen()) {
            door.isOpening = true;
            door.isHidden = false;
            door.travel = door.fullTravel;
            comeToRest(door);
        }
    }

    private void comeToRest(DoorState door) {
        Event.Type type = door.isOpening ? Event.Type.DOOR_OPENED : Event.Type.DOOR_SHUT;
        world.events.add(type, null, null, tiles.kind(door.cell).symbol, door.cell);
        changed(door);
    }

    public void lock(DoorState door, char key) {
        door.lock = key;
        touch(door.id);
    }

    /** It stays as far open as it is, as nearly as the new number of ticks allows. */
    public void setTravel(DoorState door, int ticks) {
        door.travel = (int) ((long) door.travel * ticks / door.fullTravel);
        door.fullTravel = ticks;
        changed(door);
    }

    public void setPatience(DoorState door, int ticks) {
        door.patience = ticks;
        changed(door);
    }

    private void changed(DoorState door) {
        door.waited = 0;
        touch(door.id);
        if (door.isMoving() || (door.isOpening && door.patience > 0)) {
            active.add(door.id);
        } else {
            active.remove(door.id);
        }
    }

    void tick() {
        for (int i = active.size() - 1; i >= 0; i--) {
            DoorState door = get(active.get(i));
            if (door.isMoving()) {
                world.otherChanges++;
                door.travel += door.isOpening ? 1 : -1;
                if (!door.isMoving()) {
                    comeToRest(door);
                }
            } else if (world.bodies.anyIn(door.cell)) {
                door.waited = 0;
            } else if (++door.waited >= door.patience) {
                toggle(door);
            }
        }
    }

    void add(int cell) {
        settle(take(), cell);
    }

    /** For when a cell beside a door has changed. */
    void reshape(int cell) {
        touch(at(cell).id);
        at(cell).shape = shapeAt(cell);
    }

    private DoorShape shapeAt(int cell) {
        int x = tiles.x(cell);
        int y = tiles.y(cell);
        DoorShape shape = DoorShape.between(
                tiles.cell(x, y - 1), tiles.cell(x + 1, y), tiles.cell(x, y + 1), tiles.cell(x - 1, y));
        return tiles.kind(cell).isSecret ? shape.flush() : shape;
    }

    @Override
    DoorState make(int id) {
        return new DoorState(id);
    }

    @Override
    void settle(DoorState door, int cell) {
        Kind kind = tiles.kind(cell);
        door.cell = cell;
        door.shape = shapeAt(cell);
        door.lock = kind.lock;
        door.isHidden = kind.isSecret;
        door.isOpening = false;
        door.fullTravel = USUAL_TRAVEL;
        door.travel = 0;
        door.patience = kind.shutsItself ? USUAL_PATIENCE : 0;
        door.waited = 0;
        index.add(door.id, cell);
    }

    @Override
    void withdraw(DoorState door) {
        index.remove(door.id);
        active.remove(door.id);
        door.cell = CellIndex.NONE;
    }

    @Override
    void imitate(DoorState door, DoorState model) {
        door.cell = model.cell;
        door.shape = model.shape;
        door.lock = model.lock;
        door.isHidden = model.isHidden;
        door.isOpening = model.isOpening;
        door.fullTravel = model.fullTravel;
        door.travel = model.travel;
        door.patience = model.patience;
        door.waited = model.waited;
        if (door.cell != CellIndex.NONE) {
            index.add(door.id, door.cell);
        }
    }

    @Override
    void reserveLinks(int capacity) {
        index.reserve(capacity);
    }
}
