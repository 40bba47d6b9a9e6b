package org.cub3d.raycast.world;

/** The state of one sprite. To change a sprite, call {@link Sprites}. */
public final class SpriteState extends Body {
    final int id;
    boolean isPresent;

    /**
     * True while the sprite is still part of the map: it stands at the centre of a cell that holds its character. A
     * solid sprite that is anchored blocks that whole cell. Once it moves, it blocks only the disc of its body.
     */
    boolean isAnchored;

    char symbol;
    double scale;
    double elevation;
    boolean isAnimated;

    /** The frame that is shown while the sprite is not animated. */
    int fixedFrame;

    boolean hasViews;
    boolean isSolid;
    boolean isBreakable;
    boolean isBlocked;

    int lightColor;
    double lightRange;

    // In cells per tick.
    double velocityX;
    double velocityY;

    /** The number of the latest event about this sprite. See {@link EventQueue#mayName}. */
    long lastEventNumber;

    /** The cells under which the sprite is indexed, packed as {@link Sprites} describes. */
    int indexedArea;

    SpriteState(int id) {
        this.id = id;
    }

    public int id() {
        return id;
    }

    /** Returns false if the sprite has been removed from its world. */
    public boolean isPresent() {
        return isPresent;
    }

    public boolean isAnchored() {
        return isAnchored;
    }

    public char symbol() {
        return symbol;
    }

    /** Returns the width and height, in cells. */
    public double scale() {
        return scale;
    }

    /** Returns the height of the bottom edge above the floor, in cells. */
    public double elevation() {
        return elevation;
    }

    public boolean isAnimated() {
        return isAnimated;
    }

    /** Returns the frame to show at a step of the world's animation clock, before it wraps round. */
    public long frameAt(long animationStep) {
        return isAnimated ? animationStep : fixedFrame;
    }

    /** Returns true if each frame has a picture for each of eight directions. */
    public boolean hasViews() {
        return hasViews;
    }

    public boolean isSolid() {
        return isSolid;
    }

    public boolean isBreakable() {
        return isBreakable;
    }

    /** Returns true if the last move was cut short by an obstacle. */
    public boolean isBlocked() {
        return isBlocked;
    }

    public boolean isLamp() {
        return lightRange > 0;
    }

    /** Returns the colour of the sprite's lamp, as {@code 0xRRGGBB}. */
    public int lightColor() {
        return lightColor;
    }

    /** Returns the range of the sprite's lamp in cells, or 0 if it has none. */
    public double lightRange() {
        return lightRange;
    }

    void initialize(Kind kind, double startX, double startY) {
        x = startX;
        y = startY;
        heading = 0;
        radius = DEFAULT_RADIUS;
        lastEventNumber = EventQueue.NONE;
        isPresent = true;
        isAnchored = false;
        symbol = kind.symbol;
        scale = kind.scale;
        elevation = 0;
        isAnimated = true;
        fixedFrame = 0;
        hasViews = false;
        isSolid = kind.blocksBodies;
        isBreakable = kind.isBreakable;
        isBlocked = false;
        lightColor = kind.lightColor;
        lightRange = kind.lightRange;
        velocityX = 0;
        velocityY = 0;
    }

    void copyFrom(SpriteState source) {
        copyPoseFrom(source);
        radius = source.radius;
        lastEventNumber = source.lastEventNumber;
        isPresent = source.isPresent;
        isAnchored = source.isAnchored;
        symbol = source.symbol;
        scale = source.scale;
        elevation = source.elevation;
        isAnimated = source.isAnimated;
        fixedFrame = source.fixedFrame;
        hasViews = source.hasViews;
        isSolid = source.isSolid;
        isBreakable = source.isBreakable;
        isBlocked = source.isBlocked;
        lightColor = source.lightColor;
        lightRange = source.lightRange;
        velocityX = source.velocityX;
        velocityY = source.velocityY;
    }
}
