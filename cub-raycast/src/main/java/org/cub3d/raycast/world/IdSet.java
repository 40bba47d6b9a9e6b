package org.cub3d.raycast.world;

import java.util.Arrays;

/** Small numbers, in a list. Adding, removing and testing one take a step each, and clearing a step for each member. */
public final class IdSet {
    private int[] members = new int[0];

    /** One more than each number's place in the list, or 0. */
    private int[] places = new int[0];

    private int size;

    /** Makes room for the numbers below a limit. */
    public void reserve(int limit) {
        if (members.length < limit) {
            members = Arrays.copyOf(members, limit);
            places = Arrays.copyOf(places, limit);
        }
    }

    public int size() {
        return size;
    }

    public int get(int place) {
        return members[place];
    }

    /** Returns whether it is new. */
    public boolean add(int id) {
        if (places[id] > 0) {
            return false;
        }
        members[size++] = id;
        places[id] = size;
        return true;
    }

    /** The last member takes its place. */
    void remove(int id) {
        if (places[id] > 0) {
            int last = members[--size];
            members[places[id] - 1] = last;
            places[last] = places[id];
            places[id] = 0;
        }
    }

    public void clear() {
        while (size > 0) {
            places[members[--size]] = 0;
        }
    }

    /** Keeps the order, on which the order of events depends. */
    void copyFrom(IdSet source) {
        clear();
        for (int i = 0; i < source.size; i++) {
            add(source.members[i]);
        }
    }
}
