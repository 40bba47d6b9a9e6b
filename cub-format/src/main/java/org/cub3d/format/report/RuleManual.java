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

/** A rule's explanation, as {@code cub3D explain} prints it and as the manual's table has it. */
public final class RuleManual {
    private RuleManual() {}

    public static String page(Rule rule, Explanation explanation) {
        String severities = Stream.of(Dialect.values())
                .map(dialect -> String.format(
                        Locale.ROOT,
                        "  %-10s %s\n",
                        dialect.code(),
                        rule.severityIn(dialect).code()))
                .collect(Collectors.joining());
        return rule.code() + "\n\n" + explanation.meaning() + ".\n\nWrong"
                + (explanation.note().isEmpty() ? "" : " (" + explanation.note() + ")") + ":\n"
                + indented(explanation.wrong()) + "\nRight:\n" + indented(explanation.right()) + "\nSeverity:\n"
                + severities
                + (rule.hasRecovery() && !explanation.recovery().equals(Explanation.UNCHANGED)
                        ? "\nWhere it is not an error: " + explanation.recovery() + ".\n"
                        : "");
    }

    public static String tableRow(Rule rule, Explanation explanation) {
        List<String> refusing = Stream.of(Dialect.values())
                .filter(dialect -> rule.severityIn(dialect) == Severity.ERROR)
                .map(Dialect::code)
                .toList();
        String otherwise = rule.severityIn(Dialect.LENIENT) == Severity.WARNING ? "warning" : "off";
        String severity = refusing.size() == Dialect.values().length
                ? "error"
                : refusing.isEmpty()
                        ? otherwise
                        : otherwise.equals("warning") && refusing.size() == Dialect.values().length - 1
                                ? "error; a warning in `lenient`"
                                : "error in `" + String.join("` and `", refusing) + "`; else " + otherwise;
        return "| `" + rule.code() + "` | " + explanation.meaning() + " | " + severity + " | " + explanation.recovery()
                + " |";
    }

    private static String indented(String file) {
        return Stream.of(Explanation.expand(file).split("(?<=\n)", 0))
                .map(line -> "  | " + Printable.escape(line.replace("\n", "")) + "\n")
                .collect(Collectors.joining());
    }
}
