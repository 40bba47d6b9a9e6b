package org.cub3d.format.rules;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Span;

/** A comment after a header's value. The format has none there, so a fix moves it to a line of its own. */
record TrailingComment(Span span, String words) {
    private static final Pattern MARK = Pattern.compile("(?<=[ \t\\d);])(?://|#)");

    static Optional<TrailingComment> in(Span value) {
        String text = value.text();
        Matcher mark = MARK.matcher(text);
        return mark.find()
                ? Optional.of(new TrailingComment(value.part(mark.start(), text.length()), text.substring(mark.end())))
                : Optional.empty();
    }

    static String without(Span value) {
        return MARK.split(value.text(), 2)[0].stripTrailing();
    }

    /** Only for a dialect that has comments. A path may have a comment's mark in it, and then keeps it. */
    static void replaceValue(Span value, String text, Edits edits) {
        if (!MARK.matcher(text).find()) {
            in(value).ifPresent(comment -> edits.insertLine(value.line(), "//" + comment.words));
        }
        edits.replace(value, text);
    }
}
