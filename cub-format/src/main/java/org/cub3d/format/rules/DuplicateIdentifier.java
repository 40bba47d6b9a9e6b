package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.Objects;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;

public final class DuplicateIdentifier implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "An identifier comes twice, or a character has two `CELL` lines",
                "Keep the first. The second stands in for a like identifier that is missing",
                "{header}F 0,0,0\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        Faults admitted = faults.withExtensions();
        file.header().repeats.stream().forEach(line -> {
            Entry repeat = Objects.requireNonNull(Entry.on(file.lines(), line));
            (repeat.identifier().isExtension() ? admitted : faults).add(() -> describe(file, repeat));
        });
        for (Entry entry : file.header().entries()) {
            if (entry.form() == Entry.Form.REPEATED) {
                faults.add(() -> inPlaceOfAnother(file, entry));
            }
        }
    }

    private static Fault describe(Document file, Entry repeat) {
        Fault fault;
        Entry first;
        if (repeat.identifier() == Identifier.CELL) {
            Span character = file.header().readCellLine(repeat.line()).character;
            CellLine earlier = Objects.requireNonNull(
                    file.header().cellLine(character.text().charAt(0)));
            first = earlier.entry;
            fault = Fault.at(
                            character,
                            quote(character.text()) + " is defined twice",
                            "delete one of the two lines, or give this kind another character")
                    .repeating(earlier.character);
        } else {
            first = firstOf(file, repeat);
            fault = Fault.at(
                            repeat.word(),
                            "the " + repeat.identifier().meaning + " is given twice",
                            "delete one of the two lines")
                    .repeating(first.word());
        }
        return fault.fix(
                first.value().text().equals(repeat.value().text()),
                edits -> file.syntax().deleteLine(repeat.line(), edits));
    }

    private static Fault inPlaceOfAnother(Document file, Entry entry) {
        Entry typed = Objects.requireNonNull(Entry.on(file.lines(), entry.line()));
        Identifier meant = entry.identifier();
        return Fault.at(
                        entry.word(),
                        "the " + typed.identifier().meaning + " is given twice, and " + meant + " not at all",
                        "did you mean " + meant + "? If so, write that here")
                .repeating(firstOf(file, typed).word())
                .recoveredAs("it is read as " + meant)
                .unsafeFix(edits -> edits.replace(entry.word(), meant.name()));
    }

    private static Entry firstOf(Document file, Entry repeat) {
        Entry first = file.header()
                .displaced
                .getOrDefault(repeat.identifier(), file.header().get(repeat.identifier()));
        // The first S was taken for SO.
        return first != null ? first : Objects.requireNonNull(file.header().get(Identifier.SO));
    }
}
