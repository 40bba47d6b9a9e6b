package org.cub3d.format.check;

import java.util.function.Consumer;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * One place where a rule is broken. It becomes a diagnostic once the dialect has given it a severity.
 *
 * @param span where it is, or null if it concerns the whole file
 * @param firstOccurrence for a duplicate, where the first one is
 * @param recovery how the text was read instead, or an empty string; it is appended to the message of a warning
 * @param fix writes the edits that correct it
 * @param fixTitle a few words that say what the fix does
 * @param isSafe whether the fix is a {@linkplain #safeFix safe} one
 */
public record Problem(
        @Nullable Span span,
        String message,
        String help,
        @Nullable Span firstOccurrence,
        String recovery,
        @Nullable Consumer<Edits> fix,
        String fixTitle,
        boolean isSafe) {
    public static Problem at(Span span, String message, String help) {
        return new Problem(span, message, help, null, "", null, "", false);
    }

    public static Problem ofFile(String message, String help) {
        return new Problem(null, message, help, null, "", null, "", false);
    }

    public Problem withText(String newMessage, String newHelp) {
        return new Problem(span, newMessage, newHelp, firstOccurrence, recovery, fix, fixTitle, isSafe);
    }

    public Problem duplicateOf(Span first) {
        return new Problem(span, message, help, first, recovery, fix, fixTitle, isSafe);
    }

    public Problem recoveredAs(String description) {
        return new Problem(span, message, help, firstOccurrence, description, fix, fixTitle, isSafe);
    }

    /** Adds a fix for text that can have only one meaning. The fixed file must give the scene that recovery gives. */
    public Problem safeFix(String title, Consumer<Edits> edits) {
        return fix(title, true, edits);
    }

    /** Adds a fix that is a guess, and is applied only on request. */
    public Problem unsafeFix(String title, Consumer<Edits> edits) {
        return fix(title, false, edits);
    }

    public Problem fix(String title, boolean safe, Consumer<Edits> edits) {
        return new Problem(span, message, help, firstOccurrence, recovery, edits, title, safe);
    }

    /** Returns a suffix for the message of a problem that is reported once, however many times it occurs. */
    public static String firstOf(int count) {
        return count > 1 ? " (the first of " + count + ")" : "";
    }
}
