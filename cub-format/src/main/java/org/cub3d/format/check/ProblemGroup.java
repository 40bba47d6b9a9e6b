package org.cub3d.format.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cub3d.format.Rule;

/** The problems of one rule that are shown or hidden together. */
public final class ProblemGroup {
    /** The dialects in which something is a problem. */
    public enum Scope {
        ALL_DIALECTS,
        WITH_EXTENSIONS,
        WITHOUT_EXTENSIONS
    }

    /** How a problem relates to the others in its file. */
    public enum Role {
        ORDINARY,
        /** It is shown only if it is an error. Otherwise another rule describes the same mistake better. */
        ONLY_AS_ERROR,
        /** It says that the file is not a map at all. If the file is invalid, it replaces all the other problems. */
        NOT_A_MAP
    }

    /**
     * Everything that decides whether a problem is shown.
     *
     * @param causes rules that may have caused the problem; it is hidden if any of them is reported as an error
     */
    public record Conditions(Rule rule, Scope scope, Set<Rule> causes, Role role) {}

    public final Conditions conditions;
    private final int maxKept;
    private final List<Supplier<Problem>> kept = new ArrayList<>();
    private int count;

    ProblemGroup(Conditions conditions, int maxKept) {
        this.conditions = conditions;
        this.maxKept = maxKept;
    }

    void add(Supplier<Problem> problem) {
        if (count++ < maxKept) {
            kept.add(problem);
        }
    }

    public Rule rule() {
        return conditions.rule();
    }

    public Role role() {
        return conditions.role();
    }

    /** Returns how many problems were added, including those that were not kept. */
    public int count() {
        return count;
    }

    /** Returns the problems that were kept. Each is built only when the stream reaches it. */
    public Stream<Problem> problems() {
        return kept.stream().map(Supplier::get);
    }
}
