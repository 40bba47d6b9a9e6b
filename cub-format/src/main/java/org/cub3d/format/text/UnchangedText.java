package org.cub3d.format.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/** Tracks which ranges of a text survive several rounds of edits unchanged, and where they move to. */
public final class UnchangedText {
    /**
     * A range of unchanged characters.
     *
     * @param original its offset in the original text
     * @param current its offset in the latest text
     */
    public record Range(int original, int current, int length) {}

    private List<Range> ranges;

    public UnchangedText(int length) {
        this.ranges = List.of(new Range(0, 0, length));
    }

    public List<Range> ranges() {
        return ranges;
    }

    /** Records one round of changes, which must be in text order. Each change splits or trims the ranges it touches. */
    public void apply(Collection<Edits.Change> round) {
        List<Range> survivors = new ArrayList<>();
        Deque<Edits.Change> changes = new ArrayDeque<>(round);
        int shift = 0; // How much longer the changes so far have made the text.
        int endOfLastChange = 0;
        for (Range range : ranges) {
            int end = range.current + range.length;
            int from = Math.max(range.current, endOfLastChange);
            while (from < end) {
                int to = changes.isEmpty()
                        ? end
                        : Math.min(end, changes.element().from());
                if (from < to) {
                    survivors.add(new Range(range.original + from - range.current, from + shift, to - from));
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
        ranges = survivors;
    }
}
