package org.cub3d.raycast.world;

import org.cub3d.format.CellKind;
import org.jspecify.annotations.Nullable;

/** The state of one sprite. To change a sprite, call {@link Sprites}. */
public final class SpriteState extends Body {
    /** No sprite takes fewer bytes than this in a saved world. */
    static final int MIN_SAVED_BYTES = 100;

    /** In cells per tick. It is above any speed that {@code Sprite.walk} accepts. */
    private static final double MAX_VELOCITY = 10;

    public static final double MAX_ELEVATION = 1;

    private static final double MIN_RADIUS = 0.05;

    private static final SpriteState NEW = new SpriteState(-1);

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
    final Playback playback = new Playback();

    boolean hasViews;
    boolean isSolid;
    boolean isBreakable;
    boolean isBlocked;

    int lightColor;
    double lightRange;

    // True for what a program has set. The rest follows the level, even if that changes under a saved world.
    boolean hasOwnScale;
    boolean hasOwnLight;
    boolean hasOwnViews;

    // In cells per tick.
    double velocityX;
    double velocityY;

    int hitsLeft;

    /** How much longer the sprite reels from a hit. See {@link Combat}. */
    int reelingTicks;

    /** The direction in which it was knocked, in compass degrees. */
    double knockHeading;

    /** In cells a second, or 0 if it does not chase players. See {@link Chasers}. */
    double chaseSpeed;

    /** The number of the player that it is following, or {@link Chasers#NOBODY}. */
    int chasedPlayer = Chasers.NOBODY;

    /** How long it has been held up on its way to the player. */
    int stuckTicks;

    /** The cell that routes were last told it blocks, or {@link Tiles#OFF_MAP}. See {@link #isObstacle}. */
    int obstacleCell = Tiles.OFF_MAP;

    /** The next cell on its way to the player, or {@link Tiles#OFF_MAP} if there is no way. */
    int waypoint = Tiles.OFF_MAP;

    /** The player who appears as this sprite. The player's state sets it. */
    @Nullable
    PlayerState avatarOf;

    /** The number of the latest event about this sprite. See {@link EventQueue#mayName}. */
    long lastEventNumber = EventQueue.NONE;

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

    /** Returns true for a sprite that is wider than a cell. See {@link LargeSprites}. */
    public boolean isLarge() {
        return scale > 1;
    }

    /** Returns how close to the centre a ray must pass to hit. Only the middle of a large sprite counts. */
    public double targetRadius() {
        return Math.min(1, scale) / 2;
    }

    /** Returns the height of the bottom edge above the floor, in cells. */
    public double elevation() {
        return elevation;
    }

    /** Returns true if the sprite cycles through all its frames by the world's clock. */
    public boolean isAnimated() {
        return playback.followsWorldClock();
    }

    public boolean isPlaying() {
        return playback.isPlaying();
    }

    public int hitsLeft() {
        return hitsLeft;
    }

    public boolean isReeling() {
        return reelingTicks > 0;
    }

    public boolean isChaser() {
        return chaseSpeed > 0;
    }

    public double chaseSpeed() {
        return chaseSpeed;
    }

    /** Returns true for a solid body that is standing still, and that chasers should therefore go round. */
    boolean isObstacle() {
        boolean isStill = velocityX == 0 && velocityY == 0 && reelingTicks == 0;
        return isStill && isPresent && isSolid && !isAnchored && chasedPlayer == Chasers.NOBODY && avatarOf == null;
    }

    /** Returns true while this chaser may pass through another sprite, because chasers have jammed each other. */
    boolean squeezesPast(SpriteState other) {
        return stuckTicks >= Chasers.START_SQUEEZING_TICKS && other.chasedPlayer != Chasers.NOBODY;
    }

    public int chasedPlayer() {
        return chasedPlayer;
    }

    public @Nullable PlayerState avatarOf() {
        return avatarOf;
    }

    /** Returns true if the sprite is walking by itself, and nothing else is in control of it. */
    boolean isWalking() {
        return (velocityX != 0 || velocityY != 0) && chasedPlayer == Chasers.NOBODY && reelingTicks == 0;
    }

    /** Returns the frame to show at a step of the world's animation clock, before it wraps round. */
    public long frameAt(long animationStep) {
        return playback.frameAt(animationStep);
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

    /** Every field that the kind does not decide gets the value that it is declared with. */
    void initialize(Kind kind, double startX, double startY, WorldState world) {
        transfer(NEW, Archive.COPY, world);
        x = startX;
        y = startY;
        isPresent = true;
        symbol = kind.symbol;
        isSolid = kind.blocksBodies;
        isBreakable = kind.isBreakable;
        hitsLeft = kind.hits;
        chaseSpeed = kind.chaseSpeed;
        obstacleCell = Tiles.OFF_MAP;
        takeLookFrom(kind);
    }

    /** Takes the level's scale, lamp and views, except for those that a program has set. */
    void takeLookFrom(Kind kind) {
        scale = hasOwnScale ? scale : kind.scale;
        lightColor = hasOwnLight ? lightColor : kind.lightColor;
        lightRange = hasOwnLight ? lightRange : kind.lightRange;
        hasViews = hasOwnViews ? hasViews : kind.hasViews;
    }

    /** The one list of the fields that are reset, copied and saved. See {@link Archive}. */
    void transfer(SpriteState from, Archive archive, WorldState world) {
        Tiles tiles = world.tiles;
        avatarOf = from == this ? avatarOf : null;
        transferPose(from, archive, tiles);
        radius = archive.real(from.radius, MIN_RADIUS, 0.5);
        lastEventNumber = archive.whole(from.lastEventNumber, EventQueue.NONE, WorldState.MAX_COUNT);
        isPresent = archive.flag(from.isPresent);
        isAnchored = archive.flag(from.isAnchored);
        symbol = archive.symbol(from.symbol);
        scale = archive.real(from.scale, Double.MIN_VALUE, CellKind.MAX_SCALE);
        elevation = archive.real(from.elevation, 0, MAX_ELEVATION);
        playback.transfer(from.playback, archive);
        hasViews = archive.flag(from.hasViews);
        isSolid = archive.flag(from.isSolid);
        isBreakable = archive.flag(from.isBreakable);
        isBlocked = archive.flag(from.isBlocked);
        lightColor = archive.whole(from.lightColor, 0, 0xFFFFFF);
        lightRange = archive.real(from.lightRange, 0, CellKind.MAX_LIGHT_RANGE);
        velocityX = archive.real(from.velocityX, -MAX_VELOCITY, MAX_VELOCITY);
        velocityY = archive.real(from.velocityY, -MAX_VELOCITY, MAX_VELOCITY);
        hitsLeft = archive.whole(from.hitsLeft, 0, CellKind.MAX_HITS);
        reelingTicks = archive.whole(from.reelingTicks, 0, Combat.REELING_TICKS);
        knockHeading = archive.real(from.knockHeading, 0, 360);
        chaseSpeed = archive.real(from.chaseSpeed, 0, CellKind.MAX_CHASE_SPEED);
        chasedPlayer = archive.whole(from.chasedPlayer, Chasers.NOBODY, world.players.size() - 1);
        if (archive.version() == 1) {
            world.chasers.addTouches(this, archive.whole(0, 0, Long.MAX_VALUE));
        }
        stuckTicks = archive.whole(from.stuckTicks, 0, Chasers.STOP_SQUEEZING_TICKS);
        waypoint = archive.whole(from.waypoint, Tiles.OFF_MAP, tiles.width() * tiles.height() - 1);

        if (archive.version() >= 2) {
            hasOwnScale = archive.flag(from.hasOwnScale);
            hasOwnLight = archive.flag(from.hasOwnLight);
            hasOwnViews = archive.flag(from.hasOwnViews);
        } else {
            Kind kind = tiles.kinds.of(symbol);
            hasOwnScale = scale != kind.scale;
            hasOwnLight = lightColor != kind.lightColor || lightRange != kind.lightRange;
            hasOwnViews = hasViews != kind.hasViews;
        }
    }
}
