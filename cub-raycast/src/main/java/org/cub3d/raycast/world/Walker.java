package org.cub3d.raycast.world;

import java.util.Arrays;
import org.cub3d.format.Spawn;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.Player;
import org.jspecify.annotations.Nullable;

/** All that a player is, and what happens when one steps on something. */
public final class Walker extends Body {
    public static final int TICKS_PER_SWING_FRAME = 3;
    public static final int SWING_TICKS = Player.SWING_FRAMES * TICKS_PER_SWING_FRAME;

    /** By character. */
    public final boolean[] keys = new boolean[Kinds.COUNT];

    /** In cells, or degrees, a tick. */
    public double forward;

    public double strafe;
    public double turning;
    public double pace;
    public int swingTicksLeft;

    /** The character of the exit that was reached, if any. */
    public char exit;

    public void start(Spawn spawn) {
        x = spawn.x() + 0.5;
        y = spawn.y() + 0.5;
        heading = spawn.facing().heading();
        forward = 0;
        strafe = 0;
        turning = 0;
        pace = 1;
        swingTicksLeft = 0;
        exit = Kind.NONE;
        Arrays.fill(keys, false);
    }

    void copyFrom(Walker model) {
        copyPose(model);
        forward = model.forward;
        strafe = model.strafe;
        turning = model.turning;
        pace = model.pace;
        swingTicksLeft = model.swingTicksLeft;
        exit = model.exit;
        System.arraycopy(model.keys, 0, keys, 0, keys.length);
    }

    void tick(WorldState world) {
        swingTicksLeft = Math.max(0, swingTicksLeft - 1);
        heading = Compass.normalize(heading + turning);
        if (forward != 0 || strafe != 0) {
            double east = Compass.east(heading) * pace;
            double south = Compass.south(heading) * pace;
            world.bodies.stepTo(this, x + forward * east - strafe * south, y + forward * south + strafe * east, false);
        }
        for (Thing touched = nextTouched(world, -1); touched != null; touched = nextTouched(world, touched.id)) {
            touch(world, touched);
        }
    }

    /** The one place where a kind of sprite does something on touch. */
    private void touch(WorldState world, Thing thing) {
        int cell = world.tiles.cellAt(thing.x, thing.y);
        if (world.tiles.kinds.of(thing.symbol).isKey) {
            keys[thing.symbol] = true;
            world.things.remove(thing);
            world.events.add(Event.Type.KEY_TAKEN, this, thing, thing.symbol, cell);
        } else if (world.tiles.kinds.of(thing.symbol).isExit && exit == Kind.NONE) {
            exit = thing.symbol;
            world.events.add(Event.Type.EXIT_REACHED, this, thing, thing.symbol, cell);
        }
    }

    /**
     * In order of number. Touching is being in the same cell, which the format's {@code unreachable} rule counts on.
     */
    private @Nullable Thing nextTouched(WorldState world, int after) {
        int cell = world.tiles.cellAt(x, y);
        Thing first = null;
        for (int link = world.bodies.firstLink(cell); link != CellIndex.NONE; link = world.things.index.after(link)) {
            Thing thing = world.things.linkedBy(link);
            if (thing.id > after
                    && world.tiles.cellAt(thing.x, thing.y) == cell
                    && (first == null || thing.id < first.id)) {
                first = thing;
            }
        }
        return first;
    }
}
