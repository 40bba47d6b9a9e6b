package org.cub3d.format.rules;

import static java.util.Objects.requireNonNull;
import static org.cub3d.format.text.Printable.quote;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Printable;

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
            addStandIns(file, sketched, () -> sketch(map, sketched), problems);
        }
        Problems withoutExtensions = problems.withoutExtensions();
        // A character may be unknown only because its CELL line is broken.
        Problems withExtensions = problems.withExtensions()
                .causedByIf(!file.header().unusableCellLines.isEmpty(), Rule.LEGEND_FORMAT);
        for (ExtraCharacter character : map.extraCharacters) {
            switch (character.meaning()) {
                case SKETCHED -> {} // Reported together, above.
                case INVISIBLE -> problems.add(() -> invisible(map.rows(), character));
                case LOOKALIKE -> addStandIns(file, List.of(character), () -> lookalike(map, character), problems);
                case DEFINED -> withoutExtensions.add(() -> extension(map, character));
                case WALL, DOOR, SPRITE, FLOOR -> {
                    if (character.code == Cell.SPRITE.symbol()) {
                        // With extensions, MissingIdentifier reports that 2 has no texture.
                        withoutExtensions.add(() -> extension(map, character));
                    } else {
                        withoutExtensions.add(() -> unknown(file, character, false));
                        withExtensions.add(() -> unknown(file, character, true));
                    }
                }
            }
        }
    }

    /**
     * Reports characters that stand for mandatory ones. Where they can have CELL lines, the fix keeps them that way.
     */
    private static void addStandIns(
            Document file, List<ExtraCharacter> characters, Supplier<Problem> replacing, Problems problems) {
        problems.withoutExtensions().add(replacing);
        problems.withExtensions().add(() -> {
            Problem problem = replacing.get();
            return characters.stream().anyMatch(character -> CharacterFixes.kindFor(file, character) == null)
                    ? problem
                    : problem.withText(problem.message(), problem.help() + "; or keep it, with a CELL line")
                            .unsafeFix(
                                    characters.size() > 1
                                            ? "Add CELL lines for them"
                                            : "Add a CELL line for " + Printable.describe(characters.get(0).codePoint),
                                    edits -> CharacterFixes.define(file, characters, edits));
        });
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
                .safeFix("Redraw the map with 0 and 1", edits -> CharacterFixes.replace(map, alphabet, edits));
    }

    private static Problem invisible(Rows rows, ExtraCharacter character) {
        return notACell(character, "delete it")
                .recoveredAs("it is skipped")
                .safeFix("Delete the invisible characters", edits -> {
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
                .fix(
                        "Replace it with " + (replacement == Grid.VOID ? "a space" : "'" + replacement + "'"),
                        isCertain,
                        edits -> CharacterFixes.replace(map, List.of(character), edits));
    }

    private static Problem extension(ParsedMap map, ExtraCharacter character) {
        String meaning = "its CELL line is allowed";
        if (map.rawGrid.legend.kind(character.code) == null) {
            meaning = character.code == Cell.DOOR.symbol() ? "D is a door" : "2 is a sprite";
        }
        return notACell(character, "write 0 or 1, or use the bonus dialect, where " + meaning)
                .unsafeFix("Replace it with 0 or 1", edits -> CharacterFixes.replace(map, List.of(character), edits));
    }

    /** Describes a character whose meaning was guessed. If CELL lines are allowed, the fix writes the guess as one. */
    static Problem unknown(Document file, ExtraCharacter character, boolean allowsCellLines) {
        CellKind kind = CharacterFixes.kindFor(file, character);
        boolean getsCellLine = allowsCellLines && kind != null;
        String guess = switch (character.meaning()) {
            case WALL -> "a wall";
            case DOOR -> getsCellLine ? "a door" : "floor";
            case SPRITE -> getsCellLine ? "a sprite" : "floor";
            default -> "floor";
        };
        String help = allowsCellLines
                ? help(file, linesThatDefine(file, character), /* offersReplacement= */ true)
                : WRITE_WALL_OR_FLOOR + (kind == null ? "" : ", or use the bonus dialect and give it a CELL line");
        return notACell(character, help)
                .recoveredAs("it is read as " + guess)
                .unsafeFix(getsCellLine ? "Add a CELL line for it" : "Replace it with 0 or 1", edits -> {
                    if (getsCellLine) {
                        CharacterFixes.define(file, List.of(character), edits);
                    } else {
                        CharacterFixes.replace(requireNonNull(file.map()), List.of(character), edits);
                    }
                });
    }

    /** Returns the CELL line that a character could be given, in quotes, if there is one. */
    static List<String> linesThatDefine(Document file, ExtraCharacter character) {
        return Stream.ofNullable(CharacterFixes.kindFor(file, character))
                .map(kind -> quote(kind.toString()))
                .toList();
    }

    /**
     * Advises adding one of some header lines. If nothing else in the file is an extension, the rule of the mandatory
     * part comes first, because its author more likely made a typing mistake than wanted a new kind of cell.
     */
    static String help(Document file, List<String> exampleLines, boolean offersReplacement) {
        String addLine = "add a line such as " + String.join(" or ", exampleLines) + " above the map";
        if (file.header().cellLines().isEmpty()
                && file.header().entries().stream().noneMatch(Entry::isExtension)) {
            return "the mandatory part allows only 01NSEW and spaces, so " + WRITE_WALL_OR_FLOOR
                    + (exampleLines.isEmpty() ? "" : "; for the bonus part, " + addLine);
        }
        return exampleLines.isEmpty()
                ? WRITE_WALL_OR_FLOOR
                : addLine + (offersReplacement ? ", or " + WRITE_WALL_OR_FLOOR : "");
    }
}
