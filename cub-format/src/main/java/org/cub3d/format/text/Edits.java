package org.cub3d.format.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** The changes that make up one fix. */
public final class Edits {
    /** Puts text in place of what lies between two offsets. */
    public record Change(int from, int to, String text) {}

    private final Lines lines;
    private final int limit;
    private final List<Change> changes = new ArrayList<>();
    private boolean abandoned;

    /** A fix of more changes than the limit is abandoned. */
    public Edits(Lines lines, int limit) {
        this.lines = lines;
        this.limit = limit;
    }

    public void replace(int from, int to, String text) {
        if (hasRoomFor(1)) {
            changes.add(new Change(from, to, text));
        }
    }

    public void replace(Span span, String text) {
        replace(span.from(), span.to(), text);
    }

    /** Adds a line above another, or at the end for the line after the last. */
    public void insertLine(int above, String content) {
        int at = lines.start(above);
        boolean unended = above == lines.count() && above > 0 && lines.lineEnding(above - 1) == at;
        replace(at, at, unended ? lines.newline() + content : content + lines.newline());
    }

    /** The end is exclusive. */
    public void deleteLines(int first, int end) {
        if (first < end) {
            replace(lines.start(first), lines.start(end), "");
        }
    }

    /** Abandons the fix if it has no room for so many more changes. */
    public boolean hasRoomFor(long count) {
        abandoned |= changes.size() + count > limit;
        return !abandoned;
    }

    public void abandon() {
        abandoned = true;
    }

    /** In the text's order, with those that touch made one; none if the fix was abandoned. */
    public List<Change> changes() {
        changes.sort(Comparator.comparingInt(Change::from).thenComparingInt(Change::to));
        List<Change> joined = new ArrayList<>();
        int next = abandoned ? changes.size() : 0;
        while (next < changes.size()) {
            int from = changes.get(next).from();
            int to = from;
            StringBuilder text = new StringBuilder();
            for (; next < changes.size() && changes.get(next).from() <= to; next++) {
                text.append(changes.get(next).text());
                to = Math.max(to, changes.get(next).to());
            }
            joined.add(new Change(from, to, text.toString()));
        }
        return joined;
    }

    /** The changes must be in order, and must not overlap. */
    public static String apply(String text, Collection<Change> changes) {
        StringBuilder changed = new StringBuilder(text.length());
        int copied = 0;
        for (Change change : changes) {
            changed.append(text, copied, change.from()).append(change.text());
            copied = change.to();
        }
        return changed.append(text, copied, text.length()).toString();
    }
}
