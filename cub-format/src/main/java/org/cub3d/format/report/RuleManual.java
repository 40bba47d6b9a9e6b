package org.cub3d.format.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Wording;

/** Formats a rule's explanation as the page that {@code cub3D explain} prints. */
public final class RuleManual {
    private RuleManual() {}

    /** Returns the page: what the rule means, a wrong file and a right one, the severities, and the recovery. */
    public static String page(Rule rule, Explanation explanation) {
        String note = explanation.note().isEmpty() ? "" : " (" + explanation.note() + ")";
        StringBuilder page = new StringBuilder();
        page.append(rule.code() + "\n\n");
        page.append(explanation.meaning() + ".\n\n");
        page.append("Wrong" + note + ":\n" + exampleFile(explanation.wrong()) + "\n");
        page.append("Right:\n" + exampleFile(explanation.right()) + "\n");
        page.append("Severity:\n" + severityTable(rule));
        if (rule.hasRecovery() && !explanation.recovery().equals(Explanation.UNCHANGED)) {
            page.append("\n" + whereItIsNotAnError(rule) + " " + explanation.recovery() + "\n");
        }
        return page.toString();
    }

    private static String exampleFile(String template) {
        // String.lines would also split at CR, which the example for line endings has to show.
        return Stream.of(Explanation.expand(template).split("(?<=\n)", 0))
                .map(line -> "  | " + Printable.escape(line.replace("\n", "")) + "\n")
                .collect(Collectors.joining());
    }

    private static String severityTable(Rule rule) {
        StringBuilder table = new StringBuilder();
        for (Dialect dialect : Dialect.values()) {
            String severity = rule.severityIn(dialect).code();
            table.append(String.format(Locale.ROOT, "  %-10s %s\n", dialect.code(), severity));
        }
        return table.toString();
    }

    /** Returns a sentence such as "In `lenient` this is a warning." A rule has only one severity besides error. */
    private static String whereItIsNotAnError(Rule rule) {
        Severity mildest = rule.severityIn(Dialect.LENIENT);
        String dialects = listOf(dialectsWith(rule, mildest));
        return "In " + dialects + (mildest == Severity.WARNING ? " this is a warning." : " this is not reported.");
    }

    private static List<Dialect> dialectsWith(Rule rule, Severity severity) {
        return Stream.of(Dialect.values())
                .filter(dialect -> rule.severityIn(dialect) == severity)
                .toList();
    }

    /** Returns "every dialect", or a list such as "`mandatory`, `bonus` and `lenient`". */
    private static String listOf(List<Dialect> dialects) {
        if (dialects.size() == Dialect.values().length) {
            return "every dialect";
        }
        List<String> names =
                dialects.stream().map(dialect -> "`" + dialect.code() + "`").toList();
        return Wording.list(names, "and");
    }
}
