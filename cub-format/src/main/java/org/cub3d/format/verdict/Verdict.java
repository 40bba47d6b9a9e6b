package org.cub3d.format.verdict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.text.Span;

/**
 * The one step that knows the dialect: it gives faults their severities, and drops those that only follow from others.
 */
public final class Verdict {
    public static final int MAX_SHOWN = 100;

    /** A fault that is to be shown. */
    public record Finding(Rule rule, Severity severity, Fault fault) {}

    private final Policy policy;
    private final Map<Faults.Group, Faults.Tally> found;
    private final List<Faults.Group> shown;

    public Verdict(Policy policy, Map<Faults.Group, Faults.Tally> found) {
        this.policy = policy;
        this.found = found;
        Set<Rule> errors = EnumSet.noneOf(Rule.class);
        found.keySet().stream()
                .filter(group -> group.role() != Faults.Role.ROOT && policy.isError(group))
                .forEach(group -> errors.add(group.rule()));
        List<Faults.Group> roots = found.keySet().stream()
                .filter(group -> group.role() == Faults.Role.ROOT && policy.isError(group) && !errors.isEmpty())
                .toList();
        this.shown = found.keySet().stream()
                .filter(group -> policy.applies(group) && policy.severityOf(group.rule()) != Severity.OFF)
                .filter(group -> group.role() != Faults.Role.ONLY_AS_ERROR || policy.isError(group))
                .filter(group -> Collections.disjoint(group.causes(), errors))
                // A wrong name is worth knowing whatever else is wrong.
                .filter(group -> group.rule() == Rule.FILE_NAME
                        ? group.role() != Faults.Role.ROOT
                        : roots.isEmpty() ? group.role() != Faults.Role.ROOT : roots.contains(group))
                .toList();
    }

    /** For a file that could not even be parsed. */
    public static Verdict refusal(Policy policy, Rule rule, Fault fault) {
        Map<Faults.Group, Faults.Tally> found = new HashMap<>();
        new Faults(found, rule, 1).add(() -> fault);
        return new Verdict(policy, found);
    }

    public boolean isValid() {
        return shown.stream().noneMatch(policy::isError);
    }

    public int total() {
        return shown.stream().mapToInt(group -> tally(group).count).sum();
    }

    /** Of a valid file, with no rule overridden. */
    Dialect strictestDialect(Dialect strictestPossible) {
        for (Dialect dialect : EnumSet.range(strictestPossible, Dialect.BONUS)) {
            Policy plain = new Policy(dialect, Map.of(), policy.checks());
            if (found.keySet().stream().noneMatch(group -> group.role() != Faults.Role.ROOT && plain.isError(group))) {
                return dialect;
            }
        }
        return Dialect.LENIENT;
    }

    /** In the file's order. Warnings never crowd out an error. */
    public List<Finding> findings() {
        List<Finding> kept = new ArrayList<>();
        List<Faults.Group> gravestFirst = new ArrayList<>(shown);
        gravestFirst.sort(Comparator.comparing(group -> policy.severityOf(group.rule())));
        for (Faults.Group group : gravestFirst) {
            List<Supplier<Fault>> faults = tally(group).first;
            for (int i = 0; i < faults.size() && kept.size() < MAX_SHOWN; i++) {
                kept.add(new Finding(
                        group.rule(),
                        policy.severityOf(group.rule()),
                        faults.get(i).get()));
            }
        }
        kept.sort(Comparator.comparingLong(Verdict::place));
        return kept;
    }

    /** Every fault of one rule that was kept, however many are shown. */
    public Stream<Fault> faultsOf(Rule rule) {
        return shown.stream()
                .filter(group -> group.rule() == rule)
                .flatMap(group -> tally(group).first.stream())
                .map(Supplier::get);
    }

    private Faults.Tally tally(Faults.Group group) {
        return Objects.requireNonNull(found.get(group));
    }

    private static long place(Finding finding) {
        Span span = finding.fault().span();
        return span == null ? -1 : (long) span.from() << 32 | span.overhang();
    }
}
