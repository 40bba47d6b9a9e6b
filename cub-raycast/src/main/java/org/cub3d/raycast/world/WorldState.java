package org.cub3d.raycast.world;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.World;

/**
 * The whole state of a {@link World}. It owns the parts, and has the operations that involve several of them: tick,
 * edit, load, reset and copy.
 */
public final class WorldState {
    private static final Direction[] SIDES = Direction.values();
    static final int ANIMATION_FRAMES_PER_SECOND = 10;

    /** A limit for the counters in a saved world. No real world reaches it, and it is far from overflowing. */
    static final long MAX_COUNT = 1L << 56;

    /** More than two minutes of ticks. */
    private static final long MAX_PENDING_TIME = 1L << 44;

    private static final long NANOS_PER_SECOND = 1_000_000_000;

    public final Tiles tiles;
    public final Terrain terrain;
    public final Footing footing;
    public final Doors doors;
    public final Sprites sprites;
    public final Lamps lamps;
    public final LargeSprites largeSprites;
    public final Chasers chasers;
    public final Combat combat;
    public final Collisions collisions;
    public final EventQueue events;

    final FloorEdits floorEdits;
    final List<PlayerState> players = new ArrayList<>();

    private long ticks;

    /** Real time that has passed and has not yet been run as ticks, in billionths of a tick. */
    private long pendingTime;

    /** How many times a cell has been edited, or the world reset or overwritten. */
    private long mapChangeCount;

    /** How many times the world has gone back to the start of a scene. */
    private long resetCount;

    public WorldState(Scene scene) {
        tiles = new Tiles(scene);
        terrain = new Terrain(tiles);
        footing = new Footing(tiles, terrain);
        floorEdits = new FloorEdits(this, tiles);
        largeSprites = new LargeSprites(tiles);
        lamps = new Lamps(tiles);
        doors = new Doors(this, tiles);
        sprites = new Sprites(this, tiles);
        chasers = new Chasers(this);
        combat = new Combat(this);
        collisions = new Collisions(this, tiles);
        events = new EventQueue(players, sprites);
        loadContents();
    }

    private void loadContents() {
        lamps.load(sprites.capacity());
        largeSprites.load(sprites.capacity());
        chasers.load();
        doors.load();
        sprites.load();
        combat.load();
    }

    public Scene scene() {
        return tiles.scene();
    }

    public long ticks() {
        return ticks;
    }

    /** Returns how many times animations have moved on to their next frame. */
    public long animationStep() {
        return ticks * ANIMATION_FRAMES_PER_SECOND / World.TICKS_PER_SECOND;
    }

    /** Returns a counter that grows whenever a cell, a door or a sprite may have changed. */
    public long changeCount() {
        return mapChangeCount + doors.changeCount() + sprites.changeCount();
    }

    /** Returns a counter that grows whenever a cell may have started or stopped blocking bodies. */
    long obstacleVersion() {
        return mapChangeCount + tiles.obstacleEditCount() + doors.motionChangeCount() + sprites.obstacleChangeCount();
    }

    public long resetCount() {
        return resetCount;
    }

    public int playerCount() {
        return players.size();
    }

    public int numberOf(PlayerState player) {
        return players.indexOf(player);
    }

    /** Adds a player at the spawn. */
    public PlayerState addPlayer() {
        PlayerState player = new PlayerState(this);
        players.add(player);
        chasers.playerAdded(player);
        return player;
    }

    public void removePlayer(int number) {
        players.remove(number).appearAs(null);
        chasers.playerRemoved(number);
        events.playerRemoved(number);
    }

    public void tick(Chasers.Sight sight) {
        ticks++;
        events.forgetReadEvents();
        doors.tick();
        sprites.tick();
        for (int i = 0; i < players.size(); i++) {
            players.get(i).tick();
        }
        chasers.tick(sight);
    }

    /** Adds real time, which {@link #takePendingTick} hands out again as whole ticks. */
    public void addPendingTime(long nanos) {
        pendingTime += nanos * World.TICKS_PER_SECOND;
    }

    /** Subtracts one tick from the pending time, or returns false if less than a tick is pending. */
    public boolean takePendingTick() {
        if (pendingTime < NANOS_PER_SECOND) {
            return false;
        }
        pendingTime -= NANOS_PER_SECOND;
        return true;
    }

    /** Starts another scene, with the same players. */
    public void load(Scene scene) {
        tiles.load(scene);
        loadContents();
        reset();
    }

    /** Goes back to the start of the scene. */
    public void reset() {
        resetCount++;
        mapChangeCount++;
        lamps.lightChangedEverywhere();
        tiles.reset();
        doors.reset();
        sprites.reset();
        for (int i = 0; i < players.size(); i++) {
            players.get(i).reset();
        }
        events.clear();
        ticks = 0;
        pendingTime = 0;
    }

    /** Makes this world equal to another, which must have the same number of players. */
    @SuppressWarnings("ReferenceEquality") // Comparing two scenes would cost as much as loading one.
    public void copyFrom(WorldState source) {
        if (scene() != source.scene()) {
            load(source.scene());
        }
        mapChangeCount++;
        lamps.lightChangedEverywhere();
        tiles.copyFrom(source.tiles);
        doors.copyFrom(source.doors);
        sprites.copyFrom(source.sprites);
        for (int i = 0; i < players.size(); i++) {
            players.get(i).transfer(source.players.get(i), Archive.COPY);
        }
        events.copyFrom(source.events);
        ticks = source.ticks;
        pendingTime = source.pendingTime;
    }

    /** Writes this world, or reads it while it is new and has no players. */
    void transfer(Archive archive) {
        ticks = archive.whole(ticks, 0, MAX_COUNT);
        pendingTime = archive.whole(Math.min(pendingTime, MAX_PENDING_TIME), 0, MAX_PENDING_TIME);
        int playerCount = archive.count(players.size(), PlayerState.MIN_SAVED_BYTES);
        while (players.size() < playerCount) {
            players.add(new PlayerState(this));
        }
        tiles.transfer(archive);
        doors.transfer(archive, DoorState.MIN_SAVED_BYTES);
        sprites.transfer(archive, SpriteState.MIN_SAVED_BYTES);
        for (PlayerState player : players) {
            player.transfer(player, archive);
        }
        events.transfer(archive, sprites.idCount(), tiles.width() * tiles.height());
    }

    /** Returns true if a point is on the map and not in a wall, so that a ray can start there. */
    public boolean isInside(double x, double y) {
        int cell = tiles.cellAt(x, y);
        return cell != Tiles.OFF_MAP && !tiles.kind(cell).stopsRays;
    }

    /** Returns true if a point is {@linkplain #isInside inside} the map, and not in the solid part of a door. */
    public boolean isClear(double x, double y) {
        if (!isInside(x, y)) {
            return false;
        }
        int cell = tiles.cellAt(x, y);
        return !(tiles.kind(cell).isDoor() && doors.at(cell).contains(x - (int) x, y - (int) y));
    }

    /**
     * Changes a cell, together with the door or the anchored sprite in it.
     *
     * @return false, with nothing changed, if the edit would leave the map open or put something solid on a body
     */
    public boolean setCell(int x, int y, Kind kind) {
        int cell = tiles.index(x, y);
        Kind floor = kind.floor == Kind.NONE ? kind : tiles.kinds.of(kind.floor);
        if (tiles.wouldOpenMap(x, y, kind)
                || (kind.blocksBodies && collisions.isOccupied(cell))
                || (floor.isFloor() && floorEdits.wouldCrush(cell, floor))) {
            return false;
        }
        removeDoorOrSprite(cell);
        tiles.set(cell, kind.symbol);
        if (floor.isFloor()) {
            floorEdits.set(cell, floor);
        }
        cellChanged(cell);
        if (kind.isDoor()) {
            doors.addFromMap(cell);
        } else if (kind.isSprite()) {
            sprites.addFromMap(cell);
        }
        updateDoorsBeside(x, y);
        return true;
    }

    /** Changes the floor of a cell, and leaves whatever stands on it. Returns false if that would crush a body. */
    public boolean setFloor(int cell, Kind floor) {
        if (floorEdits.wouldCrush(cell, floor)) {
            return false;
        }
        floorEdits.set(cell, floor);
        cellChanged(cell);
        return true;
    }

    /** Reports that a player has used a wall, and works it if it is a switch. */
    public void useWall(PlayerState player, int cell) {
        Kind wall = tiles.kind(cell);
        events.add(Event.Type.WALL_USED, player, null, wall.symbol, cell);
        if (wall.opens != Kind.NONE) {
            doors.openAll(wall.opens);
        }
        if (wall.becomes != Kind.NONE) {
            setCell(tiles.x(cell), tiles.y(cell), tiles.kinds.of(wall.becomes));
        }
    }

    private void cellChanged(int cell) {
        mapChangeCount++;
        lamps.lightChangedAround(cell);
    }

    private void removeDoorOrSprite(int cell) {
        SpriteState sprite = sprites.anchoredIn(cell);
        if (sprite != null) {
            sprites.remove(sprite);
        } else if (tiles.kind(cell).isDoor()) {
            doors.release(doors.at(cell).id);
        }
    }

    private void updateDoorsBeside(int x, int y) {
        for (Direction side : SIDES) {
            if (tiles.kind(x + side.dx(), y + side.dy()).isDoor()) {
                doors.updateShape(doors.at(tiles.index(x + side.dx(), y + side.dy())));
            }
        }
    }
}
