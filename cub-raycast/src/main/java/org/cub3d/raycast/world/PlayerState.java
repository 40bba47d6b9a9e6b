package org.cub3d.raycast.world;

import java.util.Arrays;
import java.util.BitSet;
import org.cub3d.format.Spawn;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.jspecify.annotations.Nullable;

/** The state of one player, with the rules for walking, picking up keys and reaching exits. */
public final class PlayerState extends Body {
    /** No player takes fewer bytes than this in a saved world. */
    static final int MIN_SAVED_BYTES = Kinds.COUNT;

    public static final double MAX_PACE = 4;

    private static final double CELLS_PER_TICK = 3.0 / World.TICKS_PER_SECOND;
    private static final double DEGREES_PER_TICK = 150.0 / World.TICKS_PER_SECOND;
    private static final int TICKS_PER_SWING_FRAME = 3;
    private static final int SWING_TICKS = Player.SWING_FRAMES * TICKS_PER_SWING_FRAME;

    /** The blade crosses the middle of the view when this many ticks of the swing are left. */
    private static final int TICKS_LEFT_AT_STRIKE = SWING_TICKS * 3 / 5;

    private final WorldState world;
    private final SpriteCursor cursor = new SpriteCursor();

    /** Indexed by the key's character. */
    private final boolean[] heldKeys = new boolean[Kinds.COUNT];

    /** The ids of the chasers that have caught this player, and have not yet let go. */
    final BitSet touchingChasers = new BitSet();

    // In cells per tick, before they are multiplied by the pace.
    private double forwardSpeed;
    private double strafeSpeed;

    /** In degrees per tick. */
    private double turnSpeed;

    private double pace;
    private int swingTicksLeft;
    private boolean isSwingQueued;
    private boolean keepsSwinging;
    private char exit;

    /** The kind of sprite as which others see this player, or {@link Kind#NONE}. It lasts through a reset. */
    private char avatarSymbol;

    /** The sprite of that kind, which follows the player. */
    @Nullable
    SpriteState avatar;

    PlayerState(WorldState world) {
        this.world = world;
        reset();
    }

    /** Puts the player at the spawn, standing still and holding no keys. */
    void reset() {
        Spawn spawn = world.scene().spawn();
        x = spawn.x() + 0.5;
        y = spawn.y() + 0.5;
        heading = spawn.facing().heading();
        Footing.land(this);
        forwardSpeed = 0;
        strafeSpeed = 0;
        turnSpeed = 0;
        pace = 1;
        swingTicksLeft = 0;
        isSwingQueued = false;
        keepsSwinging = false;
        exit = Kind.NONE;
        Arrays.fill(heldKeys, false);
        touchingChasers.clear();
        avatar = null; // The sprites have been reset already.
        Kind kind = world.tiles.kinds.of(avatarSymbol);
        appearAs(kind.isPlainSprite() ? kind : null);
    }

    /** Replaces the player's avatar with one of the given kind, or with none. */
    public void appearAs(@Nullable Kind kind) {
        if (avatar != null) {
            world.sprites.remove(avatar);
        }
        avatarSymbol = Kind.NONE;
        if (kind != null) {
            SpriteState sprite = world.sprites.add(kind, x, y);
            world.sprites.setSolid(sprite, false);
            sprite.isBreakable = false;
            sprite.chaseSpeed = 0;
            adopt(sprite);
            moveAvatar();
        }
    }

    private void adopt(SpriteState sprite) {
        avatar = sprite;
        avatarSymbol = sprite.symbol;
        sprite.avatarOf = this;
        sprite.obstacleCell = Tiles.OFF_MAP;
    }

    /** Called when the avatar is removed from the world. */
    void forgetAvatar() {
        avatar = null;
        avatarSymbol = Kind.NONE;
    }

    public @Nullable SpriteState avatar() {
        return avatar;
    }

    void moveAvatar() {
        if (avatar != null) {
            world.sprites.follow(avatar, this);
        }
    }

    /** The sprites must have been transferred first. */
    void transfer(PlayerState from, Archive archive) {
        transferPose(from, archive, world.tiles);
        forwardSpeed = archive.real(from.forwardSpeed, -CELLS_PER_TICK, CELLS_PER_TICK);
        strafeSpeed = archive.real(from.strafeSpeed, -CELLS_PER_TICK, CELLS_PER_TICK);
        turnSpeed = archive.real(from.turnSpeed, -DEGREES_PER_TICK, DEGREES_PER_TICK);
        pace = archive.real(from.pace, 0, MAX_PACE);
        swingTicksLeft = archive.whole(from.swingTicksLeft, 0, SWING_TICKS);
        exit = archive.symbol(from.exit);
        Archive.require(exit == Kind.NONE || world.tiles.kinds.of(exit).isExit, "an exit is of an unknown kind");
        for (int key = 0; key < heldKeys.length; key++) {
            heldKeys[key] = archive.flag(from.heldKeys[key]);
        }
        if (archive.version() >= 2) {
            transferTouches(from, archive);
            isSwingQueued = archive.flag(from.isSwingQueued);
            keepsSwinging = archive.flag(from.keepsSwinging);
        }
        int avatarId = archive.whole(from.avatar == null ? -1 : from.avatar.id, -1, world.sprites.idCount() - 1);
        forgetAvatar();
        if (avatarId >= 0) {
            SpriteState sprite = world.sprites.get(avatarId);
            boolean staysPut =
                    sprite.velocityX == 0 && sprite.velocityY == 0 && sprite.chaseSpeed == 0 && !sprite.isAnchored;
            boolean isLikePlayer = sprite.radius == radius
                    && world.tiles.kinds.of(sprite.symbol).isPlainSprite();
            Archive.require(sprite.isPresent && staysPut && isLikePlayer, "a player appears as an unsuitable sprite");
            adopt(sprite);
        }
    }

    private void transferTouches(PlayerState from, Archive archive) {
        if (from != this) {
            touchingChasers.clear();
        }
        int id = -1;
        for (int left = archive.count(from.touchingChasers.cardinality(), 1); left > 0; left--) {
            id = archive.whole(from.touchingChasers.nextSetBit(id + 1), 0, world.sprites.idCount() - 1);
            touchingChasers.set(id);
        }
    }

    /** Sets the movement for every later tick. Each input is from -1 to 1. */
    public void steer(double forward, double strafe, double turn) {
        // Walking diagonally is no faster than walking straight.
        double scale = CELLS_PER_TICK / Math.max(1, Math.sqrt(forward * forward + strafe * strafe));
        forwardSpeed = forward * scale;
        strafeSpeed = strafe * scale;
        turnSpeed = turn * DEGREES_PER_TICK;
    }

    /** Puts the player at a point in a free cell. */
    public void place(double newX, double newY) {
        world.collisions.place(this, newX, newY);
        moveAvatar();
    }

    public void setHeading(double degrees) {
        heading = Compass.normalize(degrees);
        moveAvatar();
    }

    public double pace() {
        return pace;
    }

    public void setPace(double factor) {
        pace = factor;
    }

    public boolean hasKey(char key) {
        return key < heldKeys.length && heldKeys[key];
    }

    public void setHasKey(char key, boolean held) {
        heldKeys[key] = held;
    }

    /** Returns the character of the first exit that the player reached, or {@link Kind#NONE}. */
    public char exit() {
        return exit;
    }

    /** Starts a swing of the weapon, unless one is under way. */
    public void startSwing() {
        if (swingTicksLeft == 0) {
            swingTicksLeft = SWING_TICKS;
        }
    }

    /** A change to true starts a swing or queues one, however soon it is undone. The queue holds one. */
    public void setKeepsSwinging(boolean keeps) {
        if (keeps && !keepsSwinging) {
            isSwingQueued |= swingTicksLeft > 0;
            startSwing();
        }
        keepsSwinging = keeps;
    }

    /** Returns the current frame of the swing, which is 0 at rest. */
    public int swingFrame() {
        return (SWING_TICKS - swingTicksLeft) / TICKS_PER_SWING_FRAME % Player.SWING_FRAMES;
    }

    /** Returns true in the one tick of a swing in which the weapon hits what is ahead. */
    public boolean isStriking() {
        return swingTicksLeft == TICKS_LEFT_AT_STRIKE;
    }

    void tick() {
        if (swingTicksLeft == 0 && (isSwingQueued || keepsSwinging)) {
            isSwingQueued = false;
            startSwing();
        }
        swingTicksLeft = Math.max(0, swingTicksLeft - 1);
        setHeading(heading + turnSpeed);
        if (forwardSpeed != 0 || strafeSpeed != 0) {
            walk();
        }
        if (!world.collisions.isSettled(this)) {
            world.collisions.settle(this);
            moveAvatar();
        }
        for (SpriteState sprite = touchedAfter(-1); sprite != null; sprite = touchedAfter(sprite.id)) {
            touch(sprite);
        }
    }

    private void walk() {
        double east = Compass.east(heading) * pace;
        double south = Compass.south(heading) * pace;
        double newX = x + forwardSpeed * east - strafeSpeed * south;
        double newY = y + forwardSpeed * south + strafeSpeed * east;
        double oldX = x;
        double oldY = y;
        world.collisions.stepTo(this, newX, newY, /* collidesWithPlayers= */ false);
        moveAvatar();
        int cell = world.tiles.cellAt(x, y);
        if (world.tiles.kinds.hasFloors() && cell != world.tiles.cellAt(oldX, oldY)) {
            // A step across a corner passes through a cell beside it, or a diagonal line of teleporters would leak.
            int passed = firstCellOnWayFrom(oldX, oldY);
            enter(!world.collisions.blocks(passed) && teleports(passed) ? passed : cell);
        }
    }

    /** Returns the first new cell on a straight step from a point in another cell to where the player is. */
    private int firstCellOnWayFrom(double oldX, double oldY) {
        if ((int) oldX == (int) x || (int) oldY == (int) y) {
            return world.tiles.cellAt(x, y);
        }
        double shareToColumn = (Math.max((int) oldX, (int) x) - oldX) / (x - oldX);
        double shareToRow = (Math.max((int) oldY, (int) y) - oldY) / (y - oldY);
        return shareToColumn <= shareToRow ? world.tiles.cellAt(x, oldY) : world.tiles.cellAt(oldX, y);
    }

    private boolean teleports(int cell) {
        char target = world.tiles.floor(cell).target;
        int arrival = world.tiles.kinds.of(target).cell;
        return target != Kind.NONE
                && !world.collisions.blocks(arrival)
                && world.terrain.at(arrival).hasHeadroom();
    }

    /** Arriving by a teleporter sets off no other, so two can lead to each other. */
    private void enter(int cell) {
        Tiles tiles = world.tiles;
        reportEntering(cell);
        if (teleports(cell)) {
            int arrival = tiles.kinds.of(tiles.floor(cell).target).cell;
            place(tiles.x(arrival) + 0.5, tiles.y(arrival) + 0.5);
            reportEntering(arrival);
        }
    }

    private void reportEntering(int cell) {
        Kind floor = world.tiles.floor(cell);
        if (floor.legendEntry != null) {
            world.events.add(Event.Type.FLOOR_ENTERED, this, null, floor.symbol, cell);
        }
    }

    /** Applies the effect of touching a sprite. This is the only place where a touch does anything. */
    private void touch(SpriteState sprite) {
        Kind kind = world.tiles.kinds.of(sprite.symbol);
        int cell = world.tiles.cellAt(sprite.x, sprite.y);
        if (kind.isKey) {
            heldKeys[sprite.symbol] = true;
            world.sprites.remove(sprite);
            world.events.add(Event.Type.KEY_TAKEN, this, sprite, sprite.symbol, cell);
        } else if (kind.isExit && exit == Kind.NONE) {
            exit = sprite.symbol;
            world.events.add(Event.Type.EXIT_REACHED, this, sprite, sprite.symbol, cell);
        }
    }

    /**
     * Returns the touched sprite with the lowest id above the given one, or null. A player touches every sprite whose
     * centre is in the same cell as their own. The format's {@code unreachable} rule relies on that definition.
     */
    private @Nullable SpriteState touchedAfter(int previousId) {
        int cell = world.tiles.cellAt(x, y);
        SpriteState lowest = null;
        for (SpriteState sprite = cursor.first(world.sprites, cell); sprite != null; sprite = cursor.next()) {
            boolean isCandidate = sprite.id > previousId && world.tiles.cellAt(sprite.x, sprite.y) == cell;
            if (isCandidate && (lowest == null || sprite.id < lowest.id)) {
                lowest = sprite;
            }
        }
        return lowest;
    }
}
