package org.cub3d.format.value;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Span;

/**
 * A comment after the value of a header line. The format does not allow one there, so fixes move it to its own line.
 *
 * @param body the comment without its marker
 */
public record TrailingComment(Span span, String body) {
    private static final Pattern MARKER = Pattern.compile("(?<=[ \t\\d);])(?://|#)");
    private static final Pattern MARKER_AFTER_PATH = Pattern.compile("(?<=[ \t])(?://|#(?!\\S))|^//(?!\\S)");

    public static Optional<TrailingComment> find(Span value) {
        String text = value.text();
        Matcher marker = MARKER.matcher(text);
        return marker.find()
                ? Optional.of(
                        new TrailingComment(value.part(marker.start(), text.length()), text.substring(marker.end())))
                : Optional.empty();
    }

    /** Returns a value without its comment. */
    public static String strip(Span value) {
        return MARKER.split(value.text(), 2)[0].stripTrailing();
    }

    /** Returns the part of a value that comes before its comment. */
    public static Span before(Span value) {
        return value.part(0, strip(value).length());
    }

    /** As {@link #before}, for a value that may be a path, such as {@code wall #2.xpm}, which has no comment. */
    public static Span beforeAny(Span value) {
        return strip(value).chars().noneMatch(Character::isLetter)
                        && !value.text().startsWith("/")
                ? before(value)
                : value.part(
                        0,
                        MARKER_AFTER_PATH
                                .split(value.text(), 2)[0]
                                .stripTrailing()
                                .length());
    }

    /** Replaces a value, and moves its comment to the line above. Use this only in a dialect that has comments. */
    public static void replaceValue(Span value, String replacement, Edits edits) {
        // If the replacement has the marker too, it is part of a path and not a comment.
        if (!MARKER.matcher(replacement).find()) {
            find(value).ifPresent(comment -> edits.insertLine(value.line(), "//" + comment.body));
        }
        edits.replace(value, replacement);
    }
}
