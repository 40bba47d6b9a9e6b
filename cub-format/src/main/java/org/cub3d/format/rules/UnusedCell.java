package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.BitSet;
import java.util.Optional;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.ParsedMap;

public final class UnusedCell implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A `CELL` line's character is not in the map, and is no door's jamb",
                Explanation.UNCHANGED,
                "{header}CELL B wall 200,30,30\n{map}",
                "{header}CELL B wall 200,30,30\n1B1\n1N1\n111\n");
    }

    @Override
    public void run(Document file, Faults faults) {
        ParsedMap map = file.map();
        if (map == null) {
            return;
        }
        BitSet used = new BitSet();
        map.oddities.forEach(oddity -> used.set(oddity.code));
        map.typed.legend.kinds().forEach(kind -> kind.jamb().ifPresent(used::set));
        for (CellLine line : file.header().cellLines()) {
            char symbol = line.character.text().charAt(0);
            if (!used.get(symbol)) {
                boolean isNamed = map.typed.legend.kinds().stream()
                        .anyMatch(kind -> kind.key().equals(Optional.of(symbol)));
                Fault fault = Fault.at(
                        line.character,
                        quote(line.character.text()) + " is not in the map",
                        isNamed ? "put it in the map: a door needs this key" : "put it in the map, or delete the line");
                faults.withExtensions()
                        .add(() -> isNamed
                                ? fault
                                : fault.unsafeFix(edits -> file.syntax().deleteLine(line.entry.line(), edits)));
            }
        }
    }
}
