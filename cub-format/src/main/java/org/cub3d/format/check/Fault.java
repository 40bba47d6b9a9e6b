package org.cub3d.format.check;

import java.util.function.Consumer;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * What a check has to say about one broken rule, before it is given a severity.
 *
 * @param span where, or null for a fault of the whole file
 * @param earlier what this repeats, for a duplicate
 * @param recovery what was made of it, which is added to the message of a warning
 * @param fix writes the edits that mend it
 */
public record Fault(
        @Nullable Span span,
        String message,
        String help,
        @Nullable Span earlier,
        String recovery,
        @Nullable Consumer<Edits> fix,
        boolean isSafe) {
    public static Fault at(Span span, String message, String help) {
        return new Fault(span, message, help, null, "", null, false);
    }

    public static Fault ofFile(String message, String help) {
        return new Fault(null, message, help, null, "", null, false);
    }

    public Fault repeating(Span first) {
        return new Fault(span, message, help, first, recovery, fix, isSafe);
    }

    public Fault recoveredAs(String what) {
        return new Fault(span, message, help, earlier, what, fix, isSafe);
    }

    /** A safe fix keeps the one meaning that the text can have, which is the one that recovery gives it. */
    public Fault safeFix(Consumer<Edits> edits) {
        return fix(true, edits);
    }

    public Fault unsafeFix(Consumer<Edits> edits) {
        return fix(false, edits);
    }

    public Fault fix(boolean safe, Consumer<Edits> edits) {
        return new Fault(span, message, help, earlier, recovery, edits, safe);
    }

    /** For a message about something that is reported once, however often it comes. */
    public static String firstOf(int count) {
        return count > 1 ? " (the first of " + count + ")" : "";
    }
}
