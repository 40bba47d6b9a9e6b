package org.cub3d.raycast.paint;

import java.util.function.IntConsumer;
import org.cub3d.raycast.cast.Probe;
import org.cub3d.raycast.world.CellIndex;
import org.cub3d.raycast.world.IdSet;
import org.cub3d.raycast.world.Thing;
import org.cub3d.raycast.world.Things;
import org.cub3d.raycast.world.WorldState;

/** The sprites that reach into the cells that some rays have crossed. Those out of sight cost nothing. */
final class SpriteList implements IntConsumer {
    /** From a cell's centre to that of any sprite that reaches into it. */
    private static final double FARTHEST_REACH = 1.5;

    private final WorldState world;
    private final View view;

    /** A bit for each cell of the map, so that a cell's sprites are sought once and not for each ray. */
    private long[] isVisited = new long[0];

    private int[] visited = new int[0];
    private int visitedCount;
    private final IdSet listed = new IdSet();

    /** By sprite. */
    private double[] depths = new double[0];

    /** A binary heap, with the farthest sprite on top. */
    private int[] heap = new int[0];

    private int size;
    private int limit;

    SpriteList(WorldState world, View view) {
        this.world = world;
        this.view = view;
    }

    /** Only so many of the nearest will be kept. */
    void clear(int most) {
        while (visitedCount > 0) {
            isVisited[visited[--visitedCount] >> 6] = 0;
        }
        listed.clear();
        size = 0;
        limit = most;
        if (isVisited.length <= world.tiles.cells.length >> 6) {
            isVisited = new long[(world.tiles.cells.length >> 6) + 1];
        }
        int capacity = world.things.capacity();
        if (heap.length < capacity) {
            heap = new int[capacity];
            depths = new double[capacity];
            visited = new int[4 * capacity];
            listed.reserve(capacity);
        }
    }

    @Override
    public void accept(int cell) {
        if ((isVisited[cell >> 6] & 1L << cell) == 0) {
            isVisited[cell >> 6] |= 1L << cell;
            visited[visitedCount++] = cell;
            if (size == limit
                    && (size == 0
                            || view.depthOf(world.tiles.x(cell) + 0.5, world.tiles.y(cell) + 0.5) - FARTHEST_REACH
                                    > depths[heap[0]])) {
                return; // The cap would drop whatever is there.
            }
            Things things = world.things;
            for (int link = things.index.first(cell); link != CellIndex.NONE; link = things.index.after(link)) {
                add(things.linkedBy(link));
            }
        }
    }

    void add(Thing thing) {
        double depth = view.depthOf(thing.x, thing.y);
        // A sprite at the eye's own depth is edge-on, and has no size.
        if (depth <= Probe.NEAREST || !listed.add(thing.id)) {
            return;
        }
        depths[thing.id] = depth;
        if (size < limit) {
            int at = size++;
            while (at > 0 && isFarther(thing.id, heap[(at - 1) / 2])) {
                heap[at] = heap[(at - 1) / 2];
                at = (at - 1) / 2;
            }
            heap[at] = thing.id;
        } else if (size > 0 && isFarther(heap[0], thing.id)) {
            replaceTop(thing.id);
        }
    }

    /** Takes in another band's sprites, to find the nearest of the whole frame. */
    void addAll(SpriteList other) {
        for (int i = 0; i < other.size; i++) {
            add(world.things.get(other.heap[i]));
        }
    }

    /** Drops what is farther than all that another list has. */
    void keepOnlyAsNearAs(SpriteList nearest) {
        while (size > 0 && isFarther(depths[heap[0]], heap[0], nearest.depths[nearest.heap[0]], nearest.heap[0])) {
            removeFarthest();
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    Thing removeFarthest() {
        int farthest = heap[0];
        replaceTop(heap[--size]);
        return world.things.get(farthest);
    }

    private void replaceTop(int id) {
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && isFarther(heap[child + 1], heap[child]) ? 1 : 0;
            if (!isFarther(heap[child], id)) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = id;
    }

    private boolean isFarther(int id, int other) {
        return isFarther(depths[id], id, depths[other], other);
    }

    /** Numbers settle a tie, so that the order never depends on which ray came first. */
    private static boolean isFarther(double depth, int id, double otherDepth, int other) {
        return depth > otherDepth || (depth == otherDepth && id < other);
    }
}
