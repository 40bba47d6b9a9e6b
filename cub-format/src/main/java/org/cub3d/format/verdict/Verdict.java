package org.cub3d.format.verdict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.ProblemGroup;
import org.cub3d.format.check.ProblemLog;
import org.cub3d.format.text.Span;

/** Applies a dialect to the problems that the checks found: which of them are shown, and whether the file is valid. */
public final class Verdict {
    public static final int MAX_SHOWN = 100;

    /** A problem that is shown, with its rule and severity. */
    public record Finding(Rule rule, Severity severity, Problem problem) {}

    private static final Comparator<Span> IN_FILE_ORDER =
            Comparator.nullsFirst(Comparator.comparingInt(Span::from).thenComparingInt(Span::columnsPastEnd));

    private final Policy policy;
    private final List<ProblemGroup> found;
    private final List<ProblemGroup> shown;

    /** The rules that make the file invalid, including any whose problems are hidden. */
    private final Set<Rule> errors;

    /** Whether the file is invalid because it is some other kind of file. */
    private final boolean isNotAMap;

    public Verdict(Policy policy, ProblemLog log) {
        this.policy = policy;
        this.found = log.groups();
        this.errors = errorsUnder(policy);
        this.isNotAMap = !errors.isEmpty()
                && found.stream()
                        .anyMatch(group -> group.role() == ProblemGroup.Role.NOT_A_MAP && policy.isError(group));
        this.shown = found.stream()
                .filter(this::isEnabled)
                .filter(this::isNotCausedByAnError)
                .filter(this::suitsTheKindOfFile)
                .toList();
    }

    /** Returns the verdict on a file that is rejected outright, with one error. */
    public static Verdict rejection(Policy policy, Rule rule, Problem problem) {
        ProblemLog log = new ProblemLog(1);
        log.forRule(rule).add(() -> problem);
        return new Verdict(policy, log);
    }

    /** The first filter: the dialect and the overrides must ask for the problem. */
    private boolean isEnabled(ProblemGroup group) {
        return group.role() == ProblemGroup.Role.ONLY_AS_ERROR
                ? policy.isError(group)
                : policy.severityOf(group) != Severity.OFF;
    }

    /** The second filter: a problem that may disappear when an error is fixed is hidden until then. */
    private boolean isNotCausedByAnError(ProblemGroup group) {
        return Collections.disjoint(group.conditions.causes(), errors);
    }

    /** The third filter: a file that is not a map gets one error that says so, and another if its name is wrong. */
    private boolean suitsTheKindOfFile(ProblemGroup group) {
        boolean saysNotAMap = group.role() == ProblemGroup.Role.NOT_A_MAP;
        return isNotAMap ? saysNotAMap || group.rule() == Rule.FILE_NAME : !saysNotAMap;
    }

    /**
     * Returns the rules that are errors under a policy. {@code NOT_A_MAP} problems do not count, because they only
     * replace the messages of a file that is already invalid.
     */
    private Set<Rule> errorsUnder(Policy settings) {
        return found.stream()
                .filter(group -> group.role() != ProblemGroup.Role.NOT_A_MAP && settings.isError(group))
                .map(ProblemGroup::rule)
                .collect(Collectors.toSet());
    }

    public boolean isValid() {
        return shown.stream().noneMatch(policy::isError);
    }

    /** Returns the number of problems to show, including those beyond {@link #MAX_SHOWN}. */
    public int total() {
        return shown.stream().mapToInt(ProblemGroup::count).sum();
    }

    /**
     * For a valid file, returns the strictest dialect that accepts it with no overrides, but none that is stricter than
     * {@code strictestPossible}.
     */
    Dialect strictestDialect(Dialect strictestPossible) {
        return EnumSet.range(strictestPossible, Dialect.BONUS).stream()
                .filter(dialect -> errorsUnder(new Policy(dialect, Map.of())).isEmpty())
                .findFirst()
                .orElse(Dialect.LENIENT);
    }

    /** Returns up to {@link #MAX_SHOWN} problems in file order. If there are more, errors are kept before warnings. */
    public List<Finding> findings() {
        List<ProblemGroup> errorsFirst = new ArrayList<>(shown);
        errorsFirst.sort(Comparator.comparing(group -> policy.severityOf(group)));
        List<Finding> findings = new ArrayList<>();
        for (ProblemGroup group : errorsFirst) {
            group.problems()
                    .limit(MAX_SHOWN - findings.size())
                    .forEach(problem -> findings.add(new Finding(group.rule(), policy.severityOf(group), problem)));
        }
        findings.sort(Comparator.comparing(finding -> finding.problem().span(), IN_FILE_ORDER));
        return findings;
    }

    /** Returns all the kept problems of one rule that pass the filters, even beyond {@link #MAX_SHOWN}. */
    Stream<Problem> problemsOf(Rule rule) {
        return shown.stream().filter(group -> group.rule() == rule).flatMap(ProblemGroup::problems);
    }
}
