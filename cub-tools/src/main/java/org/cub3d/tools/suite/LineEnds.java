package org.cub3d.tools.suite;

/** How the lines of a map must end for a program to accept it. */
public record LineEnds(boolean isCrlf, boolean omitsLast) {
    public static final LineEnds USUAL = new LineEnds(false, false);

    public static LineEnds of(String map) {
        return new LineEnds(map.contains("\r\n"), !map.endsWith("\n"));
    }

    public String applyTo(String text) {
        String ended = omitsLast ? text.replaceFirst("(?<=[^\r\n])\r?\n\\z", "") : text;
        return isCrlf ? ended.replaceAll("\r?\n", "\r\n") : ended;
    }

    /** Returns what is unusual about them, such as "Windows line endings". */
    public String describe() {
        return (isCrlf ? "Windows line endings" : "")
                + (isCrlf && omitsLast ? " and " : "")
                + (omitsLast ? "no line break after the last row" : "");
    }
}
