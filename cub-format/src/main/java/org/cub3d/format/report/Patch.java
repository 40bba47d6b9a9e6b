package org.cub3d.format.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cub3d.format.text.KeptText;

/** A unified diff. The edits are known, so there is nothing to search for, and the cost is linear. */
public final class Patch {
    private static final int CONTEXT = 3;

    /** A line of the diff, after so many lines of each text. */
    private record Line(char mark, String text, int before, int after) {}

    private final List<Line> lines = new ArrayList<>();
    private int before;
    private int after;

    private Patch() {}

    public static String between(String name, String original, String changed, KeptText kept) {
        if (original.equals(changed)) {
            return "";
        }
        Patch patch = new Patch();
        int originalDone = 0;
        int changedDone = 0;
        for (KeptText.Stretch stretch : kept.stretches()) {
            String text = original.substring(stretch.original(), stretch.original() + stretch.length());
            boolean startsLines = startsLine(original, stretch.original()) && startsLine(changed, stretch.current());
            boolean endsBoth = stretch.original() + stretch.length() == original.length()
                    && stretch.current() + stretch.length() == changed.length();
            int from = startsLines ? 0 : text.indexOf('\n') + 1;
            int to = endsBoth ? text.length() : text.lastIndexOf('\n') + 1;
            if (from < to && (startsLines || from > 0)) {
                patch.add('-', original.substring(originalDone, stretch.original() + from));
                patch.add('+', changed.substring(changedDone, stretch.current() + from));
                patch.add(' ', text.substring(from, to));
                originalDone = stretch.original() + to;
                changedDone = stretch.current() + to;
            }
        }
        patch.add('-', original.substring(originalDone));
        patch.add('+', changed.substring(changedDone));
        return "--- " + quoted("a/" + name) + "\n+++ " + quoted("b/" + name) + "\n" + patch.hunks();
    }

    private static boolean startsLine(String text, int offset) {
        return offset == 0 || text.charAt(offset - 1) == '\n';
    }

    /** To Git, only LF ends a line. */
    private void add(char mark, String text) {
        for (int from = 0, to; from < text.length(); from = to) {
            to = text.indexOf('\n', from) < 0 ? text.length() : text.indexOf('\n', from) + 1;
            lines.add(new Line(mark, text.substring(from, to), before, after));
            before += mark == '+' ? 0 : 1;
            after += mark == '-' ? 0 : 1;
        }
    }

    private String hunks() {
        StringBuilder out = new StringBuilder();
        int next = 0;
        while (next < lines.size()) {
            int first = next++;
            if (lines.get(first).mark != ' ') {
                int last = first;
                for (; next < lines.size() && next <= last + 2 * CONTEXT + 1; next++) {
                    last = lines.get(next).mark == ' ' ? last : next;
                }
                addHunk(lines.subList(Math.max(0, first - CONTEXT), Math.min(lines.size(), last + CONTEXT + 1)), out);
            }
        }
        return out.toString();
    }

    private static void addHunk(List<Line> hunk, StringBuilder out) {
        out.append("@@ -")
                .append(range(hunk.get(0).before, hunk, '+'))
                .append(" +")
                .append(range(hunk.get(0).after, hunk, '-'))
                .append(" @@\n");
        hunk.forEach(line -> out.append(line.mark)
                .append(line.text)
                .append(line.text.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"));
    }

    private static String range(int skipped, List<Line> hunk, char otherSide) {
        long count = hunk.stream().filter(line -> line.mark != otherSide).count();
        return (count == 0 ? skipped : skipped + 1) + "," + count;
    }

    /** As Git quotes a name that is not plain. */
    private static String quoted(String name) {
        if (name.matches("[ -~&&[^\"\\\\]]*")) {
            return name.contains(" ") ? name + "\t" : name;
        }
        StringBuilder text = new StringBuilder("\"");
        for (byte b : name.getBytes(UTF_8)) {
            text.append(
                    b >= ' ' && b <= '~' && b != '"' && b != '\\'
                            ? String.valueOf((char) b)
                            : String.format(Locale.ROOT, "\\%03o", b & 0xFF));
        }
        return text.append('"').toString();
    }
}
