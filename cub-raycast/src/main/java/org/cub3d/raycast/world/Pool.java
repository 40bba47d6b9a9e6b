package org.cub3d.raycast.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbered objects that are made ahead of need and used again. The first are the scene's own. It remembers which have
 * changed, so that a reset or a copy costs only those.
 */
public abstract class Pool<T> {
    /** How many can be added to the scene's own before anything is allocated. */
    public static final int SPARE = 64;

    /** Those that a tick has to move. */
    final IdSet active = new IdSet();

    private final List<T> items = new ArrayList<>();
    private final IdSet changed = new IdSet();
    private final IdSet freed = new IdSet();
    private int[] homeCells = new int[0];
    private int homeCount;
    private int used;
    long touches;

    abstract T make(int id);

    /** Gives an item the state that it has in the scene, in a cell. */
    abstract void settle(T item, int cell);

    abstract void withdraw(T item);

    /** The item has been withdrawn. */
    abstract void imitate(T item, T model);

    abstract void reserveLinks(int capacity);

    public final T get(int id) {
        return items.get(id);
    }

    /** Every number in use is below this. */
    public final int used() {
        return used;
    }

    public final int capacity() {
        return items.size();
    }

    public final void reserve(int capacity) {
        if (capacity > items.size()) {
            homeCells = Arrays.copyOf(homeCells, capacity);
            active.reserve(capacity);
            changed.reserve(capacity);
            freed.reserve(capacity);
            reserveLinks(capacity);
            while (items.size() < capacity) {
                items.add(make(items.size()));
            }
        }
    }

    /** Forgets the old scene's items. Call it while the old map is still there. */
    final void empty() {
        for (int id = 0; id < used; id++) {
            withdraw(get(id));
        }
        changed.clear();
        freed.clear();
        homeCount = 0;
        used = 0;
    }

    /** Adds one of the scene's own, before any other. */
    final void addHome(int cell) {
        homeCells[homeCount] = cell;
        settle(get(homeCount), cell);
        used = ++homeCount;
    }

    /** An item that is not in use. */
    final T take() {
        int id = freed.size() > 0 ? freed.get(freed.size() - 1) : used++;
        if (id == items.size()) {
            reserve(2 * id);
        }
        freed.remove(id);
        touch(id);
        return get(id);
    }

    /** One of the scene's own keeps its number, for a reset to bring it back. */
    final void release(int id) {
        touch(id);
        withdraw(get(id));
        if (id >= homeCount) {
            freed.add(id);
        }
    }

    final void touch(int id) {
        touches++;
        changed.add(id);
    }

    /** The tiles have been reset. */
    final void reset() {
        for (int i = 0; i < changed.size(); i++) {
            int id = changed.get(i);
            withdraw(get(id));
            if (id < homeCount) {
                settle(get(id), homeCells[id]);
            }
        }
        changed.clear();
        freed.clear();
        used = homeCount;
    }

    /** Both have the same scene, and this one has just been reset. */
    final void copyChanges(Pool<T> source) {
        reserve(source.used);
        for (int i = 0; i < source.changed.size(); i++) {
            int id = source.changed.get(i);
            withdraw(get(id));
            imitate(get(id), source.get(id));
        }
        changed.copyFrom(source.changed);
        freed.copyFrom(source.freed);
        active.copyFrom(source.active);
        used = source.used;
    }
}
