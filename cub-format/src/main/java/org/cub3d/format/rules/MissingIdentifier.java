package org.cub3d.format.rules;

import java.util.List;
import java.util.Optional;
import org.cub3d.format.Cell;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.Oddity;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Values;

public final class MissingIdentifier implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "One of the six is absent, or the texture for a `D` or a `2`",
                "A built-in texture or grey. A `2` is guessed at, as any stranger's character is",
                "{walls}F 90,80,70\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        Header header = file.header();
        for (Identifier identifier : Identifier.REQUIRED) {
            Entry entry = header.get(identifier);
            if (entry == null) {
                faults.add(() -> absent(file, identifier));
            } else if (entry.isExtension()
                    && entry.form() != Entry.Form.EXACT
                    && entry.form() != Entry.Form.STRANDED
                    && !header.displaced.containsKey(identifier)) {
                faults.withoutExtensions().add(() -> absent(file, identifier));
            }
        }
        ParsedMap map = file.map();
        for (Oddity oddity : map == null ? List.<Oddity>of() : map.oddities) {
            Identifier needed = oddity.code == Cell.DOOR.symbol()
                    ? Identifier.DO
                    : oddity.code == Cell.SPRITE.symbol() ? Identifier.S : null;
            if (needed != null && header.get(needed) == null && header.cellLine((char) oddity.code) == null) {
                faults.withExtensions().add(() -> neededBy(file, oddity, needed));
            }
        }
    }

    private static Fault absent(Document file, Identifier identifier) {
        Fault fault = Fault.ofFile(identifier + " (the " + identifier.meaning + ") is missing", helpFor(identifier));
        return standIn(file, identifier)
                .map(value -> fault.unsafeFix(
                        edits -> edits.insertLine(file.kinds().endOfHeader(), identifier + " " + value)))
                .orElse(fault);
    }

    /** A value that adds no fault: for a wall, another wall's texture. */
    static Optional<String> standIn(Document file, Identifier identifier) {
        if (identifier.surface == null || identifier.takesColor()) {
            return Optional.of(identifier.exampleValue);
        }
        if (identifier.isExtension()) {
            return Optional.of(BuiltInTextures.pathOf(identifier.surface));
        }
        return Identifier.REQUIRED.stream()
                .filter(Identifier::isWall)
                .flatMap(wall -> file.header().path(wall).stream())
                .filter(path -> Values.isOneWord(path) && Values.looksLikePath(path))
                .findFirst()
                .or(() -> Optional.of(identifier.exampleValue)
                        .filter(path -> file.textures().resolver() == null));
    }

    private static Fault neededBy(Document file, Oddity oddity, Identifier needed) {
        String message = "this cell needs " + needed + " (the " + needed.meaning + "), which is missing";
        if (oddity.reading() != Oddity.Reading.DEFINED) {
            Fault guess = MapCharacter.stranger(file, oddity, true);
            return new Fault(
                    oddity.first,
                    message,
                    helpFor(needed) + "; or " + guess.help(),
                    null,
                    guess.recovery(),
                    guess.fix(),
                    false);
        }
        return Fault.at(oddity.first, message, helpFor(needed))
                .recoveredAs("the built-in one is used")
                .unsafeFix(edits -> edits.insertLine(
                        file.kinds().endOfHeader(),
                        needed + " " + standIn(file, needed).orElseThrow()));
    }

    private static String helpFor(Identifier identifier) {
        return "add a line such as " + identifier.example() + " above the map";
    }
}
