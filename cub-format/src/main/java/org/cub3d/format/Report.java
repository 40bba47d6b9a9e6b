package org.cub3d.format;

import java.util.List;
import org.cub3d.format.report.GitHubReport;
import org.cub3d.format.report.JsonReport;
import org.cub3d.format.report.SarifReport;

/**
 * Formats diagnostics, as text for people or as JSON, SARIF or GitHub annotations for tools.
 *
 * <p>The text looks like a compiler's output. It is safe to print to a terminal, because control characters in a file
 * or in its name are replaced.
 *
 * <pre>
 * maps/cellar.cub:11:5: error[open-map]: this floor cell is open to the south
 * 10 | 1000001
 * 11 | 10N0001
 *    |     ^
 * 12 | 1111 11
 *    = help: put a wall (1) at line 12, column 5
 * </pre>
 *
 * @since 0.1.0
 */
public final class Report {
    private Report() {}

    /**
     * Formats one diagnostic as plain text.
     *
     * @param diagnostic the diagnostic
     * @return the text, in which every line ends in LF
     */
    public static String plain(Diagnostic diagnostic) {
        return TextReport.plain().addDiagnostic(diagnostic).toString();
    }

    /**
     * Formats a whole result as plain text. The text has the diagnostics, the number of diagnostics that were left out
     * and, for a valid file, the strictest dialect that accepts it.
     *
     * @param result the result of reading a file
     * @return the text, in which every line ends in LF
     */
    public static String plain(Result result) {
        return TextReport.plain().addResult(result).toString();
    }

    /**
     * Formats a result as {@link #plain(Result)} does, with ANSI colours for a terminal.
     *
     * @param result the result of reading a file
     * @return the text, in which every line ends in LF
     */
    public static String colored(Result result) {
        return TextReport.colored().addResult(result).toString();
    }

    /**
     * Formats a result as a JSON object, for scripts. The manual lists its fields.
     *
     * @param result the result of reading a file
     * @return one line of ASCII text, ending in LF
     * @since 0.2.0
     */
    public static String json(Result result) {
        return JsonReport.of(result) + "\n";
    }

    /**
     * Formats a result as annotations for GitHub Actions.
     *
     * @param result the result of reading a file
     * @return one workflow command for each diagnostic, each ending in LF
     * @since 0.2.0
     */
    public static String github(Result result) {
        return GitHubReport.of(result);
    }

    /**
     * Formats diagnostics as a SARIF 2.1.0 log, which includes the rules, the source ranges and the fixes.
     *
     * @param diagnostics the diagnostics of any number of files
     * @return one line of ASCII text, ending in LF
     * @since 0.2.0
     */
    public static String sarif(List<Diagnostic> diagnostics) {
        return SarifReport.of(diagnostics) + "\n";
    }

    /** Returns the first line of a diagnostic's text, with no line ending. */
    static String headline(Diagnostic diagnostic) {
        return TextReport.plain().addHeadline(diagnostic).toString();
    }
}
