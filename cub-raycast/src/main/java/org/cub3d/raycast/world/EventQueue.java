package org.cub3d.raycast.world;

import java.util.List;
import org.cub3d.raycast.Event;
import org.jspecify.annotations.Nullable;

/**
 * A ring buffer of the events that have not been read. When it is full, a new event replaces the oldest. The getters
 * describe the oldest event.
 */
public final class EventQueue {
    /** The player's number, or the sprite's id, of an event that has none. */
    public static final int NONE = -1;

    private static final int CAPACITY = 1024;
    private static final List<Event.Type> TYPES = List.of(Event.Type.values());

    private final Event.Type[] types = new Event.Type[CAPACITY];
    private final int[] playerNumbers = new int[CAPACITY];
    private final int[] spriteIds = new int[CAPACITY];
    private final char[] symbols = new char[CAPACITY];
    private final int[] cells = new int[CAPACITY];

    /** The world's players. A player's number is their index in this list. */
    private final List<PlayerState> players;

    private final Sprites sprites;

    private int oldest;
    private int size;

    // Events are numbered from 0, in the order in which they are added.
    private long addedCount;

    /** How many events had been read or dropped when the current tick began. */
    private long forgottenCount;

    EventQueue(List<PlayerState> players, Sprites sprites) {
        this.sprites = sprites;
        this.players = players;
    }

    public void add(
            Event.Type type, @Nullable PlayerState player, @Nullable SpriteState sprite, char symbol, int cell) {
        if (size >= CAPACITY / 2 && (type == Event.Type.FLOOR_ENTERED || type == Event.Type.WALL_USED)) {
            return; // Nobody is polling, and these are so common that they would push the others out.
        }
        if (sprite != null) {
            sprite.lastEventNumber = addedCount;
            sprites.markChanged(sprite.id);
        }
        add(type, player == null ? NONE : players.indexOf(player), sprite == null ? NONE : sprite.id, symbol, cell);
    }

    private void add(Event.Type type, int playerNumber, int spriteId, char symbol, int cell) {
        if (size == CAPACITY) {
            removeOldest();
        }
        int slot = (oldest + size++) % CAPACITY;
        addedCount++;
        types[slot] = type;
        playerNumbers[slot] = playerNumber;
        spriteIds[slot] = spriteId;
        symbols[slot] = symbol;
        cells[slot] = cell;
    }

    /** Returns true if an event about a sprite is unread, or was read so recently that the caller may still hold it. */
    boolean mayName(SpriteState sprite) {
        return sprite.lastEventNumber >= forgottenCount;
    }

    /** Lets the sprites of the events that have been read be reused. */
    void forgetReadEvents() {
        forgottenCount = addedCount - size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public Event.Type type() {
        return types[oldest];
    }

    public int playerNumber() {
        return playerNumbers[oldest];
    }

    public int spriteId() {
        return spriteIds[oldest];
    }

    public char symbol() {
        return symbols[oldest];
    }

    public int cell() {
        return cells[oldest];
    }

    public void removeOldest() {
        oldest = (oldest + 1) % CAPACITY;
        size--;
    }

    /** Updates the events after a player has left: theirs now have no player, and later players' numbers drop by 1. */
    void playerRemoved(int number) {
        for (int slot = 0; slot < CAPACITY; slot++) {
            if (playerNumbers[slot] == number) {
                playerNumbers[slot] = NONE;
            } else if (playerNumbers[slot] > number) {
                playerNumbers[slot]--;
            }
        }
    }

    void clear() {
        size = 0;
    }

    void copyFrom(EventQueue source) {
        clear();
        for (int i = 0; i < source.size; i++) {
            int slot = (source.oldest + i) % CAPACITY;
            add(
                    source.types[slot],
                    source.playerNumbers[slot],
                    source.spriteIds[slot],
                    source.symbols[slot],
                    source.cells[slot]);
        }
        addedCount = source.addedCount;
        forgottenCount = source.forgottenCount;
    }

    /** Writes this queue, or reads it while it is empty. */
    void transfer(Archive archive, int spriteCount, int cellCount) {
        size = archive.whole(size, 0, CAPACITY);
        for (int i = 0; i < size; i++) {
            int slot = (oldest + i) % CAPACITY;
            Event.Type type = types[slot];
            types[slot] = TYPES.get(archive.whole(type == null ? 0 : TYPES.indexOf(type), 0, TYPES.size() - 1));
            playerNumbers[slot] = archive.whole(playerNumbers[slot], NONE, players.size() - 1);
            spriteIds[slot] = archive.whole(spriteIds[slot], NONE, spriteCount - 1);
            symbols[slot] = archive.symbol(symbols[slot]);
            cells[slot] = archive.whole(cells[slot], 0, cellCount - 1);
        }
        addedCount = archive.whole(addedCount, size, WorldState.MAX_COUNT);
        forgottenCount = archive.whole(forgottenCount, 0, addedCount);
    }
}
