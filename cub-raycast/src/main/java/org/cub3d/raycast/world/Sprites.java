package org.cub3d.raycast.world;

import java.util.function.IntFunction;
import org.cub3d.format.Cell;
import org.jspecify.annotations.Nullable;

/**
 * All the sprites of a world, and the methods that change them.
 *
 * <p>Each sprite is indexed under every cell that its picture or its body can overlap. A ray or a body therefore has to
 * test only the sprites of the cells that it crosses, which a {@link SpriteCursor} lists.
 */
public final class Sprites extends Pool<SpriteState> {
    /** A sprite is indexed as at most one cell wide, so under at most a block of 2x2 cells. */
    public static final int MAX_CELLS_PER_SPRITE = 4;

    // An "area" packs that block into an int: its north-west cell, followed by these two flags.
    private static final int EXTENDS_EAST = 1;
    private static final int EXTENDS_SOUTH = 2;
    private static final int AREA_FLAG_BITS = 2;

    /** A move that ends this close to its goal, in cells, has reached it. */
    private static final double TOLERANCE = 1e-6;

    private final WorldState world;
    private final SpriteCursor cursor = new SpriteCursor();
    private boolean mayHaveSolidBodies;
    private long obstacleChangeCount;

    Sprites(WorldState world, Tiles tiles) {
        super(tiles, Kind::isSprite, MAX_CELLS_PER_SPRITE);
        this.world = world;
    }

    /** Adds a sprite that is not anchored, at a point in a free cell. */
    public SpriteState add(Kind kind, double x, double y) {
        SpriteState sprite = acquire();
        sprite.initialize(kind, x, y, world);
        mayHaveSolidBodies |= sprite.isSolid;
        world.collisions.place(sprite, x, y);
        addToIndex(sprite);
        keepSettling(sprite);
        return sprite;
    }

    public void remove(SpriteState sprite) {
        if (sprite.avatarOf != null) {
            sprite.avatarOf.forgetAvatar();
        }
        unanchor(sprite);
        world.chasers.forgetTouches(sprite);
        release(sprite.id);
        trackObstacle(sprite);
    }

    /** Puts a sprite at a point in a free cell, or in the cell where it is anchored. */
    public void place(SpriteState sprite, double x, double y) {
        unanchor(sprite);
        world.collisions.place(sprite, x, y);
        updateIndex(sprite);
        keepSettling(sprite);
        markChanged(sprite.id);
    }

    /** Moves a sprite in short steps, sliding along obstacles, until it has gone the distance or is stuck. */
    public void move(SpriteState sprite, double east, double south) {
        unanchor(sprite);
        // A step this long on each axis is shorter than the body's radius, as Collisions.stepTo requires.
        double maxStep = sprite.radius / 2;
        int steps = 1 + (int) (Math.max(Math.abs(east), Math.abs(south)) / maxStep);
        double goalX = sprite.x + east;
        double goalY = sprite.y + south;
        boolean moved = true;
        for (int step = 0; step < steps && moved; step++) {
            moved = world.collisions.stepTo(sprite, sprite.x + east / steps, sprite.y + south / steps, sprite.isSolid);
        }
        sprite.isBlocked = Math.abs(sprite.x - goalX) + Math.abs(sprite.y - goalY) > TOLERANCE;
        keepSettling(sprite);
        updateIndex(sprite);
        markChanged(sprite.id);
    }

    /** Turns a sprite to a heading, and makes it move that way in every tick. */
    public void walk(SpriteState sprite, double heading, double cellsPerTick) {
        sprite.heading = Compass.normalize(heading);
        sprite.velocityX = Compass.east(heading) * cellsPerTick;
        sprite.velocityY = Compass.south(heading) * cellsPerTick;
        activityChanged(sprite);
    }

    /** Puts a player's avatar exactly where that player is. */
    void follow(SpriteState avatar, PlayerState player) {
        if (!avatar.hasPoseOf(player)) {
            avatar.copyPoseFrom(player);
            updateIndex(avatar);
            markChanged(avatar.id);
        }
    }

    /** Records a change, and decides whether ticks need to visit the sprite. */
    void activityChanged(SpriteState sprite) {
        markChanged(sprite.id);
        trackObstacle(sprite);
        if (needsTicks(sprite)) {
            active.add(sprite.id);
        } else {
            active.remove(sprite.id);
        }
    }

    private boolean needsTicks(SpriteState sprite) {
        return sprite.velocityX != 0
                || sprite.velocityY != 0
                || sprite.isPlaying()
                || sprite.isReeling()
                || isSettling(sprite);
    }

    private boolean isSettling(SpriteState sprite) {
        return !world.collisions.isSettled(sprite) && sprite.avatarOf == null;
    }

    private void keepSettling(SpriteState sprite) {
        if (isSettling(sprite)) {
            active.add(sprite.id);
        }
    }

    public void setSolid(SpriteState sprite, boolean solid) {
        if (solid != sprite.isSolid) {
            unanchor(sprite);
            sprite.isSolid = solid;
            mayHaveSolidBodies |= solid;
            trackObstacle(sprite);
            markChanged(sprite.id);
        }
    }

    public void setScale(SpriteState sprite, double scale) {
        removeFromIndex(sprite);
        sprite.scale = scale;
        sprite.hasOwnScale = true;
        addToIndex(sprite);
        markChanged(sprite.id);
    }

    /** Changes the size of a sprite's body, and pushes it clear of any wall that it then overlaps. */
    public void setRadius(SpriteState sprite, double radius) {
        sprite.radius = radius;
        if (!sprite.isAnchored) {
            world.collisions.place(sprite, sprite.x, sprite.y);
            keepSettling(sprite);
        }
        updateIndex(sprite);
        markChanged(sprite.id);
    }

    public void setLight(SpriteState sprite, int color, double range) {
        removeFromIndex(sprite);
        sprite.lightColor = color;
        sprite.lightRange = range;
        sprite.hasOwnLight = true;
        addToIndex(sprite);
        markChanged(sprite.id);
    }

    public void setElevation(SpriteState sprite, double elevation) {
        sprite.elevation = elevation;
        markChanged(sprite.id);
    }

    public void setBreakable(SpriteState sprite, boolean breakable) {
        sprite.isBreakable = breakable;
        markChanged(sprite.id);
    }

    public void setHasViews(SpriteState sprite, boolean hasViews) {
        sprite.hasViews = hasViews;
        sprite.hasOwnViews = true;
        markChanged(sprite.id);
    }

    public void holdFrame(SpriteState sprite, int frame) {
        sprite.playback.hold(frame);
        activityChanged(sprite);
    }

    public void animate(SpriteState sprite) {
        sprite.playback.followWorldClock();
        activityChanged(sprite);
    }

    public void playOnce(SpriteState sprite, int first, int last, double framesPerSecond) {
        sprite.playback.playOnce(first, last, framesPerSecond);
        activityChanged(sprite);
    }

    public void loop(SpriteState sprite, int first, int last, double framesPerSecond) {
        sprite.playback.loop(first, last, framesPerSecond);
        activityChanged(sprite);
    }

    public void setHitsLeft(SpriteState sprite, int hits) {
        sprite.hitsLeft = hits;
        markChanged(sprite.id);
    }

    void tick() {
        int position = 0;
        while (position < active.size()) {
            SpriteState sprite = get(active.get(position));
            if (sprite.isWalking()) {
                move(sprite, sprite.velocityX, sprite.velocityY);
            } else if (sprite.isReeling()) {
                world.combat.reel(sprite);
            }
            if (isSettling(sprite)) {
                world.collisions.settle(sprite);
                updateIndex(sprite);
                markChanged(sprite.id);
            }
            if (sprite.isPlaying() && sprite.playback.tick()) {
                markChanged(sprite.id);
            }
            if (needsTicks(sprite)) {
                position++;
            } else {
                active.remove(sprite.id); // Another sprite takes its position.
            }
        }
    }

    /** Returns false only if every solid sprite is anchored, in which case a moving body need not search for any. */
    boolean mayHaveSolidBodies() {
        return mayHaveSolidBodies;
    }

    /**
     * Returns the cell into which a sprite's picture reaches through the closed corner between two walls, or {@link
     * Tiles#OFF_MAP} if there is none. The part of the picture in that cell must not be seen or hit.
     */
    public int cellBeyondCorner(SpriteState sprite) {
        int column = (int) sprite.x;
        int row = (int) sprite.y;
        double toCornerX = Math.rint(sprite.x) - sprite.x;
        double toCornerY = Math.rint(sprite.y) - sprite.y;
        if (sprite.isLarge() || 4 * (toCornerX * toCornerX + toCornerY * toCornerY) >= sprite.scale * sprite.scale) {
            return Tiles.OFF_MAP;
        }
        int cell = tiles.index(column, row);
        int stepX = sprite.x - column < 0.5 ? -1 : 1;
        int stepY = sprite.y - row < 0.5 ? -tiles.width() : tiles.width();
        return hidesCorner(cell + stepX) && hidesCorner(cell + stepY) ? cell + stepX + stepY : Tiles.OFF_MAP;
    }

    private boolean hidesCorner(int cell) {
        return !tiles.kind(cell).isSprite() && !tiles.kind(cell).isSeeThrough && world.collisions.blocks(cell);
    }

    /** Returns the sprite that is anchored in a cell, or null. */
    @Nullable
    SpriteState anchoredIn(int cell) {
        for (SpriteState sprite = cursor.first(this, cell); sprite != null; sprite = cursor.next()) {
            if (sprite.isAnchored) {
                return sprite;
            }
        }
        return null;
    }

    /** Separates a sprite from the map, if it is still anchored. Only the floor is left in its cell. */
    private void unanchor(SpriteState sprite) {
        if (sprite.isAnchored) {
            sprite.isAnchored = false;
            mayHaveSolidBodies |= sprite.isSolid;
            tiles.set(tiles.cellAt(sprite.x, sprite.y), Cell.FLOOR.symbol());
            markChanged(sprite.id);
        }
    }

    /** Returns the sprite that an entry of the cell index belongs to. */
    SpriteState ownerOf(int entry) {
        return get(entry / MAX_CELLS_PER_SPRITE);
    }

    private static int entryOf(SpriteState sprite, int corner) {
        return sprite.id * MAX_CELLS_PER_SPRITE + corner;
    }

    /** Returns a counter that grows whenever the result of {@link #hasObstacleIn} may have changed. */
    long obstacleChangeCount() {
        return obstacleChangeCount;
    }

    /** Returns true if the centre of an {@linkplain SpriteState#isObstacle obstacle} is in a cell. */
    boolean hasObstacleIn(int cell) {
        for (SpriteState sprite = cursor.first(this, cell); sprite != null; sprite = cursor.next()) {
            if (sprite.obstacleCell == cell) {
                return true;
            }
        }
        return false;
    }

    private void trackObstacle(SpriteState sprite) {
        int cell = sprite.isObstacle() ? tiles.cellAt(sprite.x, sprite.y) : Tiles.OFF_MAP;
        if (cell != sprite.obstacleCell) {
            sprite.obstacleCell = cell;
            obstacleChangeCount++;
        }
    }

    private void updateIndex(SpriteState sprite) {
        trackObstacle(sprite);
        if (areaOf(sprite) != sprite.indexedArea || sprite.isLamp() || sprite.isLarge()) {
            removeFromIndex(sprite);
            addToIndex(sprite);
        }
    }

    private int areaOf(SpriteState sprite) {
        double radius = Math.max(sprite.radius, sprite.targetRadius());
        int left = (int) (sprite.x - radius);
        int top = (int) (sprite.y - radius);
        int east = sprite.x + radius > left + 1 ? EXTENDS_EAST : 0;
        int south = sprite.y + radius > top + 1 ? EXTENDS_SOUTH : 0;
        return (tiles.index(left, top) << AREA_FLAG_BITS) | east | south;
    }

    @Override
    void addToIndex(SpriteState sprite) {
        if (!sprite.isPresent) {
            return;
        }
        if (sprite.isLamp()) {
            world.lamps.add(sprite);
        }
        if (sprite.isLarge()) {
            world.largeSprites.add(sprite, capacity());
        }
        if (sprite.chaseSpeed > 0) {
            world.chasers.add(sprite);
        }
        trackObstacle(sprite);
        int area = areaOf(sprite);
        sprite.indexedArea = area;
        // The corners of the block are numbered with the same two flags. One is in use if the area has all its flags.
        for (int corner = 0; corner < MAX_CELLS_PER_SPRITE; corner++) {
            if ((corner & area) == corner) {
                int east = (corner & EXTENDS_EAST) != 0 ? 1 : 0;
                int south = (corner & EXTENDS_SOUTH) != 0 ? tiles.width() : 0;
                int cell = (area >> AREA_FLAG_BITS) + east + south;
                index.add(entryOf(sprite, corner), cell);
                tiles.setHasSprites(cell, true);
            }
        }
    }

    @Override
    void removeFromIndex(SpriteState sprite) {
        world.lamps.remove(sprite);
        world.largeSprites.remove(sprite);
        for (int corner = 0; corner < MAX_CELLS_PER_SPRITE; corner++) {
            int cell = index.remove(entryOf(sprite, corner));
            if (cell != CellIndex.NONE) {
                tiles.setHasSprites(cell, index.first(cell) != CellIndex.NONE);
            }
        }
    }

    @Override
    SpriteState create(int id) {
        return new SpriteState(id);
    }

    @Override
    void initialize(SpriteState sprite, int cell, IntFunction<Kind> map) {
        sprite.initialize(map.apply(cell), tiles.x(cell) + 0.5, tiles.y(cell) + 0.5, world);
        sprite.isAnchored = true;
    }

    @Override
    void transferState(SpriteState from, SpriteState to, Archive archive) {
        to.transfer(from, archive, world);
        mayHaveSolidBodies |= to.isSolid;
    }

    @Override
    boolean isPresent(SpriteState sprite) {
        return sprite.isPresent;
    }

    /** Reusing a sprite that an event names would make the event seem to be about the new one. */
    @Override
    boolean canReuse(SpriteState sprite) {
        return !world.events.mayName(sprite);
    }

    @Override
    void markAbsent(SpriteState sprite) {
        sprite.isPresent = false;
        sprite.chasedPlayer = Chasers.NOBODY;
        sprite.avatarOf = null;
    }

    @Override
    void growTo(int capacity) {
        world.lamps.reserve(capacity);
        world.chasers.reserve(capacity);
        world.largeSprites.reserve(capacity);
        world.floorEdits.reserve(capacity);
    }
}
