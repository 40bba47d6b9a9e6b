package org.cub3d.format.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Collects the text changes that make up one fix. */
public final class Edits {
    /** Replaces the text between two offsets. */
    public record Change(int from, int to, String text) {}

    private final Lines lines;
    private final int limit;
    private final List<Change> changes = new ArrayList<>();
    private boolean abandoned;

    /** A fix that needs more changes than {@code limit} is abandoned. */
    public Edits(Lines lines, int limit) {
        this.lines = lines;
        this.limit = limit;
    }

    public void replace(int from, int to, String text) {
        if (reserve(1)) {
            changes.add(new Change(from, to, text));
        }
    }

    public void replace(Span span, String text) {
        replace(span.from(), span.to(), text);
    }

    /** Inserts a line above another. If {@code above} is the number of lines, appends it. */
    public void insertLine(int above, String content) {
        int at = lines.start(above);
        boolean followsUnterminatedLine = above == lines.count() && above > 0 && lines.terminatorStart(above - 1) == at;
        replace(at, at, followsUnterminatedLine ? lines.newline() + content : content + lines.newline());
    }

    /** Deletes a range of lines. The end is exclusive. */
    public void deleteLines(int first, int end) {
        if (first < end) {
            replace(lines.start(first), lines.start(end), "");
        }
    }

    /** Returns whether this many more changes fit under the limit. If they do not, the whole fix is abandoned. */
    public boolean reserve(long count) {
        abandoned |= changes.size() + count > limit;
        return !abandoned;
    }

    /** Withdraws the fix, so that it makes no changes at all. */
    public void abandon() {
        abandoned = true;
    }

    /** Returns the changes in text order, merging those that touch. The list is empty if the fix was abandoned. */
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

    /** Returns a text with changes applied. They must be in text order, and must not overlap. */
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
