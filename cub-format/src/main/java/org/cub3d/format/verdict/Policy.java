package org.cub3d.format.verdict;

import java.util.Map;
import java.util.function.Function;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Faults;

/** A dialect, the rules that are overridden, and the check of each rule. */
public record Policy(Dialect dialect, Map<Rule, Severity> overrides, Function<Rule, Check> checks) {
    public Severity severityOf(Rule rule) {
        return overrides.getOrDefault(rule, rule.severityIn(dialect));
    }

    public boolean hasExtensions() {
        return dialect.compareTo(Dialect.BONUS) >= 0;
    }

    boolean applies(Faults.Group group) {
        return group.scope() != (hasExtensions() ? Faults.Scope.WITHOUT_EXTENSIONS : Faults.Scope.WITH_EXTENSIONS);
    }

    boolean isError(Faults.Group group) {
        return applies(group) && severityOf(group.rule()) == Severity.ERROR;
    }
}
