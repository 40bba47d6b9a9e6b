package org.cub3d.raycast;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;
import org.cub3d.raycast.grid.Tiles;

/**
 * A scene in motion: its doors, its players and its time. Time moves in fixed ticks, and the same calls always give the
 * same states, bit for bit, on any platform.
 *
 * <pre>{@code
 * World world = World.of(scene);
 * Player player = world.addPlayer();
 * player.steer(1, 0, 0);
 * world.tick();
 * }</pre>
 */
public final class World {
    /** How many ticks make a second. */
    public static final int TICKS_PER_SECOND = 120;

    private static final long NANOS_PER_SECOND = 1_000_000_000;
    private static final long LONGEST_ADVANCE = NANOS_PER_SECOND / 4;

    private final Scene scene;
    private final Tiles tiles;
    private final List<Player> players = new ArrayList<>();
    private long ticks;
    /** Time given to {@link #advance} and not yet run, in billionths of a tick. */
    private long owed;

    private World(Scene scene) {
        this.scene = scene;
        this.tiles = new Tiles(scene);
    }

    /**
     * Makes a world. It takes about a byte for each cell.
     *
     * @param scene the level
     * @return a world at tick 0, with its doors shut and no players
     */
    public static World of(Scene scene) {
        return new World(scene);
    }

    /** {@return the scene that this world was made from} */
    public Scene scene() {
        return scene;
    }

    /**
     * Adds a player. Players do not block each other.
     *
     * @return a player who stands at the spawn
     */
    public Player addPlayer() {
        Player player = new Player(this);
        players.add(player);
        return player;
    }

    /**
     * Takes a player out, who then neither moves, nor uses a door, nor holds one open.
     *
     * @param player one from {@link #addPlayer}
     */
    public void removePlayer(Player player) {
        players.remove(player);
    }

    /** Runs one tick: doors slide, and each player moves as it is steered. */
    public void tick() {
        ticks++;
        tiles.doors.tick();
        // By index, since an iterator would be allocated.
        for (int i = 0; i < players.size(); i++) {
            players.get(i).tick();
        }
    }

    /**
     * Keeps up with a real clock, by running the ticks that fit and saving the rest for the next call. A pause of over a
     * quarter of a second counts as only that long; a simulation that wants more calls {@link #tick}.
     *
     * @param elapsedNanos the time since the last call; a negative one counts as none
     */
    public void advance(long elapsedNanos) {
        owed += Math.max(0, Math.min(LONGEST_ADVANCE, elapsedNanos)) * TICKS_PER_SECOND;
        for (; owed >= NANOS_PER_SECOND; owed -= NANOS_PER_SECOND) {
            tick();
        }
    }

    /** {@return how many ticks have run} */
    public long ticks() {
        return ticks;
    }

    /**
     * Tells whether a camera or a ray may be at a point.
     *
     * @param x in cells
     * @param y in cells
     * @return false in a wall, in the solid part of a door, and outside the map
     */
    public boolean isClear(double x, double y) {
        return tiles.isClear(x, y);
    }

    /**
     * Casts one ray. It passes sprites and the open part of a door, and always ends, since the map is closed.
     *
     * @param x where it starts, in cells
     * @param y where it starts, in cells
     * @param heading compass degrees
     * @param hit overwritten with what the ray meets
     * @return {@code hit}
     * @throws IllegalArgumentException if the start is not {@linkplain #isClear clear}
     */
    public Hit cast(double x, double y, double heading, Hit hit) {
        requireClear(x, y);
        hit.cast(tiles, x, y, Arguments.finite(heading, "heading"));
        return hit;
    }

    /**
     * Tells how far a door has slid.
     *
     * @param cellX the door's column
     * @param cellY the door's row
     * @return from 0, shut, to 1, open
     * @throws IllegalArgumentException if there is no door there
     */
    public double doorOpening(int cellX, int cellY) {
        return tiles.doors.opening(doorAt(cellX, cellY));
    }

    /**
     * Starts a door opening or shutting, which takes half a second, or reverses it if it is moving.
     *
     * @param cellX the door's column
     * @param cellY the door's row
     * @return false if a player is in the doorway, so that it stays open
     * @throws IllegalArgumentException if there is no door there
     */
    public boolean toggleDoor(int cellX, int cellY) {
        return toggleDoor(doorAt(cellX, cellY));
    }

    boolean has(Player player) {
        return players.contains(player);
    }

    boolean toggleDoor(int cell) {
        for (int i = 0; i < players.size(); i++) {
            if (players.get(i).overlaps(cell)) {
                return false;
            }
        }
        tiles.doors.toggle(cell);
        return true;
    }

    private int doorAt(int cellX, int cellY) {
        if (scene.cell(cellX, cellY) != Cell.DOOR) {
            throw new IllegalArgumentException("there is no door at (" + cellX + ", " + cellY + ")");
        }
        return tiles.index(cellX, cellY);
    }

    void requireClear(double x, double y) {
        if (!isClear(x, y)) {
            throw Arguments.notInTheOpen(x, y);
        }
    }

    Tiles tiles() {
        return tiles;
    }
}
