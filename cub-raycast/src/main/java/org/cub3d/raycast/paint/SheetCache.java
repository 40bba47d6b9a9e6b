package org.cub3d.raycast.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.cub3d.format.Texture;
import org.jspecify.annotations.Nullable;

/** The sheets that a renderer has made, so that kinds with one texture share one, and a new scene uses them again. */
final class SheetCache<S> {
    /** A sheet, and what it holds. */
    static final class Slot<S> {
        final S sheet;
        private @Nullable Texture texture;
        private int variant;
        private boolean isWanted;

        private Slot(S sheet) {
            this.sheet = sheet;
        }
    }

    private final List<Slot<S>> slots = new ArrayList<>();
    private final Supplier<S> maker;

    SheetCache(Supplier<S> maker) {
        this.maker = maker;
    }

    void releaseAll() {
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).isWanted = false;
        }
    }

    /** The sheet that already holds a texture, which is then kept; or null. */
    @SuppressWarnings("ReferenceEquality") // Comparing texels would cost as much as copying them.
    @Nullable
    S find(Texture texture, int variant) {
        for (int i = 0; i < slots.size(); i++) {
            Slot<S> slot = slots.get(i);
            if (slot.texture == texture && slot.variant == variant) {
                slot.isWanted = true;
                return slot.sheet;
            }
        }
        return null;
    }

    /** A sheet for the caller to fill with a texture. */
    S claim(Texture texture, int variant) {
        int free = 0;
        while (free < slots.size() && slots.get(free).isWanted) {
            free++;
        }
        if (free == slots.size()) {
            slots.add(new Slot<>(maker.get()));
        }
        Slot<S> slot = slots.get(free);
        slot.texture = texture;
        slot.variant = variant;
        slot.isWanted = true;
        return slot.sheet;
    }
}
