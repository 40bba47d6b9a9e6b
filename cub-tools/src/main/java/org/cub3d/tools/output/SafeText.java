package org.cub3d.tools.output;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes somebody else's text safe to show: it cannot move a terminal's cursor, reorder a line or be invisible. */
public final class SafeText {
    private static final String INVISIBLE = "[\\p{C}\\p{Z}&&[^ ]]";
    private static final Pattern IN_A_LINE = Pattern.compile(INVISIBLE);
    private static final Pattern IN_LINES = Pattern.compile("(?![\n\t])" + INVISIBLE);
    private static final int MAX_LENGTH = 100;
    private static final int MAX_LINE_LENGTH = 200;

    private SafeText() {}

    /** Spells out each invisible character, as in {@code <U+001B>}. */
    public static String escape(String text) {
        return IN_A_LINE.matcher(text).replaceAll(SafeText::codeOf);
    }

    /** Does the same, but keeps line breaks and tabs. */
    public static String escapeLines(String text) {
        return IN_LINES.matcher(text).replaceAll(SafeText::codeOf);
    }

    private static String codeOf(MatchResult character) {
        return "<U+%04X>".formatted(character.group().codePointAt(0));
    }

    /** Leaves out the middle of a text that is too long for a report. */
    public static String shorten(String text) {
        return text.length() <= MAX_LENGTH
                ? text
                : text.substring(0, MAX_LENGTH / 2) + "..." + text.substring(text.length() - MAX_LENGTH / 2);
    }

    /** Makes one line of a program's output or of a file fit for a report. */
    public static String line(String text) {
        String start = text.length() > MAX_LINE_LENGTH ? text.substring(0, MAX_LINE_LENGTH) + "..." : text;
        return escape(start.replace("\t", "    "));
    }
}
