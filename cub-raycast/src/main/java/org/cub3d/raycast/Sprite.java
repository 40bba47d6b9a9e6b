package org.cub3d.raycast;

import org.cub3d.format.CellKind;
import org.cub3d.raycast.world.Chasers;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.PlayerState;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Sprites;
import org.cub3d.raycast.world.Tiles;
import org.jspecify.annotations.Nullable;

/**
 * A sprite in a {@link World}: a flat picture that always faces the camera, also known as a billboard. It either comes
 * from the map or was added by {@link World#addSprite}.
 *
 * <p>A moving sprite is a disc, like a player, and slides along walls, closed doors and solid sprites. Its
 * {@linkplain #radius radius} starts at 0.2. A solid sprite from the map blocks its whole cell until it is first moved.
 *
 * <p>Changing a sprite that is no longer {@linkplain #isPresent present} throws {@link IllegalStateException}. Passing
 * a number that is out of range throws {@link IllegalArgumentException}, and changes nothing. A
 * {@linkplain Player#appearAs player's sprite} moves only with that player, so moving it, or changing its radius, also
 * throws {@link IllegalStateException}.
 *
 * @since 0.2.0
 */
public final class Sprite {
    /** In cells. */
    private static final double MAX_MOVE = 1000;

    /** In cells per second. */
    private static final double MAX_SPEED = 1000;

    private static final double MIN_FRAMES_PER_SECOND = 0.001;
    private static final double MIN_SCALE = 0.001;
    private static final double MIN_RADIUS = 0.05;
    private static final double MAX_RADIUS = 0.5;

    final World world;
    final SpriteState state;

    Sprite(World world, SpriteState state) {
        this.world = world;
        this.state = state;
    }

    /** {@return the sprite's id, which is the same in every copy of its world} */
    public int id() {
        return state.id();
    }

    /** {@return the {@linkplain Labels label} of the pixels that show this sprite} */
    public int label() {
        return Labels.ofSprite(state.id());
    }

    /** {@return false if the sprite has been removed, picked up or broken} */
    public boolean isPresent() {
        return state.isPresent();
    }

    /** {@return the character that stands for this kind of sprite in the map} */
    public char symbol() {
        return state.symbol();
    }

    /** {@return the position's x, in cells from the west edge of the map} */
    public double x() {
        return state.x();
    }

    /** {@return the position's y, in cells from the north edge of the map} */
    public double y() {
        return state.y();
    }

    /**
     * {@return the height of the sprite's feet, which is that of the floor unless it is falling}
     *
     * @since 0.4.0
     */
    public double level() {
        return world.state.footing.feetOf(state);
    }

    /** {@return the direction in which the sprite faces, in compass degrees} */
    public double heading() {
        return state.heading();
    }

    /**
     * Measures the distance from the sprite's centre to a point.
     *
     * @param x the point's x, in cells
     * @param y the point's y, in cells
     * @return the distance, in cells
     */
    public double distanceTo(double x, double y) {
        double east = Arguments.finite(x, "x") - x();
        double south = Arguments.finite(y, "y") - y();
        return Math.sqrt(east * east + south * south);
    }

    /**
     * Puts the sprite at a point, at once. The point must be in a {@linkplain World#isFree free} cell, or in a cell
     * that only this sprite blocks. If it is too close to a wall, the sprite is pushed just clear of it.
     *
     * @param x the point's x, in cells
     * @param y the point's y, in cells
     * @return this sprite
     */
    public Sprite place(double x, double y) {
        Tiles tiles = world.state.tiles;
        boolean staysInOwnCell = requireMovable().isAnchored() && tiles.cellAt(x, y) == tiles.cellAt(x(), y());
        if (!staysInOwnCell) {
            world.requireFree(x, y);
        }
        sprites().place(state, x, y);
        return this;
    }

    /**
     * Moves the sprite at once, sliding along any obstacle that it meets.
     *
     * @param east how far to move east, in cells, from -1000 to 1000
     * @param south how far to move south, in cells, from -1000 to 1000
     * @return true if the sprite went the whole way
     */
    public boolean move(double east, double south) {
        Arguments.between(-MAX_MOVE, MAX_MOVE, east, "east");
        Arguments.between(-MAX_MOVE, MAX_MOVE, south, "south");
        sprites().move(requireMovable(), east, south);
        return !state.isBlocked();
    }

    /**
     * {@return true if a wall, a door, a ledge or a solid body cut short the last move, or the last tick of walking}
     */
    public boolean isBlocked() {
        return state.isBlocked();
    }

    /**
     * Turns the sprite, and makes it walk in that direction in every tick from now on.
     *
     * @param heading the direction, in compass degrees
     * @param speed the speed in cells a second, from 0 (standing still) to 1000; a player walks at 3
     * @return this sprite
     */
    public Sprite walk(double heading, double speed) {
        double cellsPerTick = Arguments.between(0, MAX_SPEED, speed, "speed") / World.TICKS_PER_SECOND;
        Arguments.finite(heading, "heading");
        sprites().walk(requireMovable(), heading, cellsPerTick);
        return this;
    }

    /**
     * Makes the sprite walk in the direction of a point. It does not stop when it gets there.
     *
     * @param x the point's x, in cells
     * @param y the point's y, in cells
     * @param speed the speed, as for {@link #walk}
     * @return this sprite
     */
    public Sprite walkToward(double x, double y, double speed) {
        return walk(Compass.headingOf(Arguments.finite(x, "x") - x(), Arguments.finite(y, "y") - y()), speed);
    }

    /**
     * Stops the sprite from walking. It keeps its heading.
     *
     * @return this sprite
     */
    public Sprite stop() {
        return walk(heading(), 0);
    }

    /**
     * Stops the animation, and shows one frame of the sprite's texture.
     *
     * @param frame the frame's number, from 0; a number past the last frame wraps round
     * @return this sprite
     */
    public Sprite frame(int frame) {
        Arguments.between(0, Integer.MAX_VALUE, frame, "frame");
        sprites().holdFrame(requirePresent(), frame);
        return this;
    }

    /**
     * Returns the number of the frame that the sprite shows, before it wraps round. That is the number that was
     * {@linkplain #frame(int) set}, or, for an animated sprite, a count that grows by ten each second. So
     * {@code sprite.frame(sprite.frame())} freezes an animation where it is.
     *
     * @return 0 or more
     * @since 0.3.0
     */
    public int frame() {
        return (int) (state.frameAt(world.state.animationStep()) & Integer.MAX_VALUE);
    }

    /**
     * Makes the sprite cycle through its frames, at ten frames a second. This is the default.
     *
     * @return this sprite
     */
    public Sprite animate() {
        sprites().animate(requirePresent());
        return this;
    }

    /**
     * {@return true if the sprite {@linkplain #animate cycles} through all its frames, and false if it holds one or
     * plays a range}
     *
     * @since 0.3.0
     */
    public boolean isAnimated() {
        return state.isAnimated();
    }

    /**
     * Shows a range of frames once, starting now, and then holds the last.
     *
     * @param first the first frame's number, from 0
     * @param last the last frame's number, which is not less than the first
     * @param framesPerSecond the rate, from 0.001 to 120
     * @return this sprite
     * @since 0.3.0
     */
    public Sprite play(int first, int last, double framesPerSecond) {
        requireRange(first, last, framesPerSecond);
        sprites().playOnce(requirePresent(), first, last, framesPerSecond);
        return this;
    }

    /**
     * Shows a range of frames over and over. If the same loop is already playing, it goes on undisturbed.
     *
     * @param first the first frame's number, from 0
     * @param last the last frame's number, which is not less than the first
     * @param framesPerSecond the rate, from 0.001 to 120
     * @return this sprite
     * @since 0.3.0
     */
    public Sprite loop(int first, int last, double framesPerSecond) {
        requireRange(first, last, framesPerSecond);
        sprites().loop(requirePresent(), first, last, framesPerSecond);
        return this;
    }

    private static void requireRange(int first, int last, double framesPerSecond) {
        Arguments.between(0, Integer.MAX_VALUE, first, "the first frame");
        Arguments.between(first, Integer.MAX_VALUE, last, "the last frame");
        Arguments.between(MIN_FRAMES_PER_SECOND, World.TICKS_PER_SECOND, framesPerSecond, "the frame rate");
    }

    /**
     * {@return true while the sprite {@linkplain #loop loops}, or has not finished a range that it {@linkplain #play
     * plays}}
     *
     * @since 0.3.0
     */
    public boolean isPlaying() {
        return state.isPlaying();
    }

    /**
     * Sets whether the sprite looks different from each side. If so, each frame of its texture is eight pictures in a
     * row. The first shows its front, and each of the others is seen from 45 degrees further round to its right. This
     * has no effect on a texture with fewer than eight pictures. The option {@code views} of a {@code CELL} line turns
     * this on from the start, and has a row for each frame.
     *
     * @param enabled true to use eight views
     * @return this sprite
     */
    public Sprite views(boolean enabled) {
        sprites().setHasViews(requirePresent(), enabled);
        return this;
    }

    /**
     * {@return true if the sprite has been given {@linkplain #views eight views}}
     *
     * @since 0.3.0
     */
    public boolean hasViews() {
        return state.hasViews();
    }

    /**
     * Sets the sprite's width and height.
     *
     * @param cells the size, from 0.001 to {@link CellKind#MAX_SCALE}
     * @return this sprite
     */
    public Sprite scale(double cells) {
        sprites().setScale(requirePresent(), Arguments.between(MIN_SCALE, CellKind.MAX_SCALE, cells, "scale"));
        return this;
    }

    /** {@return the sprite's width and height, in cells} */
    public double scale() {
        return state.scale();
    }

    /**
     * Sets the radius of the sprite's body, which is how close its centre can come to a wall. The default is 0.2, as
     * for a player. Half the sprite's {@linkplain #scale(double) scale} keeps its whole picture out of the walls. If
     * the larger body overlaps a wall, it is pushed clear.
     *
     * @param cells the radius, from 0.05 to 0.5
     * @return this sprite
     * @throws IllegalArgumentException if the radius is out of range
     * @since 0.3.0
     */
    public Sprite radius(double cells) {
        Arguments.between(MIN_RADIUS, MAX_RADIUS, cells, "radius");
        sprites().setRadius(requireMovable(), cells);
        return this;
    }

    /**
     * {@return the radius of the sprite's body, in cells}
     *
     * @since 0.3.0
     */
    public double radius() {
        return state.radius();
    }

    /**
     * Lifts the sprite off the floor.
     *
     * @param cells the height of its bottom edge, from 0 to 1
     * @return this sprite
     */
    public Sprite elevation(double cells) {
        Arguments.between(0, SpriteState.MAX_ELEVATION, cells, "elevation");
        sprites().setElevation(requirePresent(), cells);
        return this;
    }

    /** {@return the height of the sprite's bottom edge above the floor, in cells} */
    public double elevation() {
        return state.elevation();
    }

    /**
     * Sets whether the sprite is solid. A solid sprite blocks players and other sprites, is blocked by players, and can
     * be hit with the weapon.
     *
     * @param solid true to make it solid
     * @return this sprite
     */
    public Sprite solid(boolean solid) {
        sprites().setSolid(requirePresent(), solid);
        return this;
    }

    /** {@return true if the sprite blocks players and other sprites} */
    public boolean isSolid() {
        return state.isSolid();
    }

    /**
     * Sets whether the sprite breaks, and is removed, when it has no {@linkplain #hits hits} left.
     *
     * @param breakable true to make it breakable
     * @return this sprite
     */
    public Sprite breakable(boolean breakable) {
        sprites().setBreakable(requirePresent(), breakable);
        return this;
    }

    /** {@return true if hits with the weapon can break the sprite} */
    public boolean isBreakable() {
        return state.isBreakable();
    }

    /**
     * Sets how many more hits it takes to break the sprite, if it is {@linkplain #breakable breakable}.
     *
     * @param hits from 1 to {@link CellKind#MAX_HITS}
     * @return this sprite
     * @since 0.3.0
     */
    public Sprite hits(int hits) {
        Arguments.between(1, CellKind.MAX_HITS, hits, "hits");
        sprites().setHitsLeft(requirePresent(), hits);
        return this;
    }

    /**
     * {@return how many more hits it takes to break the sprite, or 0 if it has been broken}
     *
     * @since 0.3.0
     */
    public int hitsLeft() {
        return state.hitsLeft();
    }

    /**
     * Hits the sprite as a player's swing does, from any distance. The world reports it as an {@link Event}. A
     * breakable sprite breaks at its last {@linkplain #hits hit}. At each earlier one it shows red for 0.3 seconds, and
     * is knocked 0.7 cells away from the player. It does not walk, chase or catch anyone in that time.
     *
     * @param player the player who hits it
     * @throws IllegalArgumentException if the player is not in this sprite's world
     * @since 0.3.0
     */
    public void strike(Player player) {
        if (!world.contains(player)) {
            throw new IllegalArgumentException("the player is not in the world of sprite " + id());
        }
        world.state.combat.strike(requirePresent(), player.state);
    }

    /**
     * Makes the sprite chase players. It stays, or {@linkplain #walk walks}, until it sees a player in any direction or
     * is struck by one. From then on it only follows that player, by the shortest open way, and waits while there is
     * none. The way avoids any cell in which a solid sprite stands still. Touching a player is an
     * {@linkplain Event.Type#PLAYER_CAUGHT event}. If the scene's legend has no chasers, the first call allocates
     * {@linkplain World#of memory} for finding the way.
     *
     * @param speed in cells a second, up to {@link CellKind#MAX_CHASE_SPEED}, or 0 to stop chasing and forget the
     *     player
     * @return this sprite
     * @since 0.3.0
     */
    public Sprite chase(double speed) {
        Arguments.between(0, CellKind.MAX_CHASE_SPEED, speed, "speed");
        world.state.chasers.setSpeed(requireMovable(), speed);
        return this;
    }

    /**
     * {@return the speed at which the sprite {@linkplain #chase chases} players, in cells a second, or 0 if it does
     * not}
     *
     * @since 0.3.0
     */
    public double chaseSpeed() {
        return state.chaseSpeed();
    }

    /**
     * {@return the player that the sprite is {@linkplain #chase chasing} now, or null if there is none}
     *
     * @since 0.3.0
     */
    public @Nullable Player chasedPlayer() {
        return state.chasedPlayer() == Chasers.NOBODY ? null : world.player(state.chasedPlayer());
    }

    /**
     * {@return the player who {@linkplain Player#appearAs appears as} this sprite, or null if there is none}
     *
     * @since 0.3.0
     */
    public @Nullable Player player() {
        PlayerState player = state.avatarOf();
        return player == null ? null : world.player(world.state.numberOf(player));
    }

    /**
     * Makes the sprite a lamp, which lights its surroundings wherever it goes and is itself drawn at full brightness. A
     * lamp shows only where the scene's {@linkplain org.cub3d.format.Scene#ambientLight ambient light} is less than
     * full.
     *
     * @param rgb the lamp's colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @param range the distance in cells at which the light has faded to nothing, up to
     *     {@link CellKind#MAX_LIGHT_RANGE}, or 0 to put the lamp out
     * @return this sprite
     * @since 0.3.0
     */
    public Sprite light(int rgb, double range) {
        Arguments.between(0, CellKind.MAX_LIGHT_RANGE, range, "range");
        sprites().setLight(requirePresent(), rgb & 0xFFFFFF, range);
        return this;
    }

    /**
     * {@return the colour of the sprite's {@linkplain #light lamp}, as {@code 0xRRGGBB}}
     *
     * @since 0.3.0
     */
    public int lightColor() {
        return state.lightColor();
    }

    /**
     * {@return the range of the sprite's {@linkplain #light lamp} in cells, or 0 if it is not a lamp}
     *
     * @since 0.3.0
     */
    public double lightRange() {
        return state.lightRange();
    }

    private Sprites sprites() {
        return world.state.sprites;
    }

    private SpriteState requireMovable() {
        if (state.avatarOf() != null) {
            throw new IllegalStateException(
                    "sprite " + state.id() + " shows a player, and moves only with that player");
        }
        return requirePresent();
    }

    private SpriteState requirePresent() {
        if (!state.isPresent()) {
            throw new IllegalStateException("sprite " + state.id() + " is no longer in its world");
        }
        return state;
    }
}
