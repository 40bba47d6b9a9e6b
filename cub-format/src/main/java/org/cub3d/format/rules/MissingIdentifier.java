package org.cub3d.format.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/** Reports a required identifier that is absent, and a door or sprite cell that has no texture. */
final class MissingIdentifier implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "One of the six identifiers is missing, or the map has a `D` or a `2` with no texture",
                "A built-in texture or grey is used. The meaning of a `2` is guessed, as for an unknown character.",
                "{walls}F 90,80,70\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Header header = file.header();
        for (Identifier identifier : Identifier.REQUIRED) {
            Entry entry = header.get(identifier);
            if (entry == null) {
                problems.add(() -> absent(file, identifier));
            } else if (entry.isExtension()
                    && !entry.hasExactIdentifier()
                    && !header.replacedColors.containsKey(identifier)) {
                // A line such as "FT floor.xpm" stands in for F only where floor textures are allowed.
                problems.withoutExtensions().add(() -> absent(file, identifier));
            }
        }
        ParsedMap map = file.map();
        for (ExtraCharacter character : map == null ? List.<ExtraCharacter>of() : map.extraCharacters) {
            Identifier needed = textureNeededBy(character.code);
            if (needed != null && header.get(needed) == null && header.cellLine((char) character.code) == null) {
                problems.withExtensions().add(() -> neededByCell(file, character, needed));
            }
        }
    }

    private static @Nullable Identifier textureNeededBy(int symbol) {
        if (symbol == Cell.DOOR.symbol()) {
            return Identifier.DO;
        }
        return symbol == Cell.SPRITE.symbol() ? Identifier.S : null;
    }

    private static Problem absent(Document file, Identifier identifier) {
        Problem problem =
                Problem.ofFile(identifier + " (the " + identifier.description + ") is missing", helpFor(identifier));
        return defaultValue(file, identifier)
                .map(value -> problem.unsafeFix(
                        "Add a line for " + identifier,
                        edits -> edits.insertLine(file.kinds().endOfHeader(), identifier + " " + value)))
                .orElse(problem);
    }

    /** Returns a value that a fix can write without causing a new error. A wall borrows another wall's texture. */
    static Optional<String> defaultValue(Document file, Identifier identifier) {
        if (identifier.setsAtmosphere()) {
            return Optional.empty();
        }
        if (identifier.surface == null || identifier.takesColor()) {
            return Optional.of(identifier.exampleValue);
        }
        if (identifier.isExtension()) {
            return Optional.of(BuiltInTextures.pathOf(identifier.surface));
        }
        return Identifier.REQUIRED.stream()
                .filter(Identifier::isWall)
                .flatMap(wall -> file.header().path(wall).stream())
                .flatMap(path -> file.textures().pathToCopy(path).stream())
                .filter(path -> Values.isOneWord(path) && Values.looksLikePath(path))
                .findFirst();
    }

    private static Problem neededByCell(Document file, ExtraCharacter character, Identifier needed) {
        String message = "this cell needs " + needed + " (the " + needed.description + "), which is missing";
        if (character.meaning() != ExtraCharacter.Meaning.DEFINED) {
            List<String> examples = Stream.concat(
                            Stream.of(needed.example()), MapCharacter.linesThatDefine(file, character).stream())
                    .toList();
            return MapCharacter.unknown(file, character, true)
                    .withText(message, MapCharacter.help(file, examples, /* offersReplacement= */ true));
        }
        String newLine = needed + " " + defaultValue(file, needed).orElseThrow();
        return Problem.at(
                        character.first,
                        message,
                        MapCharacter.help(file, List.of(needed.example()), /* offersReplacement= */ false))
                .recoveredAs("the built-in one is used")
                .unsafeFix(
                        "Add the missing line",
                        edits -> edits.insertLine(file.kinds().endOfHeader(), newLine));
    }

    private static String helpFor(Identifier identifier) {
        return "add a line such as " + identifier.example() + " above the map";
    }
}
