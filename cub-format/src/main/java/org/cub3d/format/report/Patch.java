package org.cub3d.format.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cub3d.format.report.LineDiff.Change;
import org.cub3d.format.report.LineDiff.Line;
import org.cub3d.format.text.UnchangedText;

/** Formats the changes to a file as a unified diff, which {@code git apply} can read. */
public final class Patch {
    /** The number of unchanged lines that are shown before and after each change. */
    private static final int CONTEXT_LINES = 3;

    private Patch() {}

    /** Returns the patch from one text to another, or an empty string if they are equal. */
    public static String between(byte[] fileName, String oldText, String newText, UnchangedText untouched) {
        if (oldText.equals(newText)) {
            return "";
        }
        StringBuilder out = new StringBuilder();
        out.append("--- " + quoteForGit("a/" + new String(fileName, ISO_8859_1)) + "\n");
        out.append("+++ " + quoteForGit("b/" + new String(fileName, ISO_8859_1)) + "\n");
        for (List<Line> hunk : hunksOf(LineDiff.between(oldText, newText, untouched))) {
            appendHunk(hunk, out);
        }
        return out.toString();
    }

    /** A hunk is a group of changed lines with their context. Changes share a hunk if their contexts touch. */
    private static List<List<Line>> hunksOf(List<Line> lines) {
        List<List<Line>> hunks = new ArrayList<>();
        int first = nextChange(lines, 0);
        while (first < lines.size()) {
            int last = first;
            int next = nextChange(lines, last + 1);
            while (next < lines.size() && next - last - 1 <= 2 * CONTEXT_LINES) {
                last = next;
                next = nextChange(lines, last + 1);
            }
            int start = Math.max(0, first - CONTEXT_LINES);
            int end = Math.min(lines.size(), last + 1 + CONTEXT_LINES);
            hunks.add(lines.subList(start, end));
            first = next;
        }
        return hunks;
    }

    /** Returns the index of the first changed line at or after an index, or the number of lines if there is none. */
    private static int nextChange(List<Line> lines, int from) {
        int index = from;
        while (index < lines.size() && lines.get(index).change() == Change.KEPT) {
            index++;
        }
        return index;
    }

    private static void appendHunk(List<Line> hunk, StringBuilder out) {
        long oldLines =
                hunk.stream().filter(line -> line.change() != Change.ADDED).count();
        long newLines =
                hunk.stream().filter(line -> line.change() != Change.REMOVED).count();
        String oldRange = range(hunk.get(0).oldLinesBefore(), oldLines);
        String newRange = range(hunk.get(0).newLinesBefore(), newLines);
        out.append("@@ -" + oldRange + " +" + newRange + " @@\n");
        for (Line line : hunk) {
            out.append(line.change().mark).append(line.text());
            if (!line.text().endsWith("\n")) {
                out.append("\n\\ No newline at end of file\n");
            }
        }
    }

    /** Formats {@code first,count}. An empty range has no first line, and is numbered by the line before it. */
    private static String range(int linesBefore, long count) {
        return (count == 0 ? linesBefore : linesBefore + 1) + "," + count;
    }

    /**
     * Git ends a name that has spaces with a tab, and quotes a name that has unusual bytes, with octal escapes.
     *
     * @param name has one character for each byte
     */
    private static String quoteForGit(String name) {
        if (name.chars().allMatch(Patch::needsNoEscape)) {
            return name.contains(" ") ? name + "\t" : name;
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (byte b : name.getBytes(ISO_8859_1)) {
            if (needsNoEscape(b)) {
                quoted.append((char) b);
            } else {
                quoted.append(String.format(Locale.ROOT, "\\%03o", b & 0xFF));
            }
        }
        return quoted.append('"').toString();
    }

    private static boolean needsNoEscape(int c) {
        return c >= ' ' && c <= '~' && c != '"' && c != '\\';
    }
}
