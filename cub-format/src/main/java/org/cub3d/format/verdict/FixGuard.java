package org.cub3d.format.verdict;

import java.util.List;
import java.util.function.Consumer;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Problem;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;

/**
 * The one check that every fix passes through: <em>a fix discards nothing that could be meant</em>. A rule may propose
 * any edits, and a fix that would break the promise is simply not offered.
 *
 * <ul>
 *   <li>No line that could be a row is deleted, or becomes a comment.
 *   <li>A character other than {@code 01NSEW} stays in its cell, if the file can have CELL lines.
 *   <li>No option of a CELL line is lost, and neither is a header line that is valid by itself.
 * </ul>
 *
 * <p>Only the text that a fix touches is examined, so a file with a million fixes still takes linear time.
 */
public final class FixGuard {

    private final Lines lines;
    private final RowGuard rows;
    private final HeaderGuard header;

    public FixGuard(Document file, Policy policy) {

        this.lines = file.lines();
        // A level that has a legend was plainly meant to use the extensions, whichever dialect it is checked in.
        boolean keepsExtensions =
                policy.hasExtensions() || !file.header().cellLines().isEmpty();
        this.rows = new RowGuard(file, keepsExtensions);
        this.header = new HeaderGuard(file, keepsExtensions, policy.severityOf(Rule.EXTRA_VALUE) == Severity.OFF);
    }

    /** Returns the changes of a problem's fix, or none if it has no fix, needs too many or would discard something. */
    public List<Edits.Change> changesOf(Problem problem, int maxChanges) {
        Consumer<Edits> fix = problem.fix();
        if (fix == null) {
            return List.of();
        }
        Edits edits = new Edits(lines, maxChanges);
        fix.accept(edits);
        List<Edits.Change> changes = edits.changes();
        return changes.stream().allMatch(rows::keepsCells) && header.keepsLines(changes) ? changes : List.of();
    }
}
