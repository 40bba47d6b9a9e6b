package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;

public final class MissingValue implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "An identifier stands alone",
                "Take its value from the next line; else a built-in texture or grey",
                "{walls}F 90,80,70\nC\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (Entry entry : file.header().entries()) {
            if (entry.identifier() != Identifier.FOG
                    && (entry.value().isEmpty() || entry.form() == Entry.Form.STRANDED)) {
                (entry.identifier().isExtension() ? faults.withExtensions() : faults).add(() -> describe(file, entry));
            }
        }
    }

    private static Fault describe(Document file, Entry entry) {
        Identifier identifier = entry.identifier();
        Fault fault = Fault.at(
                entry.word(),
                "the " + identifier.meaning + " is not given",
                "write it on the same line, as in " + identifier.example());
        int afterWord = entry.word().to();
        if (entry.form() == Entry.Form.STRANDED) {
            return fault.recoveredAs("it is taken from the next line")
                    .fix(
                            identifier != Identifier.S || file.header().get(Identifier.SO) != null,
                            edits -> edits.replace(afterWord, entry.value().from(), " "));
        }
        return MissingIdentifier.standIn(file, identifier)
                .map(value -> fault.unsafeFix(edits -> edits.replace(afterWord, afterWord, " " + value)))
                .orElse(fault);
    }
}
