package org.cub3d.format;

import java.util.Objects;
import java.util.Optional;
import org.cub3d.format.check.Fault;
import org.cub3d.format.text.Excerpt;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Span;
import org.cub3d.format.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One fault in a file, as data; {@link Report} draws it. The message and the help are for people, and their wording
 * may change. They hold no control characters, whatever the file does.
 */
public final class Diagnostic {
    /** A position and the source round it, so that a diagnostic does not keep the whole file in memory. */
    record Place(Position position, Excerpt excerpt) {
        static @Nullable Place of(@Nullable Span span) {
            return span == null ? null : new Place(span.start(), span.excerpt());
        }
    }

    private final String file;
    private final Rule rule;
    private final Severity severity;
    private final String message;
    private final String help;
    private final @Nullable Place place;
    private final @Nullable Place earlierPlace;

    private final @Nullable Position end;
    private final @Nullable Fix fix;

    Diagnostic(String file, Verdict.Finding finding, @Nullable Fix fix) {
        Fault fault = finding.fault();
        Span span = fault.span();
        boolean wasRecovered =
                finding.severity() == Severity.WARNING && !fault.recovery().isEmpty();
        this.file = file;
        this.rule = finding.rule();
        this.severity = finding.severity();
        this.message = Printable.escape(fault.message() + (wasRecovered ? "; " + fault.recovery() : ""));
        this.help = Printable.escape(fault.help());
        this.place = Place.of(span);
        this.earlierPlace = Place.of(fault.earlier());
        this.end = span == null ? null : span.end();
        this.fix = fix;
    }

    /** {@return the file's path, or the name that the string or stream was given} */
    public String file() {
        return file;
    }

    /** {@return the rule that is broken} */
    public Rule rule() {
        return rule;
    }

    /** {@return {@link Severity#ERROR} or {@link Severity#WARNING}} */
    public Severity severity() {
        return severity;
    }

    /** {@return where the fault is, or nothing for a fault of the whole file} */
    public Optional<Position> position() {
        return place().map(Place::position);
    }

    /** {@return where the fault ends, exclusive, or nothing for a fault of the whole file} */
    public Optional<Position> endPosition() {
        return Optional.ofNullable(end);
    }

    /**
     * Gives the edits that mend the fault. A file's diagnostics carry 100,000 edits at most, and none for a byte-order
     * mark, which has no position; {@link CubReader#fix} has neither limit.
     *
     * @return the fix, if there is one
     */
    public Optional<Fix> fix() {
        return Optional.ofNullable(fix);
    }

    /** {@return for a duplicate, where the first one is} */
    public Optional<Position> relatedPosition() {
        return earlierPlace().map(Place::position);
    }

    /** {@return what is wrong, in one line} */
    public String message() {
        return message;
    }

    /** {@return how to mend it, in one line} */
    public String help() {
        return help;
    }

    Optional<Place> place() {
        return Optional.ofNullable(place);
    }

    Optional<Place> earlierPlace() {
        return Optional.ofNullable(earlierPlace);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Diagnostic that
                && toString().equals(that.toString())
                && help.equals(that.help)
                && relatedPosition().equals(that.relatedPosition());
    }

    @Override
    public int hashCode() {
        return Objects.hash(file, rule, position());
    }

    /** {@return one line, such as {@code a.cub:11:5: error[open-map]: this floor cell is open to the south}} */
    @Override
    public String toString() {
        return Report.headline(this);
    }
}
