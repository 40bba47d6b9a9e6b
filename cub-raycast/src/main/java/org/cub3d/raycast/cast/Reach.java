package org.cub3d.raycast.cast;

import org.cub3d.format.Heights;
import org.cub3d.raycast.world.Body;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/** Finds what a player can touch: a door or a wall with their hand, or a sprite with their weapon. */
public final class Reach {
    /** How far away a player can use a door or hit a sprite, in cells. */
    private static final double RANGE = 1.5;

    /**
     * Among heights, a swing that meets nothing straight ahead goes down or up, so it reaches whatever can catch you.
     */
    private static final double[] RISES = {0, -0.5, 0.5, -1, 1};

    private final WorldState world;
    private final Ray doorRay = new Ray();
    private final BoxRay stepRay = new BoxRay();
    private final HitFinder weaponRay = new HitFinder();

    public Reach(WorldState world) {
        this.world = world;
    }

    /** Returns the cell of the door that a player faces, open or closed, or {@link Ray#MISS}. */
    public int doorAhead(Body player) {
        double east = Compass.east(player.heading());
        double south = Compass.south(player.heading());
        doorRay.start(world.tiles, player.x(), player.y(), east, south);
        int door = doorRay.findDoor(world.tiles, RANGE);
        if (door == Ray.MISS || !world.tiles.kinds.hasHeights()) {
            return door;
        }
        stepRay.start(world, player.x(), player.y(), east, south);
        for (int from = stepRay.cell; from != door && stepRay.near <= RANGE; from = stepRay.cell) {
            if (!stepRay.advance(world) || stepRay.kind.stopsRays || !world.terrain.allowsStep(from, stepRay.cell)) {
                return Ray.MISS;
            }
        }
        return door;
    }

    /**
     * Returns the cell of the wall that a player faces, or {@link Ray#MISS}. The player must be able to walk up to it
     * and back, so the format's {@code unreachable} rule need only look for a switch beside each cell.
     */
    public int wallAhead(Body player) {
        stepRay.start(world, player.x(), player.y(), Compass.east(player.heading()), Compass.south(player.heading()));
        for (int from = stepRay.cell; stepRay.far <= RANGE && stepRay.advance(world); from = stepRay.cell) {
            int cell = stepRay.cell;
            if (stepRay.kind.stopsRays) {
                return cell;
            }
            if (world.collisions.blocks(cell)
                    || stepRay.kind.isExit
                    || world.tiles.floor(cell).target != Kind.NONE
                    || !world.terrain.allowsStep(from, cell)
                    || !world.terrain.allowsStep(cell, from)) {
                break;
            }
        }
        return Ray.MISS;
    }

    /** Returns the sprite that a player's weapon would hit now, or null. */
    public @Nullable SpriteState targetAhead(Body player) {
        weaponRay.line.from(player.x(), player.y(), world.footing.eyeOf(player));
        for (int i = 0; i < (world.tiles.kinds.hasHeights() ? RISES.length : 1); i++) {
            weaponRay.line.along(player.heading(), RISES[i]);
            weaponRay.cast(world, HitFinder.SOLID_OR_BREAKABLE, RANGE);
            SpriteState target = weaponRay.sprite();
            if (target != null
                    && weaponRay.distance() <= RANGE
                    && !weaponRay.passedPanel()
                    && Math.abs(world.footing.feetOf(target) - world.footing.feetOf(player)) <= Heights.SWORD_REACH) {
                return target;
            }
        }
        return null;
    }
}
