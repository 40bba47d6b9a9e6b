package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Span;

/** Reports an identifier that has no value on its line. */
final class MissingValue implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "An identifier has no value after it",
                "The value is taken from the next line if it is there. Otherwise a built-in texture or grey is used.",
                "{walls}F 90,80,70\nC\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (Entry entry : file.header().entries()) {
            // LegendFormat reports an empty FOG line.
            if (entry.identifier() != Identifier.FOG
                    && (entry.value().isEmpty() || entry.form() == Entry.Form.VALUE_ON_NEXT_LINE)) {
                (entry.identifier().isExtension() ? problems.withExtensions() : problems)
                        .add(() -> describe(file, entry));
            }
        }
    }

    private static Problem describe(Document file, Entry entry) {
        Identifier identifier = entry.identifier();
        Problem problem = Problem.at(
                entry.word(),
                "the " + identifier.description + " is not given",
                "write it on the same line, as in " + identifier.example());
        int afterWord = entry.word().to();
        if (entry.form() == Entry.Form.VALUE_ON_NEXT_LINE) {
            // Once it is on one line, an S entry would be read as a missing SO.
            boolean keepsMeaning = identifier != Identifier.S || file.header().get(Identifier.SO) != null;
            return problem.recoveredAs("it is taken from the next line")
                    .fix("Join the two lines", keepsMeaning, edits -> joinLines(entry, edits));
        }
        return MissingIdentifier.defaultValue(file, identifier)
                .map(value ->
                        problem.unsafeFix("Add a value", edits -> edits.replace(afterWord, afterWord, " " + value)))
                .orElse(problem);
    }

    /** Moves the value up, and leaves any comments between the two lines where they are. */
    private static void joinLines(Entry entry, Edits edits) {
        Span value = entry.value();
        if (value.line() == entry.line() + 1) {
            edits.replace(entry.word().to(), value.from(), " ");
        } else {
            edits.replace(entry.word().to(), value.lines().terminatorStart(entry.line()), " " + value.text());
            edits.deleteLines(value.line(), value.line() + 1);
        }
    }
}
