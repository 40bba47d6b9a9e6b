package org.cub3d.raycast.world;

import java.util.function.IntFunction;
import org.cub3d.format.Cell;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.World;

/**
 * All the doors of a world, and the methods that change them. A tick visits only the doors that are moving, or waiting
 * to close by themselves.
 */
public final class Doors extends Pool<DoorState> {
    private static final int DEFAULT_TRAVEL_TICKS = World.TICKS_PER_SECOND / 2;
    private static final int DEFAULT_AUTO_CLOSE_TICKS = 3 * World.TICKS_PER_SECOND;

    private final WorldState world;
    private long motionChangeCount;

    Doors(WorldState world, Tiles tiles) {
        super(tiles, Kind::isDoor, /* entriesPerItem= */ 1);
        this.world = world;
    }

    /** Returns the door in a cell, which must have one. */
    public DoorState at(int cell) {
        return get(index.first(cell));
    }

    /**
     * Starts a door that is at rest, or reverses one that is moving.
     *
     * @return false, with nothing changed, if a body is in the doorway
     */
    public boolean toggle(DoorState door) {
        if (world.collisions.isOccupied(door.cell)) {
            return false;
        }
        door.isOpening = !door.isOpening;
        door.isHidden = false;
        motionChanged(door);
        return true;
    }

    /** Puts a door in the state that it would have after sliding fully open. */
    public void openNow(DoorState door) {
        if (!door.isFullyOpen()) {
            door.isOpening = true;
            door.isHidden = false;
            door.progress = door.travelTicks;
            world.lamps.lightChangedAround(door.cell);
            comeToRest(door);
        }
    }

    /** Starts every door of a kind opening. One that is waiting to close starts its wait again. */
    void openAll(char symbol) {
        for (int id = 0; id < idCount(); id++) {
            DoorState door = get(id);
            if (door.isPresent() && tiles.kind(door.cell).symbol == symbol) {
                door.isOpening = true;
                door.isHidden = false;
                motionChanged(door);
            }
        }
    }

    public void setKey(DoorState door, char key) {
        door.key = key;
        markChanged(door.id);
    }

    /** Changes a door's speed. It stays as far open as it is, rounded down to a whole tick at the new speed. */
    public void setTravelTicks(DoorState door, int ticks) {
        door.progress = (int) ((long) door.progress * ticks / door.travelTicks);
        door.travelTicks = ticks;
        world.lamps.lightChangedAround(door.cell);
        motionChanged(door);
    }

    public void setAutoCloseTicks(DoorState door, int ticks) {
        door.autoCloseTicks = ticks;
        motionChanged(door);
    }

    /** Works out a door's shape again, after a cell beside it has changed. */
    void updateShape(DoorState door) {
        door.shape = shapeAt(door.cell, tiles.currentMap);
        markChanged(door.id);
    }

    void tick() {
        // Backwards, because a door may leave the set as it is visited.
        for (int i = active.size() - 1; i >= 0; i--) {
            DoorState door = get(active.get(i));
            if (door.isMoving()) {
                slide(door);
            } else {
                waitToClose(door);
            }
        }
    }

    private void slide(DoorState door) {
        door.progress += door.isOpening ? 1 : -1;
        world.lamps.lightChangedAround(door.cell);
        markChanged(door.id);
        if (!door.isMoving()) {
            comeToRest(door);
        }
    }

    /** The wait cannot be seen, so it does not count as a change. The door was marked as changed when it opened. */
    private void waitToClose(DoorState door) {
        if (world.collisions.isOccupied(door.cell)) {
            door.ticksWaited = 0;
        } else if (++door.ticksWaited >= door.autoCloseTicks) {
            toggle(door);
        }
    }

    private void comeToRest(DoorState door) {
        Event.Type type = door.isOpening ? Event.Type.DOOR_OPENED : Event.Type.DOOR_SHUT;
        world.events.add(type, null, null, tiles.kind(door.cell).symbol, door.cell);
        motionChanged(door);
    }

    /** Returns a counter that grows whenever a door may have started or stopped blocking its cell. */
    long motionChangeCount() {
        return motionChangeCount;
    }

    /** Records a change, restarts the door's wait, and decides whether ticks need to visit it. */
    private void motionChanged(DoorState door) {
        motionChangeCount++;
        door.ticksWaited = 0;
        markChanged(door.id);
        if (door.isMoving() || (door.isOpening && door.autoCloseTicks > 0)) {
            active.add(door.id);
        } else {
            active.remove(door.id);
        }
    }

    /** A door's shape depends on its four neighbours. They always exist, because the map is closed. */
    private DoorShape shapeAt(int cell, IntFunction<Kind> map) {
        DoorShape shape = DoorShape.between(
                asNeighbor(map.apply(cell - tiles.width())),
                asNeighbor(map.apply(cell + 1)),
                asNeighbor(map.apply(cell + tiles.width())),
                asNeighbor(map.apply(cell - 1)));
        return map.apply(cell).isSecret ? shape.flush() : shape;
    }

    /** Bars hold a door as walls do, so a gate in a fence is in line with the fence. */
    private static Cell asNeighbor(Kind kind) {
        return kind.isBars ? Cell.WALL : kind.type;
    }

    @Override
    DoorState create(int id) {
        return new DoorState(id);
    }

    @Override
    void initialize(DoorState door, int cell, IntFunction<Kind> map) {
        Kind kind = map.apply(cell);
        door.cell = cell;
        door.shape = shapeAt(cell, map);
        door.key = kind.requiredKey;
        door.isHidden = kind.isSecret;
        door.isOpening = false;
        door.travelTicks = DEFAULT_TRAVEL_TICKS;
        door.progress = 0;
        door.autoCloseTicks = kind.closesAutomatically ? DEFAULT_AUTO_CLOSE_TICKS : 0;
        door.ticksWaited = 0;
    }

    @Override
    void transferState(DoorState from, DoorState to, Archive archive) {
        to.transfer(from, archive, tiles);
    }

    @Override
    boolean isPresent(DoorState door) {
        return door.isPresent();
    }

    @Override
    void markAbsent(DoorState door) {
        door.cell = CellIndex.NONE;
    }

    @Override
    void addToIndex(DoorState door) {
        if (door.isPresent()) {
            index.add(door.id, door.cell);
        }
    }

    @Override
    void removeFromIndex(DoorState door) {
        index.remove(door.id);
    }
}
