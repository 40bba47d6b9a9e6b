package org.cub3d.raycast;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;
import org.cub3d.raycast.cast.Probe;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Thing;
import org.cub3d.raycast.world.WorldState;

/**
 * A scene in motion: its cells, doors, sprites, players and time. Time moves in fixed ticks, and the same calls always
 * give the same states, bit for bit, on any platform.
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

    private static final int MOST_SPRITES = 100_000_000;

    final WorldState state;

    private final List<Player> players = new ArrayList<>();

    /** By their numbers in the state's pools. */
    private final List<Sprite> sprites = new ArrayList<>();

    private final List<Door> doors = new ArrayList<>();

    private World(Scene scene) {
        this.state = new WorldState(scene);
        makeHandles();
    }

    private void makeHandles() {
        while (sprites.size() < state.things.capacity()) {
            sprites.add(new Sprite(this, state.things.get(sprites.size())));
        }
        while (doors.size() < state.doors.capacity()) {
            doors.add(new Door(state, state.doors.get(doors.size())));
        }
    }

    /**
     * Makes a world. It takes about a byte for each cell, and 250 for each sprite.
     *
     * @param scene the level
     * @return a world at tick 0, with its doors shut and no players
     */
    public static World of(Scene scene) {
        return new World(scene);
    }

    /** {@return the scene that this world started from; {@link #symbol} tells what is in a cell now} */
    public Scene scene() {
        return state.scene;
    }

    /**
     * Goes back to the scene at tick 0, with every player at the spawn. It costs what has changed, and allocates
     * nothing.
     */
    public void reset() {
        state.reset();
    }

    /**
     * Starts another scene, with the same players at its spawn. It allocates nothing if this world has had as many
     * cells, doors and sprites before. Its renderers follow; give them {@linkplain Renderer#textures new textures} if
     * need be.
     *
     * @param scene the level
     */
    public void load(Scene scene) {
        state.load(Objects.requireNonNull(scene, "scene"));
        makeHandles();
    }

    /**
     * Takes on another world's whole state, and then goes on exactly as that one would. Players and sprites keep their
     * numbers. Between worlds of one scene and as many players, it costs what has changed, and allocates nothing.
     *
     * @param source is not changed
     */
    public void copyFrom(World source) {
        if (source == this) {
            return;
        }
        while (players.size() > source.players.size()) {
            removePlayer(players.get(players.size() - 1));
        }
        while (players.size() < source.players.size()) {
            addPlayer();
        }
        state.copyFrom(source.state);
        makeHandles();
    }

    /** {@return a new world in the same state} */
    public World copy() {
        World copy = new World(scene());
        copy.copyFrom(this);
        return copy;
    }

    /**
     * Adds a player. Players do not block each other.
     *
     * @return a player who stands at the spawn
     */
    public Player addPlayer() {
        Player player = new Player(this);
        players.add(player);
        state.walkers.add(player.walker);
        return player;
    }

    /**
     * Takes a player out, who then neither moves, nor uses a door, nor holds one open.
     *
     * @param player one from {@link #addPlayer}
     */
    public void removePlayer(Player player) {
        int place = players.indexOf(player);
        if (place >= 0) {
            players.remove(place);
            state.walkers.remove(place);
            state.events.forgetPlayer(place);
        }
    }

    /** {@return how many players there are} */
    public int playerCount() {
        return players.size();
    }

    /**
     * Gives a player by number, as for finding one in a copy.
     *
     * @param number from 0, in the order in which they were added
     * @return the player
     * @throws IndexOutOfBoundsException if there is no such player
     */
    public Player player(int number) {
        return players.get(number);
    }

    /**
     * Adds a sprite. A point too near a wall is moved just clear of it. It allocates nothing while there is
     * {@linkplain #reserveSprites room}, which at first there is for 64.
     *
     * @param symbol {@code 2}, or the character of a sprite, key or exit of the legend, which gives its look and
     *     options
     * @param x in cells
     * @param y in cells
     * @return the sprite
     * @throws IllegalArgumentException if the character is not a sprite's, or a body could not stand there
     */
    public Sprite addSprite(char symbol, double x, double y) {
        Kind kind = kindOf(symbol);
        if (!kind.isSprite()) {
            throw new IllegalArgumentException(Arguments.describe(symbol) + " is not the character of a sprite");
        }
        requireFree(x, y);
        Thing thing = state.things.add(kind, x, y);
        makeHandles();
        return sprites.get(thing.id);
    }

    /**
     * Takes a sprite out. If it was added, its object and number may be given out again; the scene's own never are.
     *
     * @param sprite one of this world's; if it is already gone, nothing happens
     * @throws IllegalArgumentException if it is another world's
     */
    public void removeSprite(Sprite sprite) {
        if (sprite.world != this) {
            throw new IllegalArgumentException("sprite " + sprite.id() + " is of another world");
        }
        if (sprite.isPresent()) {
            state.things.remove(sprite.thing);
        }
    }

    /**
     * Makes room, so that adding sprites allocates nothing.
     *
     * @param more how many to make room for, beyond {@link #spriteCount}
     * @throws IllegalArgumentException if that is negative, or over 100 million
     */
    public void reserveSprites(int more) {
        state.things.reserve(
                state.things.used() + (int) Arguments.between(0, MOST_SPRITES, more, "the number of sprites"));
        makeHandles();
    }

    /** {@return how many numbers have been given to sprites, some of which may since have gone} */
    public int spriteCount() {
        return state.things.used();
    }

    /**
     * Gives a sprite by number. The scene's own come first, in reading order.
     *
     * @param id from 0, and less than {@link #spriteCount}
     * @return the sprite, which may not be {@linkplain Sprite#isPresent present}
     * @throws IndexOutOfBoundsException if no sprite has that number
     */
    public Sprite sprite(int id) {
        return sprites.get(Objects.checkIndex(id, spriteCount()));
    }

    /**
     * Tells what is in a cell now. A sprite is part of its cell until it is moved or removed.
     *
     * @param cellX the column
     * @param cellY the row
     * @return its character; a space anywhere outside the map
     */
    public char symbol(int cellX, int cellY) {
        return state.tiles.kind(cellX, cellY).symbol;
    }

    /**
     * Tells what sort of cell a square is now.
     *
     * @param cellX the column
     * @param cellY the row
     * @return the cell; {@link Cell#VOID} anywhere outside the map
     */
    public Cell cell(int cellX, int cellY) {
        return state.tiles.cell(cellX, cellY);
    }

    /**
     * Tells whether a body can be in a cell now, as for finding a path.
     *
     * @param cellX the column
     * @param cellY the row
     * @return false for a wall, a door that is not fully open, a solid sprite's cell, and outside the map
     */
    public boolean isFree(int cellX, int cellY) {
        return state.tiles.contains(cellX, cellY) && !state.bodies.blocks(state.tiles.index(cellX, cellY));
    }

    /**
     * Changes a cell, with any door or sprite that is part of it. A new door is shut.
     *
     * @param cellX the column
     * @param cellY the row
     * @param symbol a space, {@code 0}, {@code 1}, {@code 2}, {@code D}, or a character of the legend
     * @return false, with nothing changed, if it would open the map or bury a player or a sprite that has moved
     * @throws IllegalArgumentException if the cell is off the map, or the character is none of those
     */
    public boolean setCell(int cellX, int cellY, char symbol) {
        if (!state.tiles.contains(cellX, cellY)) {
            throw new IllegalArgumentException("the cell (" + cellX + ", " + cellY + ") is off the map");
        }
        boolean done = state.setCell(cellX, cellY, kindOf(symbol));
        makeHandles();
        return done;
    }

    /**
     * Takes the oldest event that has not been read. The latest 1024 are kept.
     *
     * @param event overwritten, if there is one
     * @return whether there was one
     */
    public boolean poll(Event event) {
        if (state.events.isEmpty()) {
            return false;
        }
        event.read(this, state.events);
        state.events.drop();
        return true;
    }

    /**
     * Runs one tick: doors slide, sprites walk, and each player moves as it is steered, picks things up, and swings.
     */
    public void tick() {
        state.tick();
        for (int i = 0; i < players.size(); i++) {
            players.get(i).strikeIfDue();
        }
    }

    /**
     * Keeps up with a real clock, by running the ticks that fit and saving the rest for the next call. A pause of over
     * a quarter of a second counts as only that long; a simulation that wants more calls {@link #tick}.
     *
     * @param elapsedNanos the time since the last call; a negative one counts as none
     */
    public void advance(long elapsedNanos) {
        advance(elapsedNanos, () -> {});
    }

    /**
     * Keeps up with a real clock, and runs a game's own rules in step with the world's.
     *
     * @param elapsedNanos the time since the last call
     * @param afterEachTick the rules
     */
    public void advance(long elapsedNanos, Runnable afterEachTick) {
        state.owed += Math.max(0, Math.min(LONGEST_ADVANCE, elapsedNanos)) * TICKS_PER_SECOND;
        while (state.owed >= NANOS_PER_SECOND) {
            state.owed -= NANOS_PER_SECOND; // First, since the rules may reset the world.
            tick();
            afterEachTick.run();
        }
    }

    /** {@return how many ticks have run} */
    public long ticks() {
        return state.ticks;
    }

    /**
     * Tells whether a camera or a ray may be at a point.
     *
     * @param x in cells
     * @param y in cells
     * @return false in a wall, in the solid part of a door, and outside the map
     */
    public boolean isClear(double x, double y) {
        return state.isClear(x, y);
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
        return cast(x, y, heading, Probe.Targets.NONE, hit);
    }

    /**
     * Casts one ray that sprites stop too. It meets a sprite by passing within half its scale of its centre, whatever
     * its elevation or its picture. One whose centre is where the ray starts is passed over, so a sprite can look and
     * shoot.
     *
     * @param x where it starts, in cells
     * @param y where it starts, in cells
     * @param heading compass degrees
     * @param hit overwritten with what the ray meets
     * @return {@code hit}
     * @throws IllegalArgumentException if the start is not {@linkplain #isClear clear}
     */
    public Hit castWithSprites(double x, double y, double heading, Hit hit) {
        return cast(x, y, heading, Probe.Targets.ALL, hit);
    }

    private Hit cast(double x, double y, double heading, Probe.Targets targets, Hit hit) {
        requireClear(x, y);
        Arguments.finite(heading, "heading");
        return hit.cast(this, x, y, Compass.east(heading), Compass.south(heading), targets);
    }

    /**
     * Tells whether no wall or door lies between two points. Sprites hide nothing.
     *
     * @param fromX in cells
     * @param fromY in cells
     * @param toX in cells
     * @param toY in cells
     * @param hit overwritten: if the answer is false, with what is in the way
     * @return whether one can be seen from the other
     * @throws IllegalArgumentException if the first point is not {@linkplain #isClear clear}
     */
    public boolean canSee(double fromX, double fromY, double toX, double toY, Hit hit) {
        requireClear(fromX, fromY);
        double east = Arguments.finite(toX, "toX") - fromX;
        double south = Arguments.finite(toY, "toY") - fromY;
        double distance = Math.sqrt(east * east + south * south);
        if (distance == 0 || distance == Double.POSITIVE_INFINITY) {
            return distance == 0;
        }
        return hit.cast(this, fromX, fromY, east / distance, south / distance, Probe.Targets.NONE)
                        .distance()
                >= distance;
    }

    /**
     * Gives a door, to lock it or to change how it moves.
     *
     * @param cellX the door's column
     * @param cellY the door's row
     * @return the door
     * @throws IllegalArgumentException if there is no door there
     */
    public Door door(int cellX, int cellY) {
        if (cell(cellX, cellY) != Cell.DOOR) {
            throw new IllegalArgumentException("there is no door at (" + cellX + ", " + cellY + ")");
        }
        return doors.get(state.doors.at(state.tiles.index(cellX, cellY)).id);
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
        return door(cellX, cellY).opening();
    }

    /**
     * Starts a door opening or shutting, which takes half a second, or reverses it if it is moving. It needs no key.
     *
     * @param cellX the door's column
     * @param cellY the door's row
     * @return false if a player or a sprite is in the doorway, so that it stays open
     * @throws IllegalArgumentException if there is no door there
     */
    public boolean toggleDoor(int cellX, int cellY) {
        return door(cellX, cellY).toggle();
    }

    boolean has(Player player) {
        return players.contains(player);
    }

    private Kind kindOf(char symbol) {
        if (!state.tiles.kinds.has(symbol)) {
            throw new IllegalArgumentException("the scene has no kind of cell " + Arguments.describe(symbol));
        }
        return state.tiles.kinds.of(symbol);
    }

    private void requireClear(double x, double y) {
        if (!isClear(x, y)) {
            throw Arguments.notInTheOpen(x, y);
        }
    }

    /** A door may shut on a camera, since a camera is not in the world. It then sees out of that door. */
    void requireViewpoint(Camera camera) {
        if (!state.isInside(camera.x(), camera.y())) {
            throw Arguments.notInTheOpen(camera.x(), camera.y());
        }
    }

    void requireFree(double x, double y) {
        int cell = state.tiles.cellAt(x, y);
        if (cell < 0 || state.bodies.blocks(cell)) {
            throw cell >= 0 && state.tiles.kind(cell).isSprite()
                    ? new IllegalArgumentException("(" + x + ", " + y + ") is in the cell of a solid sprite")
                    : Arguments.notInTheOpen(x, y);
        }
    }
}
