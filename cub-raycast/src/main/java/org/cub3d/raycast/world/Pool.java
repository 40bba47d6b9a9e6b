package org.cub3d.raycast.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * An object pool with change tracking, which holds a world's doors or its sprites. Items are created in advance and
 * reused, so adding one allocates nothing. Each has an id. The lowest ids belong to the <em>scene items</em>: those
 * that the scene's map starts with, in reading order.
 *
 * <p>The pool records which items have changed since the scene was loaded, so a reset or a copy visits only those.
 * Code outside this package cannot write an item's fields. It calls the methods of {@link Doors} and {@link Sprites},
 * and each of those records its own change.
 */
public abstract class Pool<T> {
    /** How many items can be added to a new world before the pool has to grow. */
    static final int SPARE_CAPACITY = 64;

    final Tiles tiles;

    /** Finds the items in a cell. */
    final CellIndex index = new CellIndex();

    /** The ids of the items that a tick has to update. */
    final SparseIntSet active = new SparseIntSet();

    private final Predicate<Kind> holdsItem;
    private final int entriesPerItem;
    private final List<T> items = new ArrayList<>();
    private final SparseIntSet changedIds = new SparseIntSet();
    private final SparseIntSet reusableIds = new SparseIntSet();

    /** For each scene item, the cell in which it starts. */
    private int[] startCells = new int[0];

    private Consumer<T> onCreate = item -> {};
    private int sceneItemCount;
    private int idCount;
    private long changeCount;

    /**
     * Creates an empty pool.
     *
     * @param holdsItem says whether a kind of cell holds an item
     * @param entriesPerItem the maximum number of cells under which one item can be indexed
     */
    Pool(Tiles tiles, Predicate<Kind> holdsItem, int entriesPerItem) {
        this.tiles = tiles;
        this.holdsItem = holdsItem;
        this.entriesPerItem = entriesPerItem;
    }

    /** Creates an item that is not yet in use. */
    abstract T create(int id);

    /** Sets an item's fields to the starting state that a map gives to a cell. */
    abstract void initialize(T item, int cell, IntFunction<Kind> map);

    /** Copies an item's fields to another. To write or read an item, pass it as both. */
    abstract void transferState(T from, T to, Archive archive);

    abstract boolean isPresent(T item);

    /** Sets an item's fields to say that it is not in the world. */
    abstract void markAbsent(T item);

    /** Adds an item to {@link #index}, unless it is absent. */
    abstract void addToIndex(T item);

    /** Removes an item from {@link #index}, if it is there. */
    abstract void removeFromIndex(T item);

    /** Returns false if an item that has been removed must not yet be used for a new one. */
    boolean canReuse(T item) {
        return true;
    }

    /** Lets a subclass grow its own arrays when the pool grows. */
    void growTo(int capacity) {}

    /** Calls an action for each item in the order of their ids, now and whenever the pool grows. */
    public final void forEachItemEver(Consumer<T> action) {
        items.forEach(action);
        onCreate = action;
    }

    public final T get(int id) {
        return items.get(id);
    }

    /** Returns how many ids have been handed out. Every id in use is less than this. */
    public final int idCount() {
        return idCount;
    }

    public final int capacity() {
        return items.size();
    }

    /** Grows the pool, if necessary, to hold the given number of items. */
    public final void reserve(int capacity) {
        if (capacity > items.size()) {
            startCells = Arrays.copyOf(startCells, capacity);
            active.reserve(capacity);
            changedIds.reserve(capacity);
            reusableIds.reserve(capacity);
            index.reserve(capacity * entriesPerItem);
            growTo(capacity);
            while (items.size() < capacity) {
                T item = create(items.size());
                items.add(item);
                onCreate.accept(item);
            }
        }
    }

    /** Records that an item has changed. */
    final void markChanged(int id) {
        changeCount++;
        changedIds.add(id);
    }

    /** Returns how many changes have ever been recorded. */
    final long changeCount() {
        return changeCount;
    }

    /** Returns an item that was not in use, for the caller to fill in and index. */
    final T acquire() {
        int position = reusableIds.size() - 1;
        while (position >= 0 && !canReuse(get(reusableIds.get(position)))) {
            position--;
        }
        int id = position >= 0 ? reusableIds.get(position) : idCount++;
        if (id == items.size()) {
            reserve(2 * id);
        }
        reusableIds.remove(id);
        markChanged(id);
        return get(id);
    }

    /** Adds the item that a cell of the map now calls for. */
    final void addFromMap(int cell) {
        putInCell(acquire(), cell, tiles.currentMap);
    }

    /** Removes an item. The id of a scene item is never reused, so that a reset can bring that item back. */
    final void release(int id) {
        markChanged(id);
        takeOutOfWorld(id);
        if (id >= sceneItemCount) {
            reusableIds.add(id);
        }
    }

    /** Replaces all the items with those of a newly loaded map. */
    final void load() {
        for (int id = 0; id < idCount; id++) {
            markAbsent(get(id));
        }
        index.clear();
        active.clear();
        sceneItemCount = tiles.count(holdsItem);
        if (sceneItemCount >= capacity()) {
            reserve(sceneItemCount + SPARE_CAPACITY);
        }
        int id = 0;
        for (int cell = 0; id < sceneItemCount; cell++) {
            if (holdsItem.test(tiles.kind(cell))) {
                startCells[id] = cell;
                putInCell(get(id++), cell, tiles.currentMap);
            }
        }
        forgetChanges();
    }

    /** Undoes every change: scene items go back to their starting state, and added items are removed. */
    final void reset() {
        for (int i = 0; i < changedIds.size(); i++) {
            int id = changedIds.get(i);
            takeOutOfWorld(id);
            if (id < sceneItemCount) {
                putInCell(get(id), startCells[id], tiles.initialMap);
            }
        }
        forgetChanges();
    }

    /** Makes this pool equal to another that was loaded from the same scene. */
    final void copyFrom(Pool<T> source) {
        reset();
        reserve(source.idCount);
        for (int i = 0; i < source.changedIds.size(); i++) {
            int id = source.changedIds.get(i);
            removeFromIndex(get(id));
            transferState(source.get(id), get(id), Archive.COPY);
            addToIndex(get(id));
        }
        changedIds.copyFrom(source.changedIds);
        reusableIds.copyFrom(source.reusableIds);
        active.copyFrom(source.active);
        idCount = source.idCount;
    }

    /** Writes this pool, or reads it while it is newly loaded. */
    final void transfer(Archive archive, int minBytesPerItem) {
        idCount = sceneItemCount + archive.count(idCount - sceneItemCount, minBytesPerItem);
        reserve(idCount);
        changedIds.transfer(archive, idCount);
        reusableIds.transfer(archive, idCount);
        active.transfer(archive, idCount);
        for (int i = 0; i < changedIds.size(); i++) {
            T item = get(changedIds.get(i));
            transferState(item, item, archive);
        }
        for (int id = sceneItemCount; id < idCount; id++) {
            Archive.require(changedIds.contains(id), "a door or a sprite is missing");
        }
        for (int i = 0; i < reusableIds.size(); i++) {
            int id = reusableIds.get(i);
            Archive.require(id >= sceneItemCount && !isPresent(get(id)), "an id is in use and also free");
        }
        for (int i = 0; i < active.size(); i++) {
            int id = active.get(i);
            Archive.require(changedIds.contains(id) && isPresent(get(id)), "something moves that is not there");
        }
    }

    /** Brings the index up to date, after the items have been read. */
    final void indexChangedItems() {
        for (int i = 0; i < changedIds.size(); i++) {
            removeFromIndex(get(changedIds.get(i)));
            addToIndex(get(changedIds.get(i)));
        }
    }

    private void putInCell(T item, int cell, IntFunction<Kind> map) {
        initialize(item, cell, map);
        addToIndex(item);
    }

    private void takeOutOfWorld(int id) {
        removeFromIndex(get(id));
        markAbsent(get(id));
        active.remove(id);
    }

    private void forgetChanges() {
        changedIds.clear();
        reusableIds.clear();
        idCount = sceneItemCount;
    }
}
