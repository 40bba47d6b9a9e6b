package org.cub3d.format.check;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.cub3d.format.Rule;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.texture.NamedTexture;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Where a check reports the problems of its rule. A check is run once for all dialects, so it states the conditions
 * under which each problem applies, as in {@code problems.withExtensions().causedBy(Rule.TAB_IN_MAP).add(...)}. Each
 * method that adds a condition returns a new view of the same log.
 */
public final class Problems {
    private final ProblemLog log;
    private final ProblemGroup.Conditions conditions;

    /** Looked up on first use, so that a view that reports nothing leaves no group in the log. */
    private @Nullable ProblemGroup group;

    Problems(ProblemLog log, ProblemGroup.Conditions conditions) {
        this.log = log;
        this.conditions = conditions;
    }

    /** Reports a problem. A file can have millions, so the supplier is called only for those that are used. */
    public void add(Supplier<Problem> problem) {
        if (group == null) {
            group = log.group(conditions);
        }
        group.add(problem);
    }

    /** Returns a view for problems that apply only in {@code bonus} and {@code lenient}. */
    public Problems withExtensions() {
        return view(ProblemGroup.Scope.WITH_EXTENSIONS, conditions.causes(), conditions.role());
    }

    /** Returns a view for problems that apply only in {@code pedantic} and {@code mandatory}. */
    public Problems withoutExtensions() {
        return view(ProblemGroup.Scope.WITHOUT_EXTENSIONS, conditions.causes(), conditions.role());
    }

    /** Returns a view for problems within an entry. They do not apply in a dialect that rejects the whole line. */
    public Problems about(Entry entry) {
        return entry.isExtension() ? withExtensions() : this;
    }

    /** Returns a view for problems with a texture. They are hidden if the real mistake is extra text after the path. */
    public Problems about(NamedTexture texture) {
        boolean hasExtraText = texture.entry().identifier() != Identifier.CELL && !Values.isOneWord(texture.path());
        return about(texture.entry()).causedByIf(hasExtraText, Rule.EXTRA_VALUE);
    }

    /** Returns a view whose problems are hidden if the file has an error under {@code cause}, which explains them. */
    public Problems causedBy(Rule cause) {
        Set<Rule> causes = EnumSet.of(cause);
        causes.addAll(conditions.causes());
        return view(conditions.scope(), causes, conditions.role());
    }

    public Problems causedByIf(boolean condition, Rule cause) {
        return condition ? causedBy(cause) : this;
    }

    /** Returns a view for problems that are hidden unless they are errors. */
    public Problems onlyAsError() {
        return view(conditions.scope(), conditions.causes(), ProblemGroup.Role.ONLY_AS_ERROR);
    }

    /** Declares that the file is not a map at all, and returns a view for a problem that says what it is instead. */
    public Problems declareNotAMap() {
        Problems view = view(conditions.scope(), conditions.causes(), ProblemGroup.Role.NOT_A_MAP);
        view.group = log.group(view.conditions);
        return view;
    }

    private Problems view(ProblemGroup.Scope scope, Set<Rule> causes, ProblemGroup.Role role) {
        return new Problems(log, new ProblemGroup.Conditions(conditions.rule(), scope, causes, role));
    }
}
