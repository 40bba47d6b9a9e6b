package org.cub3d.format.verdict;

import java.util.Map;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.check.ProblemGroup;

/** The settings that decide how serious each problem is: a dialect, and any rules whose severity is overridden. */
public record Policy(Dialect dialect, Map<Rule, Severity> overrides) {
    public Severity severityOf(Rule rule) {
        return overrides.getOrDefault(rule, rule.severityIn(dialect));
    }

    /** Returns {@code OFF} for problems that do not apply in this dialect. */
    Severity severityOf(ProblemGroup group) {
        boolean applies = switch (group.conditions.scope()) {
            case ALL_DIALECTS -> true;
            case WITH_EXTENSIONS -> hasExtensions();
            case WITHOUT_EXTENSIONS -> !hasExtensions();
        };
        return applies ? severityOf(group.rule()) : Severity.OFF;
    }

    boolean isError(ProblemGroup group) {
        return severityOf(group) == Severity.ERROR;
    }

    public boolean hasExtensions() {
        return dialect.compareTo(Dialect.BONUS) >= 0;
    }
}
