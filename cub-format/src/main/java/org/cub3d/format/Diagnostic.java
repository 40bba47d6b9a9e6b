package org.cub3d.format;

import java.util.Objects;
import java.util.Optional;
import org.cub3d.format.check.Problem;
import org.cub3d.format.text.Excerpt;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Span;
import org.cub3d.format.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One error or warning about a file. {@link Report} formats it for display. The message and the help are meant for
 * people, and their wording may change between versions. They never contain control characters, even if the file does.
 *
 * @since 0.1.0
 */
public final class Diagnostic {
    /** A position and a copy of the text around it, so that a diagnostic does not keep the whole file in memory. */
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
        Problem problem = finding.problem();
        Span span = problem.span();
        boolean wasRecovered =
                finding.severity() == Severity.WARNING && !problem.recovery().isEmpty();
        this.file = file;
        this.rule = finding.rule();
        this.severity = finding.severity();
        this.message = Printable.escape(problem.message() + (wasRecovered ? "; " + problem.recovery() : ""));
        this.help = Printable.escape(problem.help());
        this.place = Place.of(span);
        this.earlierPlace = Place.of(problem.firstOccurrence());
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

    /** {@return where the problem starts, or an empty result if it concerns the whole file} */
    public Optional<Position> position() {
        return place().map(Place::position);
    }

    /**
     * {@return where the problem ends (exclusive), or an empty result if it concerns the whole file}
     *
     * @since 0.2.0
     */
    public Optional<Position> endPosition() {
        return Optional.ofNullable(end);
    }

    /**
     * Returns the edits that fix the problem. The diagnostics of one file have at most 100,000 edits in all, and there
     * is none for a byte-order mark, which has no position. {@link CubReader#fix(java.nio.file.Path, Fixes)} has
     * neither limit.
     *
     * @return the fix, if there is one
     * @since 0.2.0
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

    /** {@return how to fix it, in one line} */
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
