package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.recovery.ColorGuess;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.value.Values;

/** Reports spaces around the commas of a colour, which some parsers reject. */
final class ColorSpacing implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A colour has spaces or tabs around its commas",
                Explanation.UNCHANGED,
                "{walls}F 90, 80, 70\nC 30,40,90\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (Entry entry : file.header().entries()) {
            String value = entry.value().text();
            if (entry.hasColor()
                    && !Values.isOneWord(value)
                    && ColorGuess.of(value).notation() == ColorGuess.Notation.CORRECT) {
                String compact = value.replaceAll("[ \t]", "");
                problems.add(() -> Problem.at(
                                entry.value(),
                                "this colour has spaces in it",
                                "write " + quote(entry.identifier() + " " + compact))
                        .safeFix("Remove the spaces", edits -> edits.replace(entry.value(), compact)));
            }
        }
    }
}
