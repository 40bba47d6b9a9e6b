package org.cub3d.raycast.world;

import java.util.List;
import org.cub3d.raycast.Event;
import org.jspecify.annotations.Nullable;

/** What has happened and has not been read, oldest first. When it is full, the oldest is dropped. */
public final class EventQueue {
    public static final int CAPACITY = 1024;

    /** For an event with no player or no sprite. */
    public static final int NOBODY = -1;

    private final Event.Type[] types = new Event.Type[CAPACITY];
    private final int[] players = new int[CAPACITY];
    private final int[] things = new int[CAPACITY];
    private final char[] symbols = new char[CAPACITY];
    private final int[] cells = new int[CAPACITY];
    private final List<Walker> walkers;
    private int first;
    private int size;

    EventQueue(List<Walker> walkers) {
        this.walkers = walkers;
    }

    public void add(Event.Type type, @Nullable Walker walker, @Nullable Thing thing, char symbol, int cell) {
        add(type, walker == null ? NOBODY : walkers.indexOf(walker), thing == null ? NOBODY : thing.id, symbol, cell);
    }

    private void add(Event.Type type, int player, int thing, char symbol, int cell) {
        if (size == CAPACITY) {
            drop();
        }
        int at = (first + size++) % CAPACITY;
        types[at] = type;
        players[at] = player;
        things[at] = thing;
        symbols[at] = symbol;
        cells[at] = cell;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public Event.Type type() {
        return types[first];
    }

    public int player() {
        return players[first];
    }

    public int thing() {
        return things[first];
    }

    public char symbol() {
        return symbols[first];
    }

    public int cell() {
        return cells[first];
    }

    public void drop() {
        first = (first + 1) % CAPACITY;
        size--;
    }

    /** Players are known by their place in the list, so those after one that leaves move up. */
    public void forgetPlayer(int place) {
        for (int at = 0; at < CAPACITY; at++) {
            players[at] = players[at] == place ? NOBODY : players[at] > place ? players[at] - 1 : players[at];
        }
    }

    void clear() {
        size = 0;
    }

    void copyFrom(EventQueue source) {
        clear();
        for (int i = 0; i < source.size; i++) {
            int at = (source.first + i) % CAPACITY;
            add(source.types[at], source.players[at], source.things[at], source.symbols[at], source.cells[at]);
        }
    }
}
