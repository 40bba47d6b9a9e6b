package org.cub3d.raycast;

import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.Thing;
import org.cub3d.raycast.world.Things;
import org.cub3d.raycast.world.Tiles;

/**
 * A billboard in a {@link World}: one of the map's, or one from {@link World#addSprite}. When it moves it is a disc of
 * radius 0.2, as a player is, and slides along walls, shut doors and solid sprites. A solid one from the map fills its
 * whole cell until it is first moved.
 *
 * <p>Changing one that is not {@linkplain #isPresent present} throws {@link IllegalStateException}. A number out of
 * range throws {@link IllegalArgumentException}, and changes nothing.
 */
public final class Sprite {
    private static final double FASTEST = 1000;
    private static final double SMALLEST = 0.001;

    final World world;
    final Thing thing;

    Sprite(World world, Thing thing) {
        this.world = world;
        this.thing = thing;
    }

    /** {@return its number in its world, and in every copy of that world} */
    public int id() {
        return thing.id;
    }

    /** {@return what a {@linkplain Labels label} is where it is seen} */
    public int label() {
        return Labels.ofSprite(thing.id);
    }

    /** {@return false once it has been removed, picked up or broken} */
    public boolean isPresent() {
        return thing.isPresent;
    }

    /** {@return the character of its kind} */
    public char symbol() {
        return thing.symbol;
    }

    /** {@return its position eastward, in cells} */
    public double x() {
        return thing.x;
    }

    /** {@return its position southward, in cells} */
    public double y() {
        return thing.y;
    }

    /** {@return the way it faces, in compass degrees} */
    public double heading() {
        return thing.heading;
    }

    /** {@return its width and height, in cells} */
    public double scale() {
        return thing.scale;
    }

    /** {@return how far its foot is above the floor, in cells} */
    public double elevation() {
        return thing.elevation;
    }

    /** {@return whether it blocks bodies} */
    public boolean isSolid() {
        return thing.isSolid;
    }

    /** {@return whether a swing removes it} */
    public boolean isBreakable() {
        return thing.isBreakable;
    }

    /**
     * Measures the way to a point.
     *
     * @param x in cells
     * @param y in cells
     * @return the distance from its centre, in cells
     */
    public double distanceTo(double x, double y) {
        double east = Arguments.finite(x, "x") - thing.x;
        double south = Arguments.finite(y, "y") - thing.y;
        return Math.sqrt(east * east + south * south);
    }

    /**
     * Puts it somewhere at once. A point too near a wall is moved just clear of it.
     *
     * @param x in cells
     * @param y in cells; a body must be able to stand there
     * @return this sprite
     */
    public Sprite place(double x, double y) {
        Tiles tiles = world.state.tiles;
        if (!present().isAnchored || tiles.cellAt(x, y) != tiles.cellAt(thing.x, thing.y)) {
            world.requireFree(x, y);
        }
        things().place(thing, x, y);
        return this;
    }

    /**
     * Moves it at once, as far as it can slide.
     *
     * @param east in cells, up to 1000 either way
     * @param south the same
     * @return whether it went all the way, and so met nothing
     */
    public boolean move(double east, double south) {
        Arguments.between(-FASTEST, FASTEST, east, "east");
        Arguments.between(-FASTEST, FASTEST, south, "south");
        things().move(present(), east, south);
        return !thing.isBlocked;
    }

    /** {@return whether its last move, or its last tick of walking, met a wall, a door or something solid} */
    public boolean isBlocked() {
        return thing.isBlocked;
    }

    /**
     * Turns it, and sets it walking that way in every tick from now on.
     *
     * @param heading compass degrees
     * @param speed cells a second, from 0, to stand, to 1000; a player's is 3
     * @return this sprite
     */
    public Sprite walk(double heading, double speed) {
        double perTick = Arguments.between(0, FASTEST, speed, "speed") / World.TICKS_PER_SECOND;
        Arguments.finite(heading, "heading");
        things().setVelocity(present(), Compass.east(heading) * perTick, Compass.south(heading) * perTick);
        thing.heading = Compass.normalize(heading);
        return this;
    }

    /**
     * Sets it walking toward where a point is now. It does not stop there.
     *
     * @param x in cells
     * @param y in cells
     * @param speed as for {@link #walk}
     * @return this sprite
     */
    public Sprite walkToward(double x, double y, double speed) {
        return walk(Compass.headingOf(Arguments.finite(x, "x") - thing.x, Arguments.finite(y, "y") - thing.y), speed);
    }

    /** {@return this sprite, standing still and facing as it was} */
    public Sprite stop() {
        return walk(thing.heading, 0);
    }

    /**
     * Holds it at one frame of its strip.
     *
     * @param frame from 0; it wraps round
     * @return this sprite
     */
    public Sprite frame(int frame) {
        Arguments.between(0, Integer.MAX_VALUE, frame, "frame");
        changing().frame = frame;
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
        return isAnimated() ? (int) (world.state.animationStep() & Integer.MAX_VALUE) : thing.frame;
    }

    /**
     * {@return true if the sprite runs through its frames, and false if it is held at one}
     *
     * @since 0.3.0
     */
    public boolean isAnimated() {
        return thing.frame == Thing.ANIMATED;
    }

    /**
     * {@return true if the sprite has been given {@linkplain #views eight views}}
     *
     * @since 0.3.0
     */
    public boolean hasViews() {
        return thing.hasViews;
    }

    /** {@return this sprite, running through its frames ten times a second, as it does at first} */
    public Sprite animate() {
        changing().frame = Thing.ANIMATED;
        return this;
    }

    /**
     * Says whether each frame is eight pictures in a row: from its front, and then round by its right in steps of 45
     * degrees. A strip of fewer than eight pictures has no views.
     *
     * @param eight whether it has them
     * @return this sprite
     */
    public Sprite views(boolean eight) {
        changing().hasViews = eight;
        return this;
    }

    /**
     * Sets its width and height.
     *
     * @param cells from 0.001 to 1
     * @return this sprite
     */
    public Sprite scale(double cells) {
        things().setScale(present(), Arguments.between(SMALLEST, 1, cells, "scale"));
        return this;
    }

    /**
     * Lifts it.
     *
     * @param cells from the floor to its foot, from 0 to 1
     * @return this sprite
     */
    public Sprite elevation(double cells) {
        Arguments.between(0, 1, cells, "elevation");
        changing().elevation = cells;
        return this;
    }

    /**
     * Says whether it blocks players and sprites, is blocked by players, and can be struck.
     *
     * @param solid whether it does
     * @return this sprite
     */
    public Sprite solid(boolean solid) {
        if (solid != present().isSolid) {
            things().setSolid(thing, solid);
        }
        return this;
    }

    /**
     * Says whether a swing removes it.
     *
     * @param breakable whether it does
     * @return this sprite
     */
    public Sprite breakable(boolean breakable) {
        changing().isBreakable = breakable;
        return this;
    }

    private Things things() {
        return world.state.things;
    }

    private Thing changing() {
        return things().changing(present());
    }

    private Thing present() {
        if (!thing.isPresent) {
            throw new IllegalStateException("sprite " + thing.id + " is no longer in its world");
        }
        return thing;
    }
}
