package org.cub3d.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Collects the faults of one file. The parser reports every broken rule and always recovers; only this class knows
 * the dialect, and decides what a fault means.
 */
final class Findings {
    static final int MAX_DIAGNOSTICS = 100;

    private static final Position WHOLE_FILE = new Position(0, 0);

    private final String file;
    private final Dialect dialect;
    private final Map<Rule, Severity> overrides = new EnumMap<>(Rule.class);
    private final List<Diagnostic> errors = new ArrayList<>();
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final Set<Rule> broken = EnumSet.noneOf(Rule.class);
    private int total;
    private boolean usesExtension;

    Findings(String file, Dialect dialect, Map<Rule, Severity> overrides) {
        this.file = file;
        this.dialect = dialect;
        this.overrides.putAll(overrides);
    }

    void report(Rule rule, Fault fault) {
        report(rule, () -> fault);
    }

    /** For faults that can come by the million: only those that are kept are put into words. */
    void report(Rule rule, Supplier<Fault> fault) {
        broken.add(rule);
        Severity severity = severityOf(rule);
        if (severity == Severity.OFF) {
            return;
        }
        total++;
        List<Diagnostic> kept = severity == Severity.ERROR ? errors : warnings;
        if (kept.size() < MAX_DIAGNOSTICS) {
            kept.add(new Diagnostic(file, rule, severity, fault.get()));
        }
    }

    /** Notes that the file uses an extension, and tells whether the dialect has them. */
    boolean admitExtension() {
        usesExtension = true;
        return !refusedExtension();
    }

    /** Steps ask this so as not to report what merely follows from an error. */
    boolean isError(Rule rule) {
        return severityOf(rule) == Severity.ERROR;
    }

    /** Whether looking for a portability fault could change the result. */
    boolean caresAbout(Rule rule) {
        return strictestDialect() == Dialect.PEDANTIC || severityOf(rule) != Severity.OFF;
    }

    private Severity severityOf(Rule rule) {
        return overrides.getOrDefault(rule, rule.severityIn(dialect));
    }

    boolean hasErrors() {
        return !errors.isEmpty();
    }

    boolean refusedExtension() {
        return usesExtension && dialect.isStricterThan(Dialect.BONUS);
    }

    Dialect strictestDialect() {
        for (Dialect candidate : EnumSet.range(usesExtension ? Dialect.BONUS : Dialect.PEDANTIC, Dialect.BONUS)) {
            if (accepts(candidate)) {
                return candidate;
            }
        }
        return Dialect.LENIENT;
    }

    private boolean accepts(Dialect candidate) {
        for (Rule rule : broken) {
            if (rule.severityIn(candidate) == Severity.ERROR) {
                return false;
            }
        }
        return true;
    }

    boolean hasBroken(Rule rule) {
        return broken.contains(rule);
    }

    String file() {
        return file;
    }

    int total() {
        return total;
    }

    /** The diagnostics to show, in the file's order. Warnings never crowd out an error. */
    List<Diagnostic> kept() {
        List<Diagnostic> kept = new ArrayList<>(errors);
        kept.addAll(warnings.subList(0, Math.min(warnings.size(), MAX_DIAGNOSTICS - errors.size())));
        if (kept.size() > 1) {
            kept.sort(Comparator.comparing(
                    diagnostic -> diagnostic.position().orElse(WHOLE_FILE),
                    Comparator.comparingInt(Position::line).thenComparingInt(Position::column)));
        }
        return List.copyOf(kept);
    }
}
