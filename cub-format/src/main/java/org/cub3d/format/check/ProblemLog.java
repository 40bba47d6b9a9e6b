package org.cub3d.format.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cub3d.format.Rule;

/** Collects the problems that all the checks find in one file, whatever the dialect. */
public final class ProblemLog {
    private final int maxKeptPerGroup;
    private final Map<ProblemGroup.Conditions, ProblemGroup> groups = new LinkedHashMap<>();

    /** Problems beyond the limit are only counted. */
    public ProblemLog(int maxKeptPerGroup) {
        this.maxKeptPerGroup = maxKeptPerGroup;
    }

    /** Returns the object to pass to a rule's check. */
    public Problems forRule(Rule rule) {
        return new Problems(
                this,
                new ProblemGroup.Conditions(
                        rule, ProblemGroup.Scope.ALL_DIALECTS, Set.of(), ProblemGroup.Role.ORDINARY));
    }

    public List<ProblemGroup> groups() {
        return List.copyOf(groups.values());
    }

    ProblemGroup group(ProblemGroup.Conditions conditions) {
        return groups.computeIfAbsent(conditions, key -> new ProblemGroup(key, maxKeptPerGroup));
    }
}
