package org.cub3d.raycast;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;
import org.cub3d.format.Spawn;
import org.cub3d.raycast.cast.HitFinder;
import org.cub3d.raycast.world.Body;
import org.cub3d.raycast.world.Chasers;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.SaveFile;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * A running simulation of a scene, with its cells, doors, sprites and players. Time moves in fixed steps called
 * <em>ticks</em>. The simulation is deterministic: the same calls always lead to the same state, bit for bit, on any
 * platform.
 *
 * <pre>{@code
 * World world = World.of(scene);
 * Player player = world.addPlayer();
 * player.steer(1, 0, 0);
 * world.tick();
 * }</pre>
 *
 * @since 0.1.0
 */
public final class World {
    /** The number of ticks in one second. */
    public static final int TICKS_PER_SECOND = 120;

    /** A quarter of a second. */
    private static final long MAX_ADVANCE_NANOS = 250_000_000;

    private static final double MAX_RISE = 1000;
    private static final int MAX_RESERVED_SPRITES = 100_000_000;

    final WorldState state;

    // The public objects that wrap the parts of the state, indexed by number or id.
    private final List<Player> players = new ArrayList<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();

    private final HitFinder sightFinder = new HitFinder();
    private final Chasers.Sight sight = this::isInSight;

    private World(Scene scene) {
        this.state = new WorldState(scene);
        state.sprites.forEachItemEver(sprite -> sprites.add(new Sprite(this, sprite)));
        state.doors.forEachItemEver(door -> doors.add(new Door(state, door)));
    }

    /**
     * Creates a world. It takes about one byte of memory for each cell, and 350 bytes for each sprite.
     * If any sprite {@linkplain Sprite#chase chases}, each player takes 4 more bytes for each cell.
     *
     * @param scene the level to simulate
     * @return a new world at tick 0, with its doors closed and no players
     */
    public static World of(Scene scene) {
        return new World(scene);
    }

    /**
     * Returns the scene that this world started from. It does not reflect later changes, so use {@link #symbol} to find
     * what is in a cell now.
     *
     * @return the scene
     */
    public Scene scene() {
        return state.scene();
    }

    /**
     * Goes back to the start of the scene, at tick 0, with every player at the spawn. It allocates nothing, and the
     * time that it takes depends on how much has changed, not on the size of the map.
     *
     * @since 0.2.0
     */
    public void reset() {
        state.reset();
    }

    /**
     * Starts another scene, and puts the existing players at its spawn. It allocates nothing if this world has held as
     * many cells, doors and sprites before, with kinds of floor and light if the new scene has them. The world's
     * renderers draw the new scene from then on. If it has other textures, pass them to {@link Renderer#textures}.
     *
     * @param scene the level to simulate
     * @since 0.2.0
     */
    public void load(Scene scene) {
        state.load(Objects.requireNonNull(scene, "scene"));
    }

    /**
     * Copies another world's whole state into this one, which then behaves exactly as the other would. Players keep
     * their numbers, and sprites their ids. If both worlds have the same scene and the same number of players, it
     * allocates nothing, unless this world has to grow as the other did, and the time that it takes depends only on how
     * much has changed in them.
     *
     * @param source the world to copy, which is not changed
     * @since 0.2.0
     */
    public void copyFrom(World source) {
        if (source != this) {
            copyFrom(source.state);
        }
    }

    private void copyFrom(WorldState source) {
        while (players.size() > source.playerCount()) {
            removePlayer(players.get(players.size() - 1));
        }
        while (players.size() < source.playerCount()) {
            players.add(
                    new Player(this, state.addPlayer())); // The spawn may be blocked, but the copy moves the player.
        }
        state.copyFrom(source);
    }

    /**
     * {@return a new world in the same state as this one}
     *
     * @since 0.2.0
     */
    public World copy() {
        World copy = new World(scene());
        copy.copyFrom(this);
        return copy;
    }

    /**
     * Saves the world's whole state. The result holds only what has changed since the start, and not the scene itself.
     * Later releases will be able to read it.
     *
     * @param out where to write. It is flushed, and left open
     * @throws IOException if the stream fails, or the result would be over 256 MB
     * @since 0.3.0
     */
    public void write(OutputStream out) throws IOException {
        SaveFile.write(state, out);
    }

    /**
     * Restores a state that {@link #write} saved, as {@link #copyFrom} would. This world must have the same level,
     * though its textures, colours and light may differ. If this method throws, the world is unchanged.
     *
     * @param in where to read from. It is left open, just after the saved world, so your own data can follow
     * @throws IOException if the stream fails, or what it holds is not a saved world, is cut short, is damaged, or is
     *     of another level or a later version. The message says which
     * @since 0.3.0
     */
    public void read(InputStream in) throws IOException {
        copyFrom(SaveFile.read(scene(), in));
    }

    /**
     * Adds a player. Players do not block each other.
     *
     * @return the new player, who stands at the spawn
     * @throws IllegalStateException if {@link #setCell} has put something in the spawn's cell, so that it is not
     *     {@linkplain #isFree free}
     */
    public Player addPlayer() {
        Spawn spawn = scene().spawn();
        if (state.collisions.blocks(state.tiles.index(spawn.x(), spawn.y()))) {
            throw new IllegalStateException("the spawn, (" + spawn.x() + ", " + spawn.y() + "), is blocked");
        }
        Player player = new Player(this, state.addPlayer());
        players.add(player);
        return player;
    }

    /**
     * Removes a player. After that, the player does not move, cannot use doors, and does not keep a door from closing.
     *
     * @param player a player from {@link #addPlayer}
     */
    public void removePlayer(Player player) {
        int number = players.indexOf(player);
        if (number >= 0) {
            players.remove(number);
            state.removePlayer(number);
        }
    }

    /**
     * {@return the number of players}
     *
     * @since 0.2.0
     */
    public int playerCount() {
        return players.size();
    }

    /**
     * Returns a player by number, for example to find the same player in a copy of the world.
     *
     * @param number the player's number, counting from 0 in the order in which the current players were added
     * @return the player
     * @throws IndexOutOfBoundsException if there is no such player
     * @since 0.2.0
     */
    public Player player(int number) {
        return players.get(number);
    }

    /**
     * Adds a sprite. If the point is too close to a wall, the sprite is pushed just clear of it. It allocates nothing
     * while there is {@linkplain #reserveSprites room}, and a new world has room for 64 more sprites.
     *
     * @param symbol {@code 2}, or the character of a sprite, key or exit in the legend. It decides the sprite's texture
     *     and options
     * @param x the position's x, in cells
     * @param y the position's y, in cells
     * @return the new sprite
     * @throws IllegalArgumentException if the character does not stand for a sprite, or the point is not in a
     *     {@linkplain #isFree free} cell
     * @since 0.2.0
     */
    public Sprite addSprite(char symbol, double x, double y) {
        Kind kind = spriteKindOf(symbol);
        requireFree(x, y);
        return sprites.get(state.sprites.add(kind, x, y).id());
    }

    /**
     * Removes a sprite. If it was added after the scene was loaded, its object and its id may be reused for a later
     * sprite, but not while an event names it: only from the first tick after that event has been {@linkplain #poll
     * read}. Until then it still takes up {@linkplain #reserveSprites room}. The scene's own sprites are never reused.
     *
     * @param sprite a sprite of this world; if it has already been removed, nothing happens
     * @throws IllegalArgumentException if the sprite belongs to another world
     * @since 0.2.0
     */
    public void removeSprite(Sprite sprite) {
        if (sprite.world != this) {
            throw new IllegalArgumentException("sprite " + sprite.id() + " belongs to another world");
        }
        if (sprite.isPresent()) {
            state.sprites.remove(sprite.state);
        }
    }

    /**
     * Makes room for more sprites, so that adding them later allocates nothing.
     *
     * @param more how many sprites to make room for, beyond {@link #spriteCount}
     * @throws IllegalArgumentException if that number is negative, or over 100 million
     * @since 0.2.0
     */
    public void reserveSprites(int more) {
        Arguments.between(0, MAX_RESERVED_SPRITES, more, "the number of sprites");
        state.sprites.reserve(spriteCount() + more);
    }

    /**
     * {@return the number of sprite ids that have been handed out, including those of sprites since removed}
     *
     * @since 0.2.0
     */
    public int spriteCount() {
        return state.sprites.idCount();
    }

    /**
     * Returns a sprite by id. The scene's own sprites have the lowest ids, in the map's reading order.
     *
     * @param id from 0 to {@code spriteCount() - 1}
     * @return the sprite, which may no longer be {@linkplain Sprite#isPresent present}
     * @throws IndexOutOfBoundsException if no sprite has that id
     * @since 0.2.0
     */
    public Sprite sprite(int id) {
        return sprites.get(Objects.checkIndex(id, spriteCount()));
    }

    /**
     * Returns the character that a cell has now. A sprite from the map counts as its cell's character until it is moved
     * or removed.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @return the character, which is a space anywhere outside the map
     * @since 0.2.0
     */
    public char symbol(int cellX, int cellY) {
        Kind kind = state.tiles.kind(cellX, cellY);
        return kind.isFloor() ? floor(cellX, cellY) : kind.symbol;
    }

    /**
     * Returns the type that a cell has now.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @return the type, which is {@link Cell#VOID} anywhere outside the map
     * @since 0.2.0
     */
    public Cell cell(int cellX, int cellY) {
        return state.tiles.kind(cellX, cellY).type;
    }

    /**
     * Checks whether a player or a sprite can enter a cell now, for example to find a path.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @return false for a wall, bars, a door that is not fully open, a cell that a solid sprite fills or that has no
     *     headroom, and anywhere outside the map
     * @since 0.2.0
     */
    public boolean isFree(int cellX, int cellY) {
        return state.tiles.contains(cellX, cellY)
                && !state.collisions.blocks(state.tiles.index(cellX, cellY))
                && state.terrain.at(state.tiles.index(cellX, cellY)).hasHeadroom();
    }

    /**
     * Returns the height of a cell's floor, or of the top of a wall.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @return the height above plain floor, which is negative infinity in the void and outside the map
     * @since 0.4.0
     */
    public double level(int cellX, int cellY) {
        return switch (cell(cellX, cellY)) {
            case VOID -> Double.NEGATIVE_INFINITY;
            case WALL -> state.terrain.wallTop(cellX, cellY);
            default -> state.terrain.level(state.tiles.index(cellX, cellY));
        };
    }

    /**
     * Returns the height of a cell's ceiling. In a doorway, that is the top of the door.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @return the height above plain floor, which is infinite under the sky, above a wall and in the void
     * @since 0.4.0
     */
    public double roof(int cellX, int cellY) {
        return cell(cellX, cellY).isWalkable()
                ? state.terrain.at(state.tiles.index(cellX, cellY)).roof()
                : Double.POSITIVE_INFINITY;
    }

    /**
     * Changes a cell of the map. A door or a sprite that was part of the cell is removed. A new door starts closed. The
     * cell keeps its {@linkplain #floor floor}, unless the new kind is a floor or names one with {@code on}.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @param symbol a space, {@code 0}, {@code 1}, {@code 2}, {@code D}, or a character of the legend
     * @return true if the cell was changed. It is false if the change would leave the map open, or would put something
     *     solid on a player or on a sprite that is not part of a cell
     * @throws IllegalArgumentException if the cell is off the map, or the character is none of those
     * @since 0.2.0
     */
    public boolean setCell(int cellX, int cellY, char symbol) {
        requireOnMap(cellX, cellY);
        return state.setCell(cellX, cellY, kindOf(symbol));
    }

    /**
     * Returns the floor that a cell has now, whatever stands on it. {@link Scene#floor} says which it starts with.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @return {@code 0}, or the character of a floor in the legend. It is {@code 0} anywhere outside the map
     * @since 0.3.0
     */
    public char floor(int cellX, int cellY) {
        Tiles tiles = state.tiles;
        return tiles.contains(cellX, cellY) ? tiles.floor(tiles.index(cellX, cellY)).symbol : Cell.FLOOR.symbol();
    }

    /**
     * Changes the floor of a cell, and with it the ceiling, the ambient light and any lamp that the floor has. A door
     * or a sprite that is in the cell stays. Whatever stands there rises with the floor, or falls after it.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @param symbol {@code 0}, or the character of a floor in the legend
     * @return true, unless the floor has no headroom and a player, or a sprite that is not part of a cell, is there
     * @throws IllegalArgumentException if the cell is off the map, or the character is neither of those
     * @since 0.3.0
     */
    public boolean setFloor(int cellX, int cellY, char symbol) {
        requireOnMap(cellX, cellY);
        Kind kind = kindOf(symbol);
        if (!kind.isFloor()) {
            throw new IllegalArgumentException(Arguments.quote(symbol) + " is not the character of a floor");
        }
        return state.setFloor(state.tiles.index(cellX, cellY), kind);
    }

    /**
     * Takes the oldest unread event from the world's queue. The queue keeps only the latest 1024 events, and takes none
     * about floors or walls while it is half full.
     *
     * @param event receives the event, if there is one
     * @return true if there was an event
     * @since 0.2.0
     */
    public boolean poll(Event event) {
        if (state.events.isEmpty()) {
            return false;
        }
        event.copyOldest(this, state.events);
        state.events.removeOldest();
        return true;
    }

    /**
     * Runs one tick. Doors slide, sprites walk, each player moves and picks up keys, chasers follow, and weapons
     * strike.
     */
    public void tick() {
        state.tick(sight);
        for (int i = 0; i < players.size(); i++) {
            players.get(i).strikeIfDue();
        }
    }

    /**
     * Keeps the world in step with a real clock. It runs as many ticks as fit in the elapsed time, and saves the
     * remainder for the next call. A pause of over a quarter of a second counts as a quarter of a second. To simulate
     * more time than that at once, call {@link #tick} in a loop.
     *
     * @param elapsedNanos the time since the last call, in nanoseconds; a negative time counts as 0
     */
    public void advance(long elapsedNanos) {
        advance(elapsedNanos, () -> {});
    }

    /**
     * Does the same as {@link #advance(long)}, and runs your own code after each tick, such as the rules of a game.
     *
     * @param elapsedNanos the time since the last call, in nanoseconds
     * @param afterEachTick the code to run, which may change or reset the world
     * @since 0.2.0
     */
    public void advance(long elapsedNanos, Runnable afterEachTick) {
        state.addPendingTime(Math.max(0, Math.min(MAX_ADVANCE_NANOS, elapsedNanos)));
        while (state.takePendingTick()) {
            tick();
            afterEachTick.run();
        }
    }

    /** {@return the number of ticks that have run since the scene started} */
    public long ticks() {
        return state.ticks();
    }

    /**
     * Checks whether a point is in open space, so that a camera can stand there or a ray can start there.
     *
     * @param x the point's x, in cells
     * @param y the point's y, in cells
     * @return false in a wall, in the solid part of a door, and outside the map
     */
    public boolean isClear(double x, double y) {
        return state.isClear(x, y);
    }

    /**
     * Casts a ray to the nearest wall or door. It passes through sprites, bars, see-through doors and the open part of
     * a doorway. It is level, at the height of an eye, so a step can stop it, and it can {@linkplain Hit#leftMap pass
     * over} low walls.
     *
     * @param x the starting point's x, in cells
     * @param y the starting point's y, in cells
     * @param heading the ray's direction, in compass degrees
     * @param hit receives the result
     * @return {@code hit}
     * @throws IllegalArgumentException if the starting point is not {@linkplain #isClear clear}
     */
    public Hit cast(double x, double y, double heading, Hit hit) {
        return cast(x, y, heading, HitFinder.NO_SPRITES, hit);
    }

    /**
     * Casts a ray to the nearest wall, door or sprite. The ray hits a sprite if it passes within half the sprite's
     * scale of its centre, or half a cell if that is less. Whatever its picture, a sprite counts as at least a cell
     * tall. A sprite whose centre is the starting point is ignored, so you can cast from a sprite to make it look or
     * shoot.
     *
     * @param x the starting point's x, in cells
     * @param y the starting point's y, in cells
     * @param heading the ray's direction, in compass degrees
     * @param hit receives the result
     * @return {@code hit}
     * @throws IllegalArgumentException if the starting point is not {@linkplain #isClear clear}
     * @since 0.2.0
     */
    public Hit castWithSprites(double x, double y, double heading, Hit hit) {
        return cast(x, y, heading, HitFinder.ALL_SPRITES, hit);
    }

    /**
     * Does the same as {@link #castWithSprites(double, double, double, Hit)}, but passes through any sprite that fails
     * a test. For example, {@code Sprite::isBreakable} shoots past pick-ups.
     *
     * @param x the starting point's x, in cells
     * @param y the starting point's y, in cells
     * @param heading the ray's direction, in compass degrees
     * @param targets says whether the ray can hit a sprite. It must not change the world
     * @param hit receives the result
     * @return {@code hit}
     * @throws IllegalArgumentException if the starting point is not {@linkplain #isClear clear}
     * @since 0.3.0
     */
    public Hit castWithSprites(double x, double y, double heading, Predicate<? super Sprite> targets, Hit hit) {
        return cast(x, y, heading, hit.adapt(this, Objects.requireNonNull(targets, "targets")), hit);
    }

    private Hit cast(double x, double y, double heading, Predicate<SpriteState> targets, Hit hit) {
        requireClear(x, y);
        Arguments.finite(heading, "heading");
        hit.line().from(x, y, state.terrain.eyeAt(x, y)).along(heading, 0);
        return hit.cast(this, targets);
    }

    /**
     * Casts a ray from a camera, up or down, for example to shoot. It can hit a floor or a ceiling, as well as a sprite
     * that passes a test.
     *
     * @param from the ray's starting point, height and heading
     * @param rise how far the ray goes up for each cell that it goes along, from -1000 to 1000
     * @param targets says whether the ray can hit a sprite. It must not change the world
     * @param hit receives the result
     * @return {@code hit}
     * @throws IllegalArgumentException if the camera is in something solid, or outside the map
     * @since 0.4.0
     */
    public Hit cast(Camera from, double rise, Predicate<? super Sprite> targets, Hit hit) {
        requireViewpoint(from);
        Arguments.between(-MAX_RISE, MAX_RISE, rise, "the rise");
        hit.line().from(from.x(), from.y(), eyeOf(from)).along(from.heading(), rise);
        return hit.cast(this, hit.adapt(this, Objects.requireNonNull(targets, "targets")));
    }

    /**
     * Checks for a line of sight between eyes at two points. Walls, doors, floors and roofs block it. Sprites, bars and
     * see-through doors do not.
     *
     * @param fromX the first point's x, in cells
     * @param fromY the first point's y, in cells
     * @param toX the second point's x, in cells
     * @param toY the second point's y, in cells
     * @param hit is overwritten. If the result is false, it describes what is in the way
     * @return true if the second point can be seen from the first
     * @throws IllegalArgumentException if the first point is not {@linkplain #isClear clear}
     * @since 0.2.0
     */
    public boolean canSee(double fromX, double fromY, double toX, double toY, Hit hit) {
        requireClear(fromX, fromY);
        Arguments.finite(toX, "toX");
        Arguments.finite(toY, "toY");
        double eye = state.terrain.eyeAt(fromX, fromY);
        hit.line().from(fromX, fromY, eye);
        return hit.canSee(this, toX, toY, state.isInside(toX, toY) ? state.terrain.eyeAt(toX, toY) : eye);
    }

    /**
     * Returns the door in a cell, for example to lock it or to change its speed.
     *
     * @param cellX the door's column
     * @param cellY the door's row
     * @return the door
     * @throws IllegalArgumentException if there is no door in that cell
     * @since 0.2.0
     */
    public Door door(int cellX, int cellY) {
        if (cell(cellX, cellY) != Cell.DOOR) {
            throw new IllegalArgumentException("there is no door at (" + cellX + ", " + cellY + ")");
        }
        return doors.get(state.doors.at(state.tiles.index(cellX, cellY)).id());
    }

    /**
     * Returns how far open a door is.
     *
     * @param cellX the door's column
     * @param cellY the door's row
     * @return from 0 (closed) to 1 (open)
     * @throws IllegalArgumentException if there is no door in that cell
     */
    public double doorOpening(int cellX, int cellY) {
        return door(cellX, cellY).opening();
    }

    /**
     * Starts a door opening or closing, or reverses it if it is moving. It needs no key. By default a door takes half a
     * second to open or to close.
     *
     * @param cellX the door's column
     * @param cellY the door's row
     * @return true, unless a player or a sprite is in the doorway, in which case the door stays open
     * @throws IllegalArgumentException if there is no door in that cell
     */
    public boolean toggleDoor(int cellX, int cellY) {
        return door(cellX, cellY).toggle();
    }

    private boolean isInSight(Body from, Body to) {
        sightFinder.line.from(from.x(), from.y(), state.footing.eyeOf(from));
        return sightFinder.isInSight(state, to.x(), to.y(), state.footing.eyeOf(to));
    }

    boolean contains(Player player) {
        return players.contains(player);
    }

    void requireOnMap(int cellX, int cellY) {
        if (!state.tiles.contains(cellX, cellY)) {
            throw new IllegalArgumentException("the cell (" + cellX + ", " + cellY + ") is off the map");
        }
    }

    Kind kindOf(char symbol) {
        if (!state.tiles.kinds.isDefined(symbol)) {
            throw new IllegalArgumentException("the scene has no kind of cell " + Arguments.quote(symbol));
        }
        return state.tiles.kinds.of(symbol);
    }

    Kind spriteKindOf(char symbol) {
        Kind kind = kindOf(symbol);
        if (!kind.isSprite()) {
            throw new IllegalArgumentException(Arguments.quote(symbol) + " is not the character of a sprite");
        }
        return kind;
    }

    private void requireClear(double x, double y) {
        if (!isClear(x, y)) {
            throw Arguments.blockedPoint(x, y);
        }
    }

    /**
     * Throws if a camera is in a wall or outside the map. Being inside a door is allowed, because a door can close on a
     * camera. The camera then sees through that door.
     */
    void requireViewpoint(Camera camera) {
        if (camera.hasHeight() && state.terrain.isOpen(camera.x(), camera.y(), camera.height())) {
            return;
        }
        if (!state.isInside(camera.x(), camera.y())) {
            throw Arguments.blockedPoint(camera.x(), camera.y());
        }
        if (camera.hasHeight()) {
            throw new IllegalArgumentException("(" + camera.x() + ", " + camera.y()
                    + ") is in a floor or a roof at the height " + camera.height());
        }
    }

    /** The camera must be at a {@linkplain #requireViewpoint viewpoint}. */
    double eyeOf(Camera camera) {
        return camera.hasHeight() ? camera.height() : state.terrain.eyeAt(camera.x(), camera.y());
    }

    /** Throws if a point is not in a cell that a player or a sprite can enter. */
    void requireFree(double x, double y) {
        int cell = state.tiles.cellAt(x, y);
        if (cell == Tiles.OFF_MAP) {
            throw Arguments.blockedPoint(x, y);
        }
        if (state.collisions.blocks(cell)) {
            throw state.tiles.kind(cell).type == Cell.SPRITE
                    ? new IllegalArgumentException("(" + x + ", " + y + ") is in the cell of a solid sprite or bars")
                    : Arguments.blockedPoint(x, y);
        }
        if (!state.terrain.at(cell).hasHeadroom()) {
            throw new IllegalArgumentException("(" + x + ", " + y + ") is under a ceiling that is too low");
        }
    }
}
