package org.cub3d.format.rules;

import static java.util.Objects.requireNonNull;
import static org.cub3d.format.text.Printable.quote;

import java.util.List;
import java.util.stream.Collectors;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Printable;
import org.cub3d.format.texture.LevelTextures;

/** Reports each character in the map that is not a cell in the dialect. */
final class MapCharacter implements Check {
    private static final String WRITE_WALL_OR_FLOOR = "write 1 for a wall or 0 for floor";

    @Override
    public Explanation explain() {
        return new Explanation(
                "The map has a character that is not a cell in this dialect. Each such character is reported once, with a count",
                "The positions of its cells decide whether it is read as a wall, a door, a sprite or floor.",
                "{header}1111\n1NO1\n1111\n",
                "{header}1111\n1N01\n1111\n");
    }

    @Override
    public void run(Document file, Problems problems) {
        ParsedMap map = file.map();
        if (map == null) {
            return;
        }
        RowComments.check(map.rows(), problems);
        List<ExtraCharacter> sketched = map.extraCharacters.stream()
                .filter(character -> character.meaning() == ExtraCharacter.Meaning.SKETCHED)
                .toList();
        if (!sketched.isEmpty()) {
            problems.add(() -> sketch(map, sketched));
        }
        Problems withoutExtensions = problems.withoutExtensions();
        // A character may be unknown only because its CELL line is broken.
        Problems withExtensions = problems.withExtensions()
                .causedByIf(!file.header().unusableCellLines.isEmpty(), Rule.LEGEND_FORMAT);
        for (ExtraCharacter character : map.extraCharacters) {
            switch (character.meaning()) {
                case SKETCHED -> {} // Reported together, above.
                case INVISIBLE -> problems.add(() -> invisible(map.rows(), character));
                case LOOKALIKE -> problems.add(() -> lookalike(map, character));
                case DEFINED -> withoutExtensions.add(() -> extension(map, character));
                case WALL, DOOR, SPRITE, FLOOR -> {
                    if (character.code == Cell.SPRITE.symbol()) {
                        // With extensions, MissingIdentifier reports that 2 has no texture.
                        withoutExtensions.add(() -> extension(map, character));
                    } else {
                        withoutExtensions.add(() -> unknown(file, character, false));
                        withExtensions.add(() -> withMandatoryAdviceFirst(file, unknown(file, character, true)));
                    }
                }
            }
        }
    }

    private static Problem notACell(ExtraCharacter character, String help) {
        String message = Printable.describe(character.codePoint) + " is not a map character"
                + Problem.firstOf(character.count());
        return Problem.at(character.first, message, help);
    }

    private static Problem sketch(ParsedMap map, List<ExtraCharacter> alphabet) {
        String characters = alphabet.stream()
                .map(character -> Printable.describe(character.codePoint))
                .collect(Collectors.joining(" and "));
        String meanings = alphabet.stream()
                .map(character -> character.replacement() + " for " + Printable.describe(character.codePoint))
                .collect(Collectors.joining(", and "));
        return Problem.at(alphabet.get(0).first, "the map is drawn with " + characters, "write " + meanings)
                .recoveredAs("it is read with " + meanings)
                .safeFix(edits -> replaceCells(map, alphabet, false, edits));
    }

    private static Problem invisible(Rows rows, ExtraCharacter character) {
        return notACell(character, "delete it").recoveredAs("it is skipped").safeFix(edits -> {
            for (int y = 0; y < rows.height(); y++) {
                int end = rows.isOneCharPerCell(y) ? rows.start(y) : rows.end(y); // Such a row has none.
                for (int at = rows.start(y); at < end; at = rows.lines.after(at)) {
                    if (rows.lines.text().codePointAt(at) == character.codePoint) {
                        edits.replace(at, rows.lines.after(at), "");
                    }
                }
            }
        });
    }

    private static Problem lookalike(ParsedMap map, ExtraCharacter character) {
        char replacement = character.replacement();
        String help = switch (replacement) {
            case Grid.WALL -> "if this is a wall, write the digit 1";
            case Grid.FLOOR -> "if this is floor, write the digit 0";
            case Grid.VOID -> "write an ordinary space";
            default -> "if this is the player, write " + replacement;
        };
        // The letters l and O could have been meant as cells of their own.
        boolean isCertain = character.codePoint > '~' || Legend.isPlayer(replacement);
        return notACell(character, help)
                .recoveredAs("it is read as " + (replacement == Grid.VOID ? "a space" : String.valueOf(replacement)))
                .fix(isCertain, edits -> replaceCells(map, List.of(character), false, edits));
    }

    private static Problem extension(ParsedMap map, ExtraCharacter character) {
        String meaning = "its CELL line is allowed";
        if (map.rawGrid.legend.kind(character.code) == null) {
            meaning = character.code == Cell.DOOR.symbol() ? "D is a door" : "2 is a sprite";
        }
        return notACell(character, "write 0 or 1, or use the bonus dialect, where " + meaning)
                .unsafeFix(edits -> replaceCells(map, List.of(character), false, edits));
    }

    /** Describes a character whose meaning was guessed. If CELL lines are allowed, the fix writes the guess as one. */
    static Problem unknown(Document file, ExtraCharacter character, boolean allowsCellLines) {
        ParsedMap map = requireNonNull(file.map());
        CellKind guessed = character.guessedKind();
        CellKind kind = allowsCellLines && guessed != null ? withUsableLook(guessed, file.textures()) : null;
        String help = WRITE_WALL_OR_FLOOR;
        if (kind != null) {
            help = "add a line such as " + quote(kind.toString()) + " above the map, or " + help;
        } else if (Legend.canDefine(character.codePoint)) {
            help += allowsCellLines ? ", or give it a CELL line" : ", or use the bonus dialect and give it a CELL line";
        }
        String guess = switch (character.meaning()) {
            case WALL -> "a wall";
            case DOOR -> kind != null ? "a door" : "floor";
            case SPRITE -> kind != null ? "a sprite" : "floor";
            default -> "floor";
        };
        return notACell(character, help).recoveredAs("it is read as " + guess).unsafeFix(edits -> {
            if (kind != null) {
                edits.insertLine(file.kinds().endOfHeader(), kind.toString());
            }
            replaceCells(map, List.of(character), kind != null, edits);
        });
    }

    /** A guessed kind borrows the path of another line, which may not open. */
    private static CellKind withUsableLook(CellKind kind, LevelTextures textures) {
        return kind.withLook(kind.texturePath()
                .flatMap(textures::pathToCopy)
                .filter(path -> CellLook.isPath(kind.type(), path))
                .orElse(CellLook.builtIn(kind.type())));
    }

    /**
     * Puts the rule of the mandatory part before other advice, if nothing else in a file is an extension. Its author
     * more likely made a typing mistake than wanted a new kind of cell.
     */
    static Problem withMandatoryAdviceFirst(Document file, Problem problem) {
        if (!file.header().cellLines().isEmpty()
                || file.header().entries().stream().anyMatch(Entry::isExtension)) {
            return problem;
        }
        String bonusAdvice = problem.help().replace(", or " + WRITE_WALL_OR_FLOOR, "");
        String help = "the mandatory part allows only 01NSEW and spaces, so " + WRITE_WALL_OR_FLOOR;
        return problem.withText(
                problem.message(),
                bonusAdvice.startsWith("add ") ? help + "; for the bonus part, " + bonusAdvice : help);
    }

    /**
     * Writes a mandatory character in each cell of these characters. If they are getting a CELL line, only the cells
     * that recovery turned into walls are changed.
     */
    private static void replaceCells(
            ParsedMap map, List<ExtraCharacter> characters, boolean getsCellLine, Edits edits) {
        CellSet cells =
                map.rawGrid.cellsWhere(code -> characters.stream().anyMatch(character -> character.code == code));
        RowEdits rowEdits = new RowEdits(map.rows(), edits);
        Grid grid = map.grid;
        for (int cell = cells.nextCell(0); cell >= 0 && edits.reserve(1); cell = cells.nextCell(cell + 1)) {
            if (map.players.contains(cell)) {
                rowEdits.put(grid.x(cell), grid.y(cell), characters.get(0).replacement());
            } else if (!map.isExtension(cell)) {
                rowEdits.put(grid.x(cell), grid.y(cell), (char) grid.symbol(cell));
            } else if (!getsCellLine) {
                rowEdits.put(grid.x(cell), grid.y(cell), (char) grid.mandatorySubstitute(cell));
            }
        }
        rowEdits.finish();
    }
}
