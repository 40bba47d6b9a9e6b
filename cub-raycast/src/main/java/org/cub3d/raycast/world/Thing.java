package org.cub3d.raycast.world;

/** One sprite. Only {@link Things} changes where it is. */
public final class Thing extends Body {
    /** For a frame that follows the clock. */
    public static final int ANIMATED = -1;

    public final int id;
    public boolean isPresent;

    /**
     * Whether it is still where a map puts one: at the centre of a cell that has its character, and that it fills if
     * solid.
     */
    public boolean isAnchored;

    public char symbol;
    public double scale;
    public double elevation;
    public int frame;
    public boolean hasViews;
    public boolean isSolid;
    public boolean isBreakable;
    /** Whether its last move met something. */
    public boolean isBlocked;

    /** In cells a tick. */
    double velocityX;

    double velocityY;

    /** The cells under which {@link Things} has it. */
    int filedArea;

    Thing(int id) {
        this.id = id;
    }

    void become(Kind kind, double atX, double atY) {
        x = atX;
        y = atY;
        heading = 0;
        isPresent = true;
        isAnchored = false;
        symbol = kind.symbol;
        scale = kind.scale;
        elevation = 0;
        frame = ANIMATED;
        hasViews = false;
        isSolid = kind.blocksBodies;
        isBreakable = kind.isBreakable;
        isBlocked = false;
        velocityX = 0;
        velocityY = 0;
    }

    void copyFrom(Thing model) {
        copyPose(model);
        isPresent = model.isPresent;
        isAnchored = model.isAnchored;
        symbol = model.symbol;
        scale = model.scale;
        elevation = model.elevation;
        frame = model.frame;
        hasViews = model.hasViews;
        isSolid = model.isSolid;
        isBreakable = model.isBreakable;
        isBlocked = model.isBlocked;
        velocityX = model.velocityX;
        velocityY = model.velocityY;
    }
}
