package org.cub3d.format.verdict;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.cub3d.format.text.Edits;

/** Fixes that can be applied together because they do not overlap. A fix that is left out waits for the next round. */
final class FixBatch {

    private final NavigableMap<Integer, Edits.Change> changesByOffset = new TreeMap<>();
    private int unsafeCount;

    /** Adds all the changes of one fix, or none of them. */
    void addUnlessOverlapping(List<Edits.Change> changes, boolean isSafe) {
        if (!changes.isEmpty() && changes.stream().noneMatch(this::overlapsAnEarlierFix)) {
            changes.forEach(change -> changesByOffset.merge(change.from(), change, FixBatch::combine));
            unsafeCount += isSafe ? 0 : 1;
        }
    }

    /** Returns the changes in text order. */
    Collection<Edits.Change> changes() {
        return changesByOffset.values();
    }

    int unsafeCount() {
        return unsafeCount;
    }

    private boolean overlapsAnEarlierFix(Edits.Change change) {
        Map.Entry<Integer, Edits.Change> nearest = changesByOffset.floorEntry(Math.max(change.from(), change.to() - 1));
        if (nearest == null) {
            return false;
        }
        Edits.Change other = nearest.getValue();
        boolean overlaps = other.to() > change.from() || other.from() == change.from();
        boolean canBeCombined = other.equals(change) || (insertsLines(other) && insertsLines(change));
        return overlaps && !canBeCombined;
    }

    private static boolean insertsLines(Edits.Change change) {
        return change.from() == change.to() && change.text().endsWith("\n");
    }

    private static Edits.Change combine(Edits.Change first, Edits.Change second) {
        return first.equals(second) ? first : new Edits.Change(first.from(), first.to(), first.text() + second.text());
    }
}
