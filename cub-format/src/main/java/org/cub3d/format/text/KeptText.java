package org.cub3d.format.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/** Which stretches of a text have come through some rounds of edits untouched, and where they are now. */
public final class KeptText {
    /** So many characters, by their offsets in the first text and the latest. */
    public record Stretch(int original, int current, int length) {}

    private List<Stretch> stretches;

    public KeptText(int length) {
        this.stretches = List.of(new Stretch(0, 0, length));
    }

    public List<Stretch> stretches() {
        return stretches;
    }

    public void apply(Collection<Edits.Change> inOrder) {
        List<Stretch> kept = new ArrayList<>();
        Deque<Edits.Change> changes = new ArrayDeque<>(inOrder);
        int shift = 0;
        int endOfLastChange = 0;
        for (Stretch stretch : stretches) {
            int end = stretch.current + stretch.length;
            int from = Math.max(stretch.current, endOfLastChange);
            while (from < end) {
                int to = changes.isEmpty()
                        ? end
                        : Math.min(end, changes.element().from());
                if (from < to) {
                    kept.add(new Stretch(stretch.original + from - stretch.current, from + shift, to - from));
                }
                if (to == end) {
                    break;
                }
                Edits.Change change = changes.remove();
                shift += change.text().length() - (change.to() - change.from());
                endOfLastChange = change.to();
                from = Math.max(from, endOfLastChange);
            }
        }
        stretches = kept;
    }
}
