package org.cub3d.tools.commands;

import java.util.List;
import java.util.stream.Collectors;
import org.cub3d.format.Repair;
import org.cub3d.format.Rule;
import org.cub3d.tools.output.SafeText;

/**
 * Describes what {@code fix --unsafe} changed in a file. The old text has been overwritten, so this is the author's
 * only chance to notice a wrong guess.
 */
final class GuessSummary {
    private static final int MAX_LINES = 40;
    private static final int MAX_LINE_LENGTH = 200;

    /** A unified diff starts with two lines that name the old and the new file. */
    private static final int DIFF_HEADER_LINES = 2;

    private GuessSummary() {}

    /** Returns a line that names the rules whose fixes guessed, followed by the lines that were removed and added. */
    static String of(Repair repair) {
        String rules = repair.guesses().entrySet().stream()
                .map(guess -> describe(guess.getKey(), guess.getValue()))
                .collect(Collectors.joining(", "));
        List<String> changedLines = repair.diff()
                .lines()
                .skip(DIFF_HEADER_LINES)
                .filter(line -> line.startsWith("-") || line.startsWith("+"))
                .toList();

        StringBuilder summary = new StringBuilder("with guesses for " + rules);
        changedLines.stream().limit(MAX_LINES).forEach(line -> summary.append("\n  " + SafeText.escape(shorten(line))));
        if (changedLines.size() > MAX_LINES) {
            summary.append("\n  and " + (changedLines.size() - MAX_LINES) + " more lines");
        }
        return summary.toString();
    }

    private static String describe(Rule rule, int guessCount) {
        return guessCount > 1 ? rule.code() + " (" + guessCount + ")" : rule.code();
    }

    private static String shorten(String line) {
        return line.length() > MAX_LINE_LENGTH ? line.substring(0, MAX_LINE_LENGTH) + "..." : line;
    }
}
