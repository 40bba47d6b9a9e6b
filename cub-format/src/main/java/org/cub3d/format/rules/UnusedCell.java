package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.BitSet;
import org.cub3d.format.CellKind;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.option.CellOptions;
import org.cub3d.format.option.KindOptions;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.ParsedMap;

/** Reports a CELL line whose character is never used. */
final class UnusedCell implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The character of a `CELL` line is not in the map, and no other line uses it in an option such as `jamb`, `side` or `on`",
                Explanation.UNCHANGED,
                "{header}CELL B wall 200,30,30\n{map}",
                "{header}CELL B wall 200,30,30\n1B1\n1N1\n111\n");
    }

    @Override
    public void run(Document file, Problems problems) {
        ParsedMap map = file.map();
        if (map == null) {
            return;
        }
        BitSet used = new BitSet();
        BitSet neededAsKey = new BitSet();
        map.extraCharacters.forEach(character -> used.set(character.code));
        for (CellLine line : file.header().cellLines()) {
            for (CellOptions.Reference reference : KindOptions.of(line.kind()).references()) {
                (reference.type() == CellKind.Type.KEY ? neededAsKey : used).set(reference.symbol());
            }
        }
        for (CellLine line : file.header().cellLines()) {
            char symbol = line.kind().symbol();
            if (!used.get(symbol)) {
                problems.withExtensions().add(() -> describe(line, neededAsKey.get(symbol)));
            }
        }
    }

    private static Problem describe(CellLine line, boolean isNeededAsKey) {
        String message = quote(line.character.text()) + " is not in the map";
        return Problem.at(
                line.character,
                message,
                isNeededAsKey ? "put it in the map: a door needs this key" : "put it in the map, or delete the line");
    }
}
