package org.cub3d.raycast.world;

import java.util.BitSet;

/**
 * Tells a crowd from a jam. Chasers that lean on each other all the way to their player are only waiting their turn.
 * If they squeezed, they would pile up in one spot, where each would have to be tested against all the others.
 */
final class Crowds {
    /** A chaser within this gap of its player, in cells, is at the front of a crowd. */
    private static final double FRONT_GAP = 1;

    /** Chasers within this gap lean on each other. It is more than the longest step. */
    private static final double LEANING_GAP = 0.1;

    private final WorldState world;
    private final SpriteCursor cursor = new SpriteCursor();

    /** The chasers that have been found. The list is also the queue of the search. */
    private final SparseIntSet waiting = new SparseIntSet();

    Crowds(WorldState world) {
        this.world = world;
    }

    void reserve(int spriteCapacity) {
        waiting.reserve(spriteCapacity);
    }

    /** Stops every chaser that is in a crowd from counting itself as stuck. */
    void keepWaiting(BitSet chaserIds) {
        waiting.clear();
        for (int id = chaserIds.nextSetBit(0); id >= 0; id = chaserIds.nextSetBit(id + 1)) {
            SpriteState chaser = world.sprites.get(id);
            if (chaser.isSolid
                    && chaser.chasedPlayer != Chasers.NOBODY
                    && world.chasers.gap(chaser, world.players.get(chaser.chasedPlayer)) <= FRONT_GAP) {
                waiting.add(id);
            }
        }
        for (int i = 0; i < waiting.size(); i++) {
            SpriteState chaser = world.sprites.get(waiting.get(i));
            chaser.stuckTicks = 0;
            addThoseLeaningOn(chaser);
        }
    }

    private void addThoseLeaningOn(SpriteState chaser) {
        double reach = chaser.radius + LEANING_GAP;
        for (int y = (int) (chaser.y - reach); y <= (int) (chaser.y + reach); y++) {
            for (int x = (int) (chaser.x - reach); x <= (int) (chaser.x + reach); x++) {
                int cell = world.tiles.index(x, y);
                for (SpriteState other = cursor.first(world.sprites, cell); other != null; other = cursor.next()) {
                    if (other.isSolid
                            && other.chasedPlayer == chaser.chasedPlayer
                            && world.chasers.gap(chaser, other) <= LEANING_GAP) {
                        waiting.add(other.id);
                    }
                }
            }
        }
    }
}
