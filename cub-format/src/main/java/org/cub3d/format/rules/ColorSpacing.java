package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.ColorValue;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Values;

public final class ColorSpacing implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A colour has blanks beside its commas",
                Explanation.UNCHANGED,
                "{walls}F 90, 80, 70\nC 30,40,90\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (Entry entry : file.header().entries()) {
            String value = entry.value().text();
            if (entry.hasColor()
                    && !Values.isOneWord(value)
                    && ColorValue.read(value).form() == ColorValue.Form.EXACT) {
                String closedUp = value.replaceAll("[ \t]", "");
                faults.add(() -> Fault.at(
                                entry.value(),
                                "this colour has blanks in it",
                                "write " + quote(entry.identifier() + " " + closedUp))
                        .safeFix(edits -> edits.replace(entry.value(), closedUp)));
            }
        }
    }
}
