package org.cub3d.raycast.world;

import java.io.IOException;
import org.cub3d.format.CellKind;
import org.jspecify.annotations.Nullable;

/** The state of one sprite. To change a sprite, call {@link Sprites}. */
public final class SpriteState extends Body {
    /** No sprite takes fewer bytes than this in a saved world. */
    static final int MIN_SAVED_BYTES = 100;

    /** In cells per tick. It is above any speed that {@code Sprite.walk} accepts. */
    private static final double MAX_VELOCITY = 10;

    private static final double MIN_RADIUS = 0.05;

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
    int chasedPlayer;

    /** A bit for each player that it is touching. */
    long caughtPlayers;

    /** How long it has been held up on its way to the player. */
    int stuckTicks;

    /** The cell that routes were last told it blocks, or {@link Tiles#OFF_MAP}. See {@link #isObstacle}. */
    int obstacleCell;

    /** The next cell on its way to the player, or {@link Tiles#OFF_MAP} if there is no way. */
    int waypoint;

    /** The player who appears as this sprite. The player's state sets it. */
    @Nullable
    PlayerState avatarOf;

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
        playback.followWorldClock();
        hasViews = kind.hasViews;
        isSolid = kind.blocksBodies;
        isBreakable = kind.isBreakable;
        isBlocked = false;
        lightColor = kind.lightColor;
        lightRange = kind.lightRange;
        velocityX = 0;
        velocityY = 0;
        hitsLeft = kind.hits;
        reelingTicks = 0;
        knockHeading = 0;
        chaseSpeed = kind.chaseSpeed;
        chasedPlayer = Chasers.NOBODY;
        caughtPlayers = 0;
        stuckTicks = 0;
        obstacleCell = Tiles.OFF_MAP;
        waypoint = Tiles.OFF_MAP;
        avatarOf = null;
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
        playback.copyFrom(source.playback);
        hasViews = source.hasViews;
        isSolid = source.isSolid;
        isBreakable = source.isBreakable;
        isBlocked = source.isBlocked;
        lightColor = source.lightColor;
        lightRange = source.lightRange;
        velocityX = source.velocityX;
        velocityY = source.velocityY;
        hitsLeft = source.hitsLeft;
        reelingTicks = source.reelingTicks;
        knockHeading = source.knockHeading;
        chaseSpeed = source.chaseSpeed;
        chasedPlayer = source.chasedPlayer;
        caughtPlayers = source.caughtPlayers;
        stuckTicks = source.stuckTicks;
        waypoint = source.waypoint;
        avatarOf = null;
    }

    void transfer(Archive archive, WorldState world) throws IOException {
        Tiles tiles = world.tiles;
        transferPose(archive, tiles);
        radius = archive.real(radius, MIN_RADIUS, 0.5);
        lastEventNumber = archive.whole(lastEventNumber, EventQueue.NONE, WorldState.MAX_COUNT);
        isPresent = archive.flag(isPresent);
        isAnchored = archive.flag(isAnchored);
        symbol = archive.symbol(symbol);
        scale = archive.real(scale, Double.MIN_VALUE, 1);
        elevation = archive.real(elevation, 0, 1);
        playback.transfer(archive);
        hasViews = archive.flag(hasViews);
        isSolid = archive.flag(isSolid);
        isBreakable = archive.flag(isBreakable);
        isBlocked = archive.flag(isBlocked);
        lightColor = archive.whole(lightColor, 0, 0xFFFFFF);
        lightRange = archive.real(lightRange, 0, CellKind.MAX_LIGHT_RANGE);
        velocityX = archive.real(velocityX, -MAX_VELOCITY, MAX_VELOCITY);
        velocityY = archive.real(velocityY, -MAX_VELOCITY, MAX_VELOCITY);
        hitsLeft = archive.whole(hitsLeft, 0, CellKind.MAX_HITS);
        reelingTicks = archive.whole(reelingTicks, 0, Combat.REELING_TICKS);
        knockHeading = archive.real(knockHeading, 0, 360);
        chaseSpeed = archive.real(chaseSpeed, 0, CellKind.MAX_CHASE_SPEED);
        chasedPlayer = archive.whole(chasedPlayer, Chasers.NOBODY, world.players.size() - 1);
        caughtPlayers = archive.whole(caughtPlayers, 0, Long.MAX_VALUE);
        stuckTicks = archive.whole(stuckTicks, 0, Chasers.STOP_SQUEEZING_TICKS);
        waypoint = archive.whole(waypoint, Tiles.OFF_MAP, tiles.width() * tiles.height() - 1);
        Archive.require(tiles.kinds.of(symbol).isSprite(), "a sprite is of an unknown kind");
        Archive.require(
                tiles.cellAt(x, y) != Tiles.OFF_MAP && (!isPresent || world.isInside(x, y)), "a sprite is in a wall");
        Archive.require(chaseSpeed > 0 || chasedPlayer == Chasers.NOBODY, "a sprite chases without a speed");
    }
}
